import copy
import json

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.errors import InputError, LimitError, PyrulesError
from pyrules.scenario.model import BadQuestion, CanPay, Goal, Probe
from pyrules.scenario.read import from_data
from pyrules.scenario.schema import schema
from pyrules.scenario.write import to_data

SOLDIER = {"token": "Soldier", "type": "Creature - Soldier", "colors": ["white"], "power": 1, "toughness": 1}
STEPS = [
    ({"tap": "Forest"}, {"source": "Forest"}),
    ({"activate": {"source": "it", "sacrifice": "Food"}}, {"source": "it", "ability": 1, "sacrifice": ("Food",)}),
    ({"cast": {"card": "Shock", "targets": ["bob"], "x": 0}}, {"card": "Shock", "targets": ("bob",), "x": 0}),
    ({"play": {"card": "Forest", "by": "bob"}}, {"card": "Forest", "by": "Bob"}),
    ({"pay": {"player": "ALICE", "cost": "2g", "for": "Shock"}}, {"player": "Alice", "cost": "{2}{G}", "for": "Shock"}),
    ({"resolve": "all"}, {"what": "all"}),
    ({"begin": {"step": "end", "player": "Bob"}}, {"step": "end", "player": "Bob"}),
    (
        {"damage": {"amount": 2, "source": "it", "to": "Bob"}},
        {"hits": ({"amount": 2, "source": "it", "to": ("Bob",), "combat": False},)},
    ),
    ({"gain_life": {"player": "Bob", "amount": str(10**40)}}, {"player": "Bob", "amount": 10**40}),
    ({"counters": {"to": "it", "kind": "−1/−1"}}, {"to": "it", "kind": "-1/-1", "amount": 1}),
    ({"enter": {"card": "Forest", "controller": "Bob", "id": "n"}}, {"card": "Forest", "controller": "Bob", "id": "n"}),
    ({"destroy": "it"}, {"cards": ("it",)}),
    ({"destroy": ["it", "Food"]}, {"cards": ("it", "Food")}),
    ({"destroy": {"card": "it", "by": "Bob"}}, {"cards": ("it",), "by": "Bob"}),
    ({"move": {"card": "it", "to": "exile"}}, {"card": "it", "to": "exile"}),
]
WHOLE = {
    "title": "Everything",
    "players": [
        {
            "name": "Alice",
            "team": "North",
            "pool": "G{B}{B}",
            "commanders": ["Torbran"],
            "facts": {"monarch": True, "life_gained": 3},
            "battlefield": [
                "3 Forest",
                "2 Treasures",
                {"card": "Clone", "id": "it", "copy_of": "Grizzly Bears", "counters": {"+1/+1": 2}, "owner": "bob"},
                {"card": "Thriving Isle", "chosen": {"colors": ["green", "W"], "player": "bob"}, "timestamp": 0},
                {"card": "Chrome Mox", "exiled": ["Start // Fire"], "counters": {}, "tapped": True},
                {**SOLDIER, "count": 10**30},
                {"custom": "Bog", "type": "Land", "text": "{T}: Add {B}.", "facts": {"level": 2}},
            ],
            "hand": 3,
            "library": ["Shock", "5 Unknown card"],
        },
        {"name": "Carol", "team": "north", "life": 20, "library": 0},
        {"name": "Bob"},
    ],
    "turn": {"active": "bob", "step": "upkeep"},
    "effects": [{"card": "Fog", "controller": "Bob", "ability": 1, "x": 2, "chosen": {"color": "R"}}],
    "questions": [
        {"could_produce": "ALL", "why": True, "expect": {"types": "GW"}},
        {"do": [step for step, _ in STEPS]},
        {
            "do": [{"create": {"player": "Bob", **SOLDIER, "id": "new", "tapped": True}}],
            "watch": [{"pool": "bob"}, {"count": "alice/Food"}, {"counters": "it", "kind": "+1/+1"}],
            "best": {"min": {"life": "Bob"}},
            "order": ["Fog"],
            "after": [],
            "page": {"offset": 5},
            "graph": True,
            "expect": {"outcomes": [["BB", 1, 2]], "chooser": None, "rule": ["118.10"]},
        },
        {"can_pay": {"player": "Bob", "cost": "{X}{R}", "x": 2, "for": "Fireball"}, "note": "Free text."},
    ],
}


