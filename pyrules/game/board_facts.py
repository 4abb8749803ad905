"""The facts of encodings/board.lp."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pyrules import limits
from pyrules.cards.face import Ability
from pyrules.game.faces import SUBTYPES, mana_value, names_of, valued_cost, whole_face
from pyrules.game.state import Frame, Seat, Thing, Traits, under
from pyrules.mana import COLORS, symbols
from pyrules.solver.facts import Deferred, Facts, facts
from pyrules.terms import Compound, Term, quote, unquote

_SIZE_COUNTER = re.compile(r"([+-]\d{1,2})/([+-]\d{1,2})")
_SUBTYPES = Deferred(
    lambda: (("subtype_of", quote(word), family) for family, words in SUBTYPES.items() for word in sorted(words))
)


def capped(number: int) -> int:
    return max(-limits.SOLVER_NUMBER, min(number, limits.SOLVER_NUMBER))


def frame_atoms(home: Term, frame: Frame) -> Iterator[Compound]:
    yield from (("bound", home, ref, value) for ref, value in frame.refs)
    yield from (("followed", home, old, new) for old, new in frame.followed)
    if "x" in (words := Ability(("script", frame.script)).words if frame.script != "nothing" else ()) or frame.x:
        yield ("number", home, "x", capped(frame.x))
    if "that" in words:
        yield ("number", home, "that", capped(frame.that))


def copy_facts(things: Iterable[Thing]) -> Facts:
    return {"copies": Deferred(lambda: (("copies", thing.id, capped(thing.copies)) for thing in things))}


def object_facts(things: list[Thing], traits: Mapping[int, Traits]) -> Facts:
    return facts(atom for thing in things for atom in _atoms(thing, traits[thing.id])) | {
        "owner": Deferred(lambda: (("owner", t.id, t.owner) for t in things)),
        "controller": Deferred(lambda: (("controller", t.id, traits[t.id].controller) for t in things)),
        **copy_facts(things),
        "timestamp": Deferred(lambda: (("timestamp", t.id, t.timestamp) for t in things)),
        "name": Deferred(lambda: (("name", t.id, quote(n)) for t in things if t.face.types for n in names_of(t))),
        "printed_value": Deferred(lambda: map(_printed_value, things)),
        "pip": Deferred(lambda: (atom for thing in things for atom in _pips(thing))),
        "printed_keyword": Deferred(lambda: (atom for thing in things for atom in _printed_keywords(thing))),
        "power": Deferred(lambda: (("power", t.id, capped(traits[t.id].power or 0)) for t in things)),
        "toughness": Deferred(lambda: (("toughness", t.id, capped(traits[t.id].toughness or 0)) for t in things)),
        "subtype_of": _SUBTYPES,
    }


def _atoms(thing: Thing, traits: Traits) -> Iterator[Compound]:
    yield ("zone", thing.id, thing.zone)
    yield from (("is", thing.id, quality) for quality in _in_order(traits.qualities))
    yield from (("marked", thing.id, mark) for mark in _in_order(thing.marks))
    for key, amount in thing.tallies:
        match key:
            case ("counters", kind):
                yield ("counters", thing.id, kind, capped(amount))
                if size := _SIZE_COUNTER.fullmatch(unquote(kind)):
                    yield ("size_counter", kind, int(size[1]), int(size[2]))
            case ("fact", name):
                yield ("fact", thing.id, name, capped(amount))
            case "damage":
                yield ("damage", thing.id, capped(amount))
            case "x":
                yield ("announced", thing.id, capped(amount))
    if thing.frame and thing.zone != "gone":
        yield from frame_atoms(thing.id, thing.frame)


@lru_cache(maxsize=4096)
def _in_order(terms: frozenset[Term]) -> list[Term]:
    return sorted(terms, key=str)


def _printed_value(thing: Thing) -> Compound:
    cost = valued_cost(thing)
    return ("printed_value", thing.id, capped(mana_value(cost)), symbols(cost).count("X"))


def _printed_keywords(thing: Thing) -> Iterator[Compound]:
    return (("printed_keyword", thing.id, a.term[1]) for a in thing.face.abilities if a.term[0] == "keyword")


def _pips(thing: Thing) -> Iterator[Compound]:
    for index, symbol in enumerate(symbols(whole_face(thing).cost)):
        yield from (("pip", thing.id, index, half.lower()) for half in symbol.split("/") if half in COLORS)


def ability_facts(abilities: Iterable[tuple[int, Term, Ability]]) -> Facts:
    return facts(("has", holder, index, ability.term) for holder, index, ability in abilities)


@lru_cache(maxsize=256)
def turn_facts(sides: tuple[tuple[str, str, frozenset[Term]], ...], active: str, step: str) -> Facts:
    """The facts that stay the same through most lines. `sides` has each player, their team and their marks."""
    first = int(active[1:])
    atoms: list[Compound] = [("step", step)]
    for number, (player, team, marks) in enumerate(sides):
        atoms += [("player_marked", player, mark) for mark in _in_order(marks)]
        if "lost" not in marks:
            atoms += [("player", player), ("side", player, team), ("seat", player, (number - first) % len(sides))]
            atoms += [("active", player)] * (team == sides[first][1])
    return facts(atoms)


def number_facts(seats: tuple[Seat, ...]) -> Facts:
    def rows(predicate: str, kind: str) -> Deferred:
        return Deferred(
            lambda: ((predicate, s.id, *key, capped(amount)) for s in seats for key, amount in under(s.tallies, kind))
        )

    return {
        "life": Deferred(lambda: (("life", seat.id, capped(dict(seat.tallies)["life"])) for seat in seats)),
        "player_counters": rows("player_counters", "counters"),
        "player_fact": rows("player_fact", "fact"),
    }
