"""Properties that hold on any board."""

import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from labelled import all_labelled

from pyrules.replies import reply_to_data
from pyrules.scenario.read import from_data
from pyrules.scenario.write import to_data

# Sources whose every mana ability is a plain {T}, so that tapping them shows all that they could produce.
SOURCES = [
    "Forest",
    "Island",
    "Wastes",
    "Tundra",
    "Adarkar Wastes",
    "Exotic Orchard",
    "Reflecting Pool",
    "Fellwar Stone",
    "Sol Ring",
    "Birds of Paradise",
    "Gaea's Cradle",
    "Simic Growth Chamber",
    "Ancient Tomb",
    "Naga Vitalist",
    "Meteor Crater",
    "Mox Amber",
]
MEDDLERS = [
    "Blood Moon",
    "Urborg, Tomb of Yawgmoth",
    "Contamination",
    "Damping Sphere",
    "Mana Reflection",
    "Infernal Darkness",
    "Naked Singularity",
    "Humility",
    "Cryptolith Rite",
    "Prismatic Omen",
    "Pulse of Llanowar",
]
BLANK = 'is(1,"x").\n%'
PAYERS = [*SOURCES[:5], "Azorius Signet", "Mystic Gate", "Sol Ring", "City of Brass", "Simic Growth Chamber"]


def board(seed, names=("Alice", "Bob", "Carol")):
    rng = random.Random(seed)
    sides = [rng.sample(SOURCES, 3) + rng.sample(MEDDLERS, 1) for _ in names]
    return {"players": [{"name": name, "battlefield": side} for name, side in zip(names, sides, strict=True)]}


def ask(data, *questions):
    answers = reply_to_data({**data, "questions": list(questions)})["answers"]
    assert all(answer["unread"] == [] for answer in answers)
    return answers


@pytest.mark.parametrize("seed", range(12))
def test_a_traced_tap_takes_the_long_way_to_the_same_outcomes(seed):
    data = board(seed)
    for card in data["players"][0]["battlefield"][:3]:
        question = {"do": [{"tap": f"Alice/{card}"}], "watch": [{"pool": "Alice"}, {"tapped": f"Alice/{card}"}]}
        short, long = (
            [(outcome["values"], outcome["orders"]) for outcome in answer.get("outcomes", [])]
            for answer in ask(data, question, question | {"why": True})
        )
        assert short == long


@pytest.mark.parametrize("seed", range(12))
def test_could_produce_is_the_union_of_what_tapping_gives(seed):
    data = board(seed)
    for card in data["players"][0]["battlefield"][:3]:
        name = f"Alice/{card}"
        could, tapped = ask(data, {"could_produce": name}, {"do": [{"tap": name}], "watch": [{"pool": "Alice"}]})
        assert set(could["types"]) == {kind for outcome in tapped.get("outcomes", []) for kind in outcome["values"][0]}


def results(data):
    """What each card could produce, and the orders and outcomes of tapping the first player's sources."""
    first = data["players"][0]
    taps = [
        {"do": [{"tap": f"{first['name']}/{card}"}], "watch": [{"pool": first["name"]}]}
        for card in first["battlefield"][:3]
    ]
    everything, *lines = ask(data, {"could_produce": "all"}, *taps)
    rows = [(row["card"], row["types"]) for row in everything["all"] if row["card"] != BLANK]
    return rows, [(line["legal"], line.get("orders"), line.get("outcomes")) for line in lines]


@pytest.mark.parametrize("seed", range(8))
def test_renaming_players_or_adding_a_blank_card_changes_nothing(seed):
    before = results(board(seed))
    assert results(board(seed, ('p1"). #show', "No", "Zoë\\"))) == before
    with_blank = board(seed)
    with_blank["players"][2]["battlefield"].append({"custom": BLANK, "type": "Artifact"})
    assert results(with_blank) == before


def test_every_labelled_scenario_survives_its_json_round_trip():
    for labelled in all_labelled():
        scenario = labelled.scenario
        assert from_data(json.loads(json.dumps(to_data(scenario)))) == scenario, labelled.name


def ways_to_pay(seed):
    rng = random.Random(seed)
    data = {"players": [{"name": "Alice", "battlefield": ["Plains", *rng.sample(PAYERS, 5)]}, {"name": "Bob"}]}
    cost = rng.choice(["{2}{W}", "{W/U}{W}{1}", "{3}", "{1}{W/P}{W}"])
    (payment,) = ask(data, {"can_pay": {"player": "Alice", "cost": cost, "ways": 50}})
    # The first ways are the plainest, and the last ones leave mana over or cost life.
    return [(cost, way) for way in (payment["ways"][0], *payment["ways"][-2:])]


def test_each_payment_replays_as_legal_steps():
    ways = [pair for seed in range(8) for pair in ways_to_pay(seed)]
    assert any(way["left"] for _, way in ways) and any(way["life"] for _, way in ways)
    for cost, way in ways:
        used = [activation["card"] for activation in way["activations"]]
        # With only these sources on the board, the last step cannot lean on another.
        alone = {"players": [{"name": "Alice", "battlefield": used}, {"name": "Bob"}]}
        steps = [*({"tap": card} for card in used), {"pay": {"player": "Alice", "cost": cost}}]
        (line,) = ask(alone, {"do": steps, "watch": [{"pool": "Alice"}, {"lost_life": "Alice"}]})
        assert [way["left"], way["life"]] in [outcome["values"] for outcome in line["outcomes"]], (cost, way)


def test_threads_get_the_same_answers():
    boards = [board(seed) for seed in range(100, 108)]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(results, boards)) == list(map(results, boards))
