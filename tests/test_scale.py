"""Large counts stay exact, and work past a limit is refused with the limit named."""

import math
from itertools import islice

import pytest
from labelled import ROOT

import pyrules
from pyrules import limits
from pyrules.engine import events
from pyrules.replies import reply_to_data

BOLT = {"damage": {"amount": 3, "source": "Lightning Bolt", "to": "B"}}
ELVES = {"token": "Elf", "type": "Creature — Elf", "power": 1, "toughness": 1}


def scenario(mine, theirs=(), life=20, **keys):
    players = [
        {"name": "A", "battlefield": list(mine), **keys},
        {"name": "B", "life": life, "battlefield": list(theirs)},
    ]
    return pyrules.parse({"players": players})


def play(board, steps, watch=None, **keys):
    return pyrules.play(board, *steps, watch=watch, **keys)


def values(answer):
    assert answer.legal and not answer.unread
    return [outcome.values for outcome in answer.outcomes]


def test_a_hundred_copies_of_one_effect():
    answer = play(scenario(["100 Furnace of Rath"]), [BOLT], [{"lost_life": "B"}])
    assert (answer.orders, values(answer)) == (math.factorial(100), [(3 * 2**100,)])


def test_twelve_different_effects():
    mine = ["Furnace of Rath", "Dictate of the Twin Gods", "Angrath's Marauders", "Torbran", "Fiery Emancipation"]
    mine += ["City on Fire", "Embermaw Hellion", "Mechanized Warfare", "Jaya, Venerated Firemage"]
    theirs = ["Urza's Armor", "Benevolent Unicorn", "Ghosts of the Innocent"]
    answer = play(scenario(mine, theirs, life=100_000), [BOLT], [{"life": "B"}])
    assert (answer.orders, len(answer.outcomes)) == (468_941_810, 399)


def test_tokens_are_a_count_at_any_size():
    step = {"create": {"player": "A", "token": "Food", "amount": 10**6}}
    answer = play(scenario(["40 Parallel Lives"]), [step], [{"count": "A/Food"}])
    assert values(answer) == [(10**6 * 2**40,)]


def test_a_count_read_from_the_board_is_exact():
    board = scenario(["Gaea's Cradle", "21 Nyxbloom Ancient", {**ELVES, "count": 10**12}])
    assert values(play(board, [{"tap": "Gaea's Cradle"}], [{"pool": "A"}])) == [({"G": (10**12 + 21) * 3**21},)]


def test_drawing_far_more_than_the_library_holds():
    step = {"draw": {"player": "A", "amount": 10**11}}
    answer = play(scenario([], ["Thought Reflection"], library=3), [step], [{"drew": "A"}, {"lost": "A"}])
    assert values(answer) == [(3, True)]


def test_the_first_orders_of_twenty_effects_come_without_the_graph():
    adders = [
        {
            "custom": f"Adder {n}",
            "type": "Enchantment",
            "text": f"If you would gain life, you gain that much life plus {n} instead.",
        }
        for n in range(1, 21)
    ]
    step = {"gain_life": {"player": "A", "amount": 1}}
    first = list(islice(pyrules.orders(scenario(adders), step, watch=[{"gained": "A"}]), 3))
    assert [(len(order.effects), order.outcomes) for order in first] == [(20, ((211,),))] * 3
    assert len({order.effects for order in first}) == 3
    question = {"do": [step], "watch": [{"gained": "A"}], "page": {"offset": 1, "limit": 2}}
    (reply,) = reply_to_data({"players": [{"name": "A", "battlefield": adders}], "questions": [question]})["answers"]
    assert [tuple(order["effects"]) for order in reply["page"]["orders"]] == [order.effects for order in first[1:]]
    assert (reply["page"]["next"], "orders" in reply) == (3, False)


def test_a_shuffle_of_four_players_is_not_enumerated():
    lands = ["3 Forest", "Command Tower", "Breeding Pool", "Temple of Mystery", "Tranquil Cove"]
    others = ["Sol Ring", "Llanowar Elves", "Hill Giant", "Eternal Witness", "Mulldrifter", "3 Grizzly Bears"]
    players = [{"name": name, "life": 40, "hand": 5, "library": 80, "battlefield": lands + others} for name in "ABCD"]
    players[0] |= {"pool": {"G": 9}, "hand": ["The Great Aurora", "5 Shock"]}
    steps = [{"cast": {"card": "The Great Aurora"}}, {"resolve": "all"}]
    watch = [{probe: name} for probe in ("library", "lost") for name in "ABCD"]
    assert values(play(pyrules.parse({"players": players}), steps, watch)) == [(80,) * 4 + (False,) * 4]


