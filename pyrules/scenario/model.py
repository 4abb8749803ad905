"""A scenario after reading: checked, with names resolved to faces and defaults filled in.

`place` says where something was written, for error messages. It takes no part in comparisons.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pyrules.cards.face import Face

OFF_BATTLEFIELD = ("hand", "library", "graveyard", "exile", "command")
ZONES = ("battlefield", *OFF_BATTLEFIELD)
TURN_STEPS = ("upkeep", "draw", "main1", "combat", "main2", "end")


@dataclass(frozen=True)
class Entry:
    """`kind` is card, token, custom, or blank for nonland cards with no text."""

    face: Face
    kind: str = "card"
    count: int = 1
    id: str | None = None
    tapped: bool = False
    summoning_sick: bool = False
    entered_this_turn: bool = False
    counters: Mapping[str, int] | None = None
    damage: int = 0
    owner: str | None = None
    attached_to: str | None = None
    copy_of: Face | None = None
    exiled: tuple[Face, ...] = ()
    timestamp: int | None = None
    # (key, value) pairs: color (a letter; one pair for each colour), land_type, creature_type, player, mode, card_name.
    chosen: tuple[tuple[str, str], ...] = ()
    facts: Mapping[str, int] = field(default_factory=dict)
    # The keys that define a token or custom card (type, cost, text...), as written.
    definition: Mapping[str, Any] = field(default_factory=dict)
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Player:
    name: str
    life: int = 20
    poison: int = 0
    energy: int = 0
    team: str | None = None
    pool: Mapping[str, int] = field(default_factory=dict)
    lands_played: int = 0
    cards_drawn: int = 0
    commanders: tuple[Face, ...] = ()
    facts: Mapping[str, int] = field(default_factory=dict)
    # Every name in ZONES is a key. Teammates hold the same `life`.
    zones: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Effect:
    """What a resolved spell or ability left in force. `ability` counts the card's abilities that leave one, from 1."""

    face: Face
    controller: str
    id: str | None = None
    chosen: tuple[tuple[str, str], ...] = ()
    target: str | None = None
    timestamp: int | None = None
    ability: int | None = None
    x: int = 0
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Step:
    """One step of a line. `arguments` has the step's keys, each in one form, and lacks those left out.

    References stay as written. `targets`, `sacrifice` and a damage's `to` are tuples. The short steps have one key:
    tap (`source`), resolve (`what`), destroy (`cards`, a tuple, and `by`). damage has `hits`, a tuple of mappings.
    create has `token`, an Entry.
    """

    kind: str
    arguments: Mapping[str, Any]
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Probe:
    """`{life: Alice}` is Probe("life", "Alice"). `counter` is the `kind` of a counters probe."""

    kind: str
    subject: str
    counter: str | None = None
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Goal:
    """`best: {max: PROBE, for: PLAYER}`, or `min`. `player` defaults to the first player."""

    probe: Probe
    highest: bool
    player: str


@dataclass(frozen=True)
class CouldProduce:
    """`subject` is a reference or "all"."""

    subject: str
    why: bool = False
    expect: Mapping[str, Any] | None = None
    note: str | None = None
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class Line:
    """A `do` question.

    `why` adds a trace to each outcome. `order` checks a proposed order, given as names or ids. `after` lists the
    effects that may follow the given ones. `page` is (offset, limit) into all orders. `graph` adds the order graph.
    """

    steps: tuple[Step, ...]
    watch: tuple[Probe, ...] | None = None
    why: bool = False
    best: Goal | None = None
    order: tuple[str, ...] | None = None
    after: tuple[str, ...] | None = None
    page: tuple[int, int] | None = None
    graph: bool = False
    expect: Mapping[str, Any] | None = None
    note: str | None = None
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class CanPay:
    """`can_pay: {player, cost, for, x, ways}`: whether a board can pay, and up to `ways` ways."""

    player: str
    cost: str
    spell: str | None = None
    x: int = 0
    ways: int = 5
    expect: Mapping[str, Any] | None = None
    note: str | None = None
    place: str = field(default="", compare=False)


@dataclass(frozen=True)
class BadQuestion:
    """A question that could not be read. Its answer is this error, and the other questions still stand."""

    message: str


Question = CouldProduce | Line | CanPay | BadQuestion


@dataclass(frozen=True)
class Scenario:
    players: tuple[Player, ...]
    active: str
    step: str = "main1"
    effects: tuple[Effect, ...] = ()
    questions: tuple[Question, ...] = ()
    title: str | None = None
    note: str | None = None
    place: str = field(default="", compare=False)
