"""Whole abilities on a board: each answer is right, or says what it did not read."""

import pytest

from pyrules import replies
from pyrules.cards.face import Face
from pyrules.wording import compile_text

RESOLVE = {"resolve": "all"}


def card(text, kind="Enchantment", name="Probe Card", **more):
    return {"custom": name, "type": kind, "text": text, **more}


def ask(alice, steps, watch, bob=None, **state):
    """The watched value of each outcome, and whether anything was reported as unread."""
    players = [{"name": "Alice", **alice}, {"name": "Bob", **(bob or {})}]
    question = {"do": steps, "watch": [watch]}
    (reply,) = replies.reply_to_data({"players": players, "questions": [question], **state})["answers"]
    return sorted(outcome["values"][0] for outcome in reply["outcomes"]), bool(reply["unread"])


def begin(step, player="Alice"):
    return [{"begin": {"step": step, "player": player}}, RESOLVE]


def compiled(text):
    return " ".join(ability.text for ability in compile_text(Face("Orin", "{G}", (), ("Creature",)), text))


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("{T}: Put a manabond counter on target creature.", "unread(lasting)"),
        ("All graveyards are also your graveyards.", "unread(battlefield,size,any)"),
        ("Keyword → Vigilance; or islandwalk.", "unread(battlefield,abilities,any)"),
        ("If a creature would get +1/+1, instead it hums.", "unread(battlefield,size,any)"),
        ('Change the text of each sorcery by replacing "a" with "b."', "unread(battlefield,cast,any)"),
        ("At the beginning of the game, choose a color. Elves hum.", "unread(battlefield,colors,any)"),
        ("Counters remain on ~ as it moves to any zone.", "unread(anywhere,enter,is(self))"),
        ("This spell costs {1} less to cast for each creature that attacked this turn.", "unread(stack,cast,is(self))"),
        ("Read ahead", "entered_this_turn)),self,grant(unread(battlefield,counters,is(self))))"),
        ("Whenever you draw a card while you're the monarch, scry 1.", "unread(draw)"),
    ],
)
def test_reading(text, part):
    assert part in compiled(text)


@pytest.mark.parametrize(("player", "life"), [("Alice", 20), ("Bob", 21)])
def test_a_skipped_step_triggers_nothing(player, life):
    text = "Skip your draw step.\nAt the beginning of each player's draw step, you gain 1 life."
    assert ask({"battlefield": [card(text)]}, begin("draw", player), {"life": "Alice"}) == ([life], False)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Whenever you crank this Contraption, you gain 1 life.", "upkeep"),
        ("Whenever day becomes night or night becomes day, you gain 1 life.", "upkeep"),
        ("Visit — You gain 1 life.", "main1"),
    ],
)
def test_what_the_game_does_as_a_step_begins_is_reported(text, step):
    alice = {"battlefield": [card(text)]}
    assert ask(alice, begin(step), {"life": "Alice"}) == ([20], True)
    assert ask(alice, begin("end"), {"life": "Alice"}) == ([20], False)


def test_an_unread_ability_under_an_unread_condition_is_reported():
    alice = {"battlefield": [card('As long as you hum, ~ has "Life is gained backwards."')]}
    assert ask(alice, [{"gain_life": {"player": "Alice", "amount": 1}}], {"life": "Alice"})[1]


def test_a_spell_with_ascend_gives_the_blessing_first():
    text = "Ascend\nDestroy all lands. If you have the city's blessing, you gain 5 life."
    alice = {"battlefield": ["10 Forest"], "hand": [card(text, "Sorcery", cost="{0}")]}
    assert ask(alice, [{"cast": "Probe Card"}, RESOLVE], {"life": "Alice"}) == ([25], False)