def board(*entries, **top):
    return {"players": [{"name": "Alice", "battlefield": list(entries)}, {"name": "Bob"}], **top}


def test_the_state():
    scenario = from_data(WHOLE)
    alice, carol, bob = scenario.players
    assert (scenario.active, scenario.step) == ("Bob", "upkeep")
    assert (alice.life, carol.life, carol.team, bob.life) == (20, 20, "North", 20)
    assert (alice.pool, alice.facts) == ({"B": 2, "G": 1}, {"monarch": 1, "life_gained": 3})
    forests, treasures, clone, isle, mox, soldiers, bog = alice.zones["battlefield"]
    assert (forests.count, treasures.kind, treasures.count, soldiers.count) == (3, "token", 2, 10**30)
    assert (clone.copy_of.name, clone.owner, clone.counters) == ("Grizzly Bears", "Bob", {"+1/+1": 2})
    assert isle.chosen == (("color", "W"), ("color", "G"), ("player", "Bob"))
    assert (mox.counters, forests.counters, soldiers.face.colors, bog.kind) == ({}, None, "W", "custom")
    assert [(entry.kind, entry.count) for entry in bob.zones["library"]] == [("blank", 40)]
    assert (carol.zones["library"], alice.zones["hand"][0].count) == ((), 3)
    assert clone.place == "players[0].battlefield[2]"


def test_a_team_starts_at_30():
    players = [{"name": name, "team": 1} for name in "AB"]
    assert [player.life for player in from_data({"players": players}).players] == [30, 30]


def test_the_questions():
    produce, steps, line, payment = from_data(WHOLE).questions
    assert (produce.subject, produce.why, produce.expect) == ("all", True, {"types": ["W", "G"]})
    assert [step.arguments for step in steps.steps] == [arguments for _, arguments in STEPS]
    token = line.steps[0].arguments["token"]
    assert (token.id, token.tapped, token.face.subtypes) == ("new", True, ("Soldier",))
    assert line.watch == (Probe("pool", "Bob"), Probe("count", "Alice/Food"), Probe("counters", "it", "+1/+1"))
    assert (line.best, line.page, line.after) == (Goal(Probe("life", "Bob"), False, "Alice"), (5, 20), ())
    assert line.expect == {"outcomes": [[{"B": 2}, 1, 2]], "chooser": None, "rule": ["118.10"]}
    assert payment == CanPay("Bob", "{X}{R}", "Fireball", 2, 5, note="Free text.")


