"""The sample events on which a deck's replacement effects are tried, and how their outcomes are measured."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pyrules import mana
from pyrules.cards import tokens
from pyrules.cards.face import Face
from pyrules.cards.subtypes import CREATURE_TYPES
from pyrules.decks.boards import LIFE, OPPONENT, YOU
from pyrules.decks.cards import Card, is_permanent, parts
from pyrules.decks.effects import Replacer
from pyrules.questions.phrases import counted
from pyrules.questions.results import Values
from pyrules.terms import unquote

Data = Mapping[str, Any]
Measure = Callable[[Values], tuple[int, str]]

CREATURE, THEIR_CREATURE, LAND = "your creature", "their creature", "your land"
_CREATURE_TOKEN = {"token": "creature token", "type": "Creature", "power": 1, "toughness": 1}
_ON_PLAYERS = ("energy", "experience", "poison", "rad")
_HARMFUL = ("-1/-1", "poison", "rad", "stun")


@dataclass(frozen=True)
class Sample:
    """`measure` gives an outcome's amount and its words. `wanted` is whether the deck's player wants more of it."""

    text: str
    step: Data
    watch: Sequence[Data]
    measure: Measure
    wanted: bool = True


def subjects(replacers: Sequence[Replacer]) -> dict[str, Face]:
    """What the samples happen to. The creature has every colour and creature type that the effects ask for."""
    events = [event for replacer in replacers for event in replacer.events if event[0] != "create"]
    colors = {part[1].upper() for event in events for part in parts(event, "color")}
    subtypes = {unquote(part[1]) for event in events for part in parts(event, "subtype")} & CREATURE_TYPES
    sturdy: Data = {"types": ("Creature",), "power": 1, "toughness": LIFE}
    colored = "".join(color for color in mana.COLORS if color in colors)
    return {
        CREATURE: Face(CREATURE, colors=colored, subtypes=tuple(sorted(subtypes)), **sturdy),
        THEIR_CREATURE: Face(THEIR_CREATURE, **sturdy),
        LAND: Face(LAND, supertypes=("Basic",), types=("Land",), subtypes=("Forest",)),
    }


def samples(kind: str, replacers: Sequence[Replacer], deck: Sequence[Card]) -> Iterator[Sample]:
    match kind:
        case "mana":
            yield Sample("You tap a land for {G}", {"tap": LAND}, [{"pool": YOU}], _pool)
        case "damage":
            yield from _damage(replacers, deck)
        case "life":
            yield _for_player("You gain 3 life", "gain_life", YOU, 3, "gained", "{} life")
            yield _for_player("An opponent gains 3 life", "gain_life", OPPONENT, 3, "gained", "{} life")
            yield _for_player("An opponent loses 3 life", "lose_life", OPPONENT, 3, "lost_life", "{} life")
        case "drawing":
            yield _for_player("You draw a card", "draw", YOU, 1, "drew", "{} drawn")
            yield _for_player("An opponent draws a card", "draw", OPPONENT, 1, "drew", "{} drawn")
        case "milling":
            yield _for_player("An opponent mills 3 cards", "mill", OPPONENT, 3, "graveyard", "{} in the graveyard")
        case "tokens":
            yield from _tokens(replacers)
        case "counters":
            yield from _counters(replacers)
        case "entering":
            for subject, noun in ((CREATURE, "creature"), (LAND, "land")):
                step: Data = {"enter": {"card": f"{subject} in hand", "controller": YOU}}
                watch = [{"tapped": f"{subject} in hand"}, {"counters": f"{subject} in hand", "kind": "+1/+1"}]
                yield Sample(f"A {noun} enters under your control", step, watch, _entered)
        case "zone changes":
            yield Sample("Your creature is destroyed", {"destroy": CREATURE}, [{"zone": CREATURE}], _zone)
            step, watch = {"destroy": THEIR_CREATURE}, [{"zone": THEIR_CREATURE}]
            yield Sample("An opponent's creature is destroyed", step, watch, _zone, wanted=False)


def _for_player(text: str, step: str, player: str, amount: int, probe: str, words: str) -> Sample:
    wanted = (player == YOU) == (step in ("gain_life", "draw"))
    return Sample(text, {step: {"player": player, "amount": amount}}, [{probe: player}], _first(words), wanted)


def _damage(replacers: Sequence[Replacer], deck: Sequence[Card]) -> Iterator[Sample]:
    def hit(text: str, source: str, to: str, *, combat: bool = False) -> Sample:
        step = {"damage": {"amount": 3, "source": source, "to": to, "combat": combat}}
        return Sample(text, step, [{"lost_life": to}], _first("{} damage"), wanted=to != YOU)

    colors = set(subjects(replacers)[CREATURE].colors)
    faces = (face for card in deck for face in card.faces if not is_permanent(face))
    burn = [face for face in faces if any(len(part) == 4 for a in face.abilities for part in parts(a.term, "damage"))]
    if spell := max(burn, key=lambda face: len(colors.intersection(face.colors)), default=None):
        yield hit("Your spell deals 3 damage to an opponent", spell.name, OPPONENT)
    yield hit("Your creature deals 3 combat damage to an opponent", CREATURE, OPPONENT, combat=True)
    if any("noncombat" in replacer.ability.words for replacer in replacers):
        yield hit("Your creature deals 3 noncombat damage to an opponent", CREATURE, OPPONENT)
    yield hit("An opponent's creature deals 3 combat damage to you", THEIR_CREATURE, YOU, combat=True)


def _tokens(replacers: Sequence[Replacer]) -> Iterator[Sample]:
    made = [unquote(part[1]) for r in replacers for part in parts(r.ability.term, "predefined", "token")]
    asked = [unquote(part[1]) for r in replacers for event in r.events for part in parts(event, "subtype")]
    artifacts = [name for name in dict.fromkeys(asked) if tokens.predefined(name)]
    # Of the tokens that the effects name, the one that most of them name.
    chosen: list[Data] = [{"token": max(artifacts, key=asked.count)}] if artifacts else []
    for token in [*chosen, _CREATURE_TOKEN]:
        names = list(dict.fromkeys([str(token["token"]), *made]))
        watch = [{"count": f"{YOU}/{name}"} for name in names]
        yield Sample(f"You create a {names[0]}", {"create": {"player": YOU, **token}}, watch, _tally(names))


def _counters(replacers: Sequence[Replacer]) -> Iterator[Sample]:
    named = (event[3] for replacer in replacers for event in replacer.events if event[3] != "any")
    for kind in dict.fromkeys(["+1/+1", *map(unquote, named)]):
        to, place = (YOU, "you") if kind in _ON_PLAYERS else (CREATURE, "your creature")
        step = {"counters": {"to": to, "kind": kind, "amount": 2}}
        watch = [{kind: to} if kind in ("energy", "poison") else {"counters": to, "kind": kind}]
        yield Sample(f"You put two {kind} counters on {place}", step, watch, _counted, kind not in _HARMFUL)


def _first(words: str) -> Measure:
    return lambda values: (values[0], words.format(f"{values[0]:,}"))


def _counted(values: Values) -> tuple[int, str]:
    return values[0], counted(values[0], "counter")


def _pool(values: Values) -> tuple[int, str]:
    return sum(values[0].values()), mana.write(values[0])


def _tally(names: Sequence[str]) -> Measure:
    def measure(values: Values) -> tuple[int, str]:
        kinds = [f"{count:,} {name.removesuffix(' token')}" for name, count in zip(names, values, strict=True) if count]
        return sum(values), counted(sum(values), "token") + (f" ({', '.join(kinds)})" if any(values[1:]) else "")

    return measure


def _entered(values: Values) -> tuple[int, str]:
    tapped, counters = values
    words = "tapped" if tapped else "untapped"
    return counters + (not tapped), f"{words}, with {counted(counters, '+1/+1 counter')}" if counters else words


def _zone(values: Values) -> tuple[int, str]:
    """Zones from which a card is easier to use again count for more."""
    return ("exile", "graveyard", "library", "command", "hand", "battlefield").index(values[0]), f"in {values[0]}"
