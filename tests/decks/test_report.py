from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

from pyrules import decklists, decks, limits
from pyrules.cards import table
from pyrules.decks import interactions, sections
from pyrules.decks.results import Change, Conditional, Conflict, EventKind, Fetch, Role, Supply
from pyrules.errors import LimitError

EXAMPLE = Path(__file__).parents[2] / "examples" / "decks" / "korvold.txt"


def report(*cards: str, against: tuple[str, ...] = ()) -> decks.DeckReport:
    lines = "\n".join(card if card[0].isdigit() or card.endswith(":") else f"1 {card}" for card in cards)
    return decks.report(decklists.read(lines), [table.find(name) for name in against])


def kind(name: str, *cards: str) -> EventKind:
    return next(found for found in report(*cards).events if found.kind == name)


def test_the_example_deck() -> None:
    found = decks.report(decklists.load(EXAMPLE))
    assert (found.cards, found.mana.lands, found.unknown) == (100, 37, ())
    assert found.mana.supply[2:5] == (Supply("B", 21, 16, 4, 8), Supply("R", 18, 16, 4, 5), Supply("G", 33, 21, 4, 9))
    best = {event.kind: group.results[0].amount for event in found.events for group in event.groups}
    assert best == {"damage": 10, "tokens": 72, "counters": 32}
    with pytest.raises(FrozenInstanceError):
        found.cards = 0  # type: ignore[misc]


def test_pips_count_copies_hybrids_and_both_halves() -> None:
    supply = report("2 Kitchen Finks", "Fire // Ice", "Thought-Knot Seer", "Delver of Secrets").mana.supply
    assert {row.type: row.pips for row in supply} == {"W": 4, "U": 2, "B": 0, "R": 1, "G": 4, "C": 1}


@pytest.mark.parametrize(
    ("card", "direct", "conditional", "depends_on"),
    [
        ("Exotic Orchard", "", "WUBRG", "what lands an opponent controls could produce"),
        ("Thriving Isle", "U", "WBRG", "the colour chosen"),
        ("Tainted Wood", "C", "BG", "Swamps you control"),
        ("Mystic Gate", "C", "WU", "paying {W/U}"),
        ("Gaea's Cradle", "", "G", "the number of creatures you control"),
        ("Mox Opal", "", "WUBRG", "3 or more artifacts you control"),
        ("Lotus Petal", "", "WUBRG", "sacrificing it"),
        ("Ancient Ziggurat", "", "WUBRG", "spending it on creature spells"),
        ("Vivid Grove", "G", "WUBR", "charge counters"),
        ("River of Tears", "", "UB", "lands played"),
        ("Chrome Mox", "", "R", "the cards exiled with it"),
        ("Mox Amber", "", "R", "the colours of legendary creatures or planeswalkers you control"),
        ("Command Tower", "", "R", "your commander"),
        ("Chandra, Novice Pyromancer", "", "R", "paying 1 loyalty"),
        ("Chandra, Torch of Defiance", "", "R", "a loyalty ability"),
        ("Deathrite Shaman", "", "WUBRG", "targeting lands in a graveyard"),
        ("Millikin", "", "C", "milling"),
        ("Wall of Roots", "", "G", "putting -0/-1 counters on it"),
        ("Corrupted Crossroads", "C", "WUBRG", "spending it on certain spells"),
    ],
)
def test_conditional_sources(card: str, direct: str, conditional: str, depends_on: str) -> None:
    (source,) = report(card, "Krenko, Mob Boss", "Shock").mana.sources
    assert (source.types, source.conditional) == (tuple(direct), (Conditional(tuple(conditional), depends_on),))


@pytest.mark.parametrize(
    ("card", "types"),
    [("Urza's Tower", "C"), ("Branchloft Pathway", "WG"), ("Bala Ged Recovery", "G"), ("Llanowar Wastes", "BGC")],
)
def test_direct_sources(card: str, types: str) -> None:
    (source,) = report(card).mana.sources
    assert (source.types, source.conditional, source.land) == (tuple(types), (), True)


def test_a_marked_commander_makes_its_colours_direct() -> None:
    (tower,) = report("Commander:", "Tatyova, Benthic Druid", "Deck:", "Command Tower").mana.sources
    assert (tower.types, tower.conditional) == (("U", "G"), ())


def test_the_decks_own_cards_do_not_change_its_sources() -> None:
    base = report("Island", "Chromatic Lantern", "Contamination", "Dark Ritual", "Farseek").mana
    assert [(source.card, "".join(source.types)) for source in base.sources] == [
        ("Chromatic Lantern", "WUBRG"),
        ("Island", "U"),
    ]
    assert base.uncounted == (
        Role("Dark Ritual", "adds mana as a spell"),
        Role("Chromatic Lantern", "gives other permanents mana abilities"),
        Role("Farseek", "searches for lands"),
    )


def test_fetch_lands_find_by_type() -> None:
    base = report("4 Polluted Delta", "Evolving Wilds", "Arid Mesa", "Forest", "Breeding Pool").mana
    assert base.fetches == (
        Fetch("Arid Mesa", 1, (), (), ""),
        Fetch("Evolving Wilds", 1, ("Forest",), ("G",), ""),
        Fetch("Polluted Delta", 4, ("Breeding Pool",), ("U", "G"), ""),
    )
    assert base.supply[4] == Supply("G", 0, 2, 5, 0)