def test_round_trip_and_schema():
    scenario = from_data(WHOLE)
    data = json.loads(json.dumps(to_data(scenario)))
    assert from_data(data) == scenario
    validator = jsonschema.Draft202012Validator(schema())
    validator.check_schema(schema())
    validator.validate(WHOLE)
    validator.validate(data)
    assert not validator.is_valid(board({"card": "Forest", "taped": True}))
    assert not validator.is_valid(board(questions=[{"do": [{"draw": {"player": "Bob"}}]}]))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([], "file: expected a mapping"),
        ({}, "the key 'players' is missing"),
        ({"player": []}, "unknown key 'player'. Did you mean 'players'?"),
        ({"players": ["Al", "al"]}, "players[1]: two players are named 'al'"),
        ({"players": [{"name": "A", "life": "lots"}]}, "players[0].life: expected a whole number, but found 'lots'"),
        ({"players": [{"name": "A", "pool": "2"}]}, "letters from WUBRGC"),
        ({"players": [{"name": "A", "facts": {"Life gained": 1}}]}, "snake case"),
        ({"players": [{"name": n, "team": 1, "life": n} for n in (1, 2)]}, "teammates share one life total"),
        (board("Forrest"), "battlefield[0]: no card is named 'Forrest'. Did you mean 'Forest'?"),
        (board("Tresure"), "Did you mean 'Treasure'?"),
        (board({"card": "Forest", "taped": True}), "Did you mean 'tapped'?"),
        (board({"card": "Forest", "token": "Food"}), "has both 'card' and 'token'"),
        (board({"card": "Forest", "power": 1}), "a real card has its printed power"),
        (board({"card": "Forest", "owner": "Bbo"}), "unknown player 'Bbo'"),
        (board({"card": "Forest", "id": "a", "count": 2}), "an id names one object"),
        (board({"card": "Forest", "id": "a"}, {"card": "Island", "id": "A"}), "already used at file: players[0]"),
        (board({"card": "Forest", "id": "bob"}), "is a player's name"),
        (board({"token": "Soldier"}), "not a predefined token"),
        ({"players": [{"name": "A", "pool": {"G": None}}]}, "pool.G: expected a whole number, but found nothing"),
        (board({"custom": "Pie"}), "needs a 'type'"),
        (board({"token": "Pie", "type": "Creature - Food"}), "never a creature type (CR 205.3)"),
        (board({"card": "Forest", "chosen": {"creature_type": "Food"}}), "never a creature type (CR 205.3)"),
        (board({"card": "Forest", "chosen": {"color": "C"}}), "colorless is not a colour"),
        (board({"card": "Forest", "chosen": {"card_name": "Forrest"}}), "Did you mean 'Forest'?"),
    ],
)
def test_errors_name_the_place_and_the_fix(data, message):
    with pytest.raises(InputError) as error:
        from_data(data, "file")
    assert str(error.value).startswith("file")
    assert message in str(error.value)


@pytest.mark.parametrize(
    "data",
    [
        {"players": [f"P{number}" for number in range(17)]},
        {"players": [{"name": "A", "life": 10**5000}]},
        {"players": [{"name": "A", "life": "9" * 5000}]},
        board("5001 Forest"),
        board(*["Food"] * 5001),
        board({"custom": "Long", "type": "Land", "text": "x" * 4001}),
        board(questions=[{"could_produce": "all"}] * 1001),
    ],
)
def test_limits(data):
    with pytest.raises(LimitError, match="limit"):
        from_data(data)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({"do": [{"tapp": "Forest"}]}, "questions[0].do[0]: unknown step 'tapp'. Did you mean 'tap'?"),
        ({"do": [{"draw": {"player": "Bob"}}]}, "the key 'amount' is missing"),
        ({"do": [{"draw": {"player": "Bob", "amount": -1}}]}, "expected 0 or more"),
        ({"do": [{"tap": "Forest"}] * 201}, "limit of 200 steps"),
        ({"do": [{"enter": {"card": "Forest", "controller": "Bob", "id": "Bob"}}]}, "is a player's name"),
        ({"do": [], "watch": [{"counters": "Forest"}]}, "'counters' and 'kind' go together"),
        ({"do": [], "watch": [{"count": "Food"}]}, "such as Alice/Food"),
        ({"do": [], "watch": [{"life": "Bob"}], "expect": {"outcomes": [20]}}, "a value for each probe"),
        ({"could_produce": "all", "expect": {"type": []}}, "Did you mean 'types'?"),
    ],
)
def test_a_bad_question_leaves_the_others(question, message):
    bad, good = from_data(board(questions=[question, {"could_produce": "all"}])).questions
    assert isinstance(bad, BadQuestion)
    assert message in bad.message
    assert good.subject == "all"


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


WORDS = st.sampled_from(
    ["card", "token", "name", "Bob", "Forest", "2 Food", "G", "*", "all", "7", '"). :- %', "\ud800"]
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.integers() | st.none(), inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.sampled_from(range(len(list(slots(WHOLE))))), JUNK)
def test_any_value_anywhere_gives_an_error_or_a_scenario_that_round_trips(index, junk):
    data = copy.deepcopy(WHOLE)
    holder, key = list(slots(data))[index]
    holder[key] = junk
    try:
        scenario = from_data(data)
        written = to_data(scenario)
    except PyrulesError as error:
        assert str(error).isprintable()
    else:
        assert from_data(json.loads(json.dumps(written))) == scenario
