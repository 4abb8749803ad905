"""Whatever is in a name or a text, the answers are those for a plain one."""

import json
import re

import pytest

from pyrules import replies
from pyrules.display import words
from pyrules.display.text import unstyled
from pyrules.scenario.read import from_data

ODD = [
    '"',
    "\\",
    '\\"',
    "\\n",
    '"). :- #true. %',
    '",x). #script(python) #end. a("',
    "%*",
    "%0041",
    "#show.",
    "@f(x)",
    "\n",
    "\r",
    "\0",
    "\x1b[31m\x07",
    "\u202e\u2028",
    "\ud800",
    "é🜁",
    "{0}%s",
    "'",
    "),(",
]


def scenario(odd):
    """The odd text is inside every kind of name, and in a line of text."""
    one, two, team, card, token, label, kind, subtype, mode = (f"q{letter}{odd}z" for letter in "abcdefghi")
    subtype = re.sub(r"\s", "", subtype).replace("q", "Q")
    doubler = "If you would gain life, you gain twice that much life instead."
    land = {"custom": card, "type": f"Land - {subtype}", "text": f"{{T}}: Add {{G}}.\n{doubler}"}
    mine = [{**land, "id": label, "counters": {kind: 1}, "chosen": {"mode": mode}}, "Angel of Vitality"]
    players = [
        {"name": one, "team": team, "battlefield": [*mine, "Doubling Season"]},
        {"name": two, "battlefield": ["Exotic Orchard"]},
    ]
    gain = {"gain_life": {"player": one, "amount": 1}}
    create = {"create": {"player": one, "token": token, "type": "Artifact", "text": f"Hum{odd}hum."}}
    counters = {"counters": {"to": label, "kind": kind}}
    questions = [
        {"could_produce": "Exotic Orchard", "why": True},
        {"can_pay": {"player": one, "cost": "G"}},
        {"do": [gain], "watch": [{"gained": one}], "why": True, "graph": True, "after": [label]},
        {"do": [create, counters], "watch": [{"count": f"{one}/{token}"}, {"counters": card, "kind": kind}]},
        {"do": [create, counters, {"tap": card}, {"destroy": label}], "why": True},
        {"do": [{"tap": label}, {"tap": label}]},
    ]
    return from_data({"players": players, "questions": questions})


def without(odd, value):
    """Quotes and line ends do divide a text, so of what is unread only the cards are kept."""
    if isinstance(value, dict):
        value = value | {"unread": sorted({entry["card"] for entry in value.get("unread", ())})}
        return {key: without(odd, item) for key, item in value.items()}
    if isinstance(value, list):
        return [without(odd, item) for item in value]
    return value.replace(f"{odd}z", "z") if isinstance(value, str) else value


@pytest.fixture(scope="module")
def plain():
    return replies.reply(scenario(""))["answers"]


def test_the_plain_answers(plain):
    orchard, payment, life, doubled, _, twice = plain
    assert (orchard["types"], payment["payable"], twice["legal"]) == (["G"], True, False)
    assert sorted(outcome["values"] for outcome in life["outcomes"]) == [[3], [4]]
    assert [outcome["values"] for outcome in doubled["outcomes"]] == [[2, 3]]


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_odd_text_changes_no_answer_and_prints_inert(plain, odd):
    answers = json.loads(replies.dumps(replies.reply(scenario(odd))))["answers"]
    assert without(odd, answers) == without("", plain)
    for answer in answers:
        assert all(unstyled(line).isprintable() for line in words.describe(replies.from_json(answer), why=True))