def test_against_each_card_and_then_all() -> None:
    cards = ("2 Forest", "Evolving Wilds", "Simic Growth Chamber", "Llanowar Elves")
    moon, sphere, both = report(*cards, against=("Blood Moon", "Damping Sphere", "Blood Moon")).against
    assert moon.changes == (
        Change("Evolving Wilds", 1, ("G",), ("R",)),
        Change("Simic Growth Chamber", 1, ("U", "G"), ("R",)),
    )
    assert moon.supply[3:5] == (Supply("R", 0, 2, 0, 0), Supply("G", 1, 3, 0, 0))
    assert sphere.changes == (Change("Simic Growth Chamber", 1, ("U", "G"), ("C",)),)
    assert (both.cards, both.changes) == (("Blood Moon", "Damping Sphere"), moon.changes)


def test_a_fetch_land_still_fetches_under_a_replacement_effect() -> None:
    (against,) = report("Forest", "Evolving Wilds", against=("Contamination",)).against
    assert against.supply[2] == Supply("B", 0, 1, 1, 0)


def test_against_a_spell() -> None:
    (against,) = report("Forest", "Bayou", against=("Pale Moon",)).against
    assert against.changes == (Change("Bayou", 1, ("B", "G"), ("C",)),)


@pytest.mark.parametrize(
    ("card", "note"),
    [
        ("Null Rod", "stops abilities from being activated"),
        ("Back to Basics", "untapping is not counted"),
        ("Spreading Seas", "attached to nothing"),
        ("Hall of Gemstone", "were not used"),
        ("Armageddon", "leaves no effect in force"),
    ],
)
def test_no_change_comes_with_what_was_not_counted(card: str, note: str) -> None:
    (against,) = report("Bayou", "Sol Ring", against=(card,)).against
    unchanged, omission = sections.against_notes(against)
    assert unchanged == "No source changes."
    assert note in omission


def test_the_best_order_and_who_chooses() -> None:
    (group,) = kind("damage", "Furnace of Rath", "Torbran, Thane of Red Fell", "Fog").groups
    assert (group.you_choose, group.orders) == (False, 2)
    assert [(result.amount, result.order[0]) for result in group.results] == [
        (10, "Torbran, Thane of Red Fell"),
        (8, "Furnace of Rath"),
    ]


def test_tokens_are_counted_over_all_kinds() -> None:
    (group,) = kind("tokens", "Xorn", "Academy Manufactor").groups
    assert [result.text for result in group.results] == [
        "6 tokens (2 Treasure, 2 Clue, 2 Food)",
        "4 tokens (2 Treasure, 1 Clue, 1 Food)",
    ]
    assert group.you_choose


def test_doublers_alone_are_no_group() -> None:
    assert kind("tokens", "Parallel Lives", "Anointed Procession") == EventKind(
        "tokens", (Role("Anointed Procession", "×2"), Role("Parallel Lives", "×2")), (), (), ()
    )


@pytest.mark.parametrize(
    ("name", "event", "card", "against", "alone", "together"),
    [
        ("life", "You gain 3 life", "Rhox Faithmender", "Sulfuric Vortex", "6 life", "0 life"),
        ("drawing", "You draw a card", "Thought Reflection", "Spirit of the Labyrinth", "2 drawn", "1 drawn"),
        (
            "counters",
            "You put two -1/-1 counters on your creature",
            "Vizier of Remedies",
            "Winding Constrictor",
            "1 counter",
            "2 counters",
        ),
    ],
)
def test_pairs_that_work_against_each_other(
    name: str, event: str, card: str, against: str, alone: str, together: str
) -> None:
    assert kind(name, card, against).conflicts == (Conflict(event, card, against, alone, together),)


def test_a_card_that_forbids_the_event_does_not_hide_the_group() -> None:
    found = kind("counters", "Solemnity", "Hardened Scales", "Branching Evolution")
    assert [result.amount for result in found.groups[0].results] == [6, 5]
    assert [(pair.card, pair.against) for pair in found.conflicts] == [
        ("Branching Evolution", "Solemnity"),
        ("Hardened Scales", "Solemnity"),
    ]


def test_a_group_that_is_too_large_says_so(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(interactions, "GROUP_SIZE", 2)
    found = kind("counters", "Branching Evolution", "Hardened Scales", "Winding Constrictor")
    assert found.groups[0].cards == ("Branching Evolution", "Hardened Scales")
    assert found.notes == (
        "You put two +1/+1 counters on your creature: "
        "the group is too large to ask whole, and was tried without Winding Constrictor.",
    )


def test_only_unread_text_that_matters_is_listed() -> None:
    unread = report("Charmed Pendant", "Shahrazad", "Forest").unread
    assert [(line.card, line.line, line.matters_for) for line in unread] == [("Charmed Pendant", 1, ("mana sources",))]


def test_a_list_with_too_many_cards_is_refused(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "REPORT_CARDS", 1)
    with pytest.raises(LimitError, match="limit of 1 different cards"):
        report("Forest", "Island")


def test_an_aura_that_disarms_a_creature_is_not_held_against_the_deck() -> None:
    assert kind("damage", "Temporal Isolation", "Torbran, Thane of Red Fell").conflicts == ()


def test_a_card_that_repeats_other_mana_is_no_source() -> None:
    base = report("Mirari's Wake").mana
    assert (base.sources, base.uncounted) == ((), (Role("Mirari's Wake", "adds to the mana of other permanents"),))


@pytest.mark.parametrize("cards", [("Fog", "Darkness"), ("Platinum Angel", "Laboratory Maniac", "Abyssal Persecutor")])
def test_effects_that_were_not_tried_get_no_verdict(cards: tuple[str, ...]) -> None:
    (kind,) = [kind for kind in report(*cards).events if len(kind.effects) > 1]
    assert kind.notes[0].startswith("They were not tried together")