def test_lands_are_chosen_in_turn_order_and_enter_at_once():
    players = [
        {"name": name, "hand": [land], "library": []}
        for name, land in zip("ABC", ["Plains", "Island", "Swamp"], strict=True)
    ]
    players[1] |= {"pool": {"G": 9}, "hand": ["Island", "The Great Aurora"]}
    game = pyrules.parse({"players": players, "turn": {"active": "B"}})
    steps = [{"cast": {"card": "The Great Aurora"}}, {"resolve": "all"}]
    answer = play(game, steps, [{"zone": land} for land in ("Plains", "Island", "Swamp")], why=True)
    (trace,) = [outcome.trace for outcome in answer.outcomes if set(outcome.values) == {"battlefield"}]
    assert [line.text for line in trace if line.rule == "101.4"] == [
        "B chooses Island",
        "C chooses Swamp",
        "A chooses Plains",
    ]
    (entering,) = [line.text for line in trace if line.kind == "happens" and " enters" in line.text]
    assert entering.startswith("at once: ") and entering.count(" enters") == 3


def test_forty_sources_pay_or_say_what_is_missing():
    lands = ["8 Forest", "8 Island", "4 Tundra", "4 Bayou", "4 Taiga", "2 City of Brass", "2 Mystic Gate"]
    board = scenario([*lands, "4 Azorius Signet", "2 Sol Ring", {"token": "Treasure", "count": 2}])
    assert pyrules.can_pay(board, "{35}{B}{B}{R}{R}{R}", ways=1).payable
    assert pyrules.can_pay(board, "{43}").missing == "It needs 43 mana in all, and the board can make only 42."


def test_a_loop_of_triggers_ends_with_a_verdict_or_a_refusal():
    steps, watch = [{"gain_life": {"player": "A", "amount": 1}}, {"resolve": "all"}], [{"result": "game"}]
    combo = ["Sanguine Bond", "Exquisite Blood"]
    assert values(play(scenario(combo), steps, watch)) == [("A",)]
    with pytest.raises(pyrules.LimitError, match=f"{limits.RESOLUTIONS} resolutions"):
        play(scenario(combo, life=10**6), steps, watch)


TREASURE = {"create": {"player": "A", "token": "Treasure", "amount": 1}}
MAKERS = ["Xorn", "Academy Manufactor", "Parallel Lives", "Peregrin Took"]


@pytest.mark.parametrize(
    ("limit", "mine", "step", "named"),
    [
        ("GRAPH_EDGES", MAKERS, TREASURE, "limit of 5 edges"),
        ("AMOUNT_NODES", ["2 Furnace of Rath", "2 Embermaw Hellion"], BOLT, "limit of 5 nodes"),
        ("OUTCOMES", MAKERS, TREASURE, "more than 5 outcomes"),
        ("STACK", ["6 Soul Warden"], {"create": {"player": "A", **ELVES}}, "More than 5 abilities"),
        ("MANA_COST", ["6 Forest"], {"pay": {"player": "A", "cost": "{6}"}}, "more than 5 mana"),
        (
            "PAYMENTS",
            ["Forest", "Island", "Swamp", "Plains"],
            {"pay": {"player": "A", "cost": "{2}"}},
            "more than 5 ways",
        ),
    ],
)
def test_work_past_a_limit_is_refused_by_name(monkeypatch, limit, mine, step, named):
    monkeypatch.setattr(limits, limit, 5)
    with pytest.raises(pyrules.LimitError, match=named):
        play(scenario(mine), [step])


def test_a_graph_of_very_many_effects_is_refused_after_fewer_choices(monkeypatch):
    """Each choice weighs all the effects, so it takes longer."""
    monkeypatch.setattr(limits, "GRAPH_EDGES", 1_000)
    contest, choices = events._contest, []
    monkeypatch.setattr(events, "_contest", lambda *arguments: choices.append(1) or contest(*arguments))
    with pytest.raises(pyrules.LimitError, match="limit of 1,000 edges"):
        play(scenario(["100 Xorn", "100 Academy Manufactor", "100 Parallel Lives"]), [TREASURE])
    assert 0 < len(choices) < 200


def test_the_page_of_limits_has_every_figure():
    page = (ROOT / "docs/limits.md").read_text(encoding="utf-8")
    figures = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, value in figures.items() if f"| {value:,}" not in page] == []
