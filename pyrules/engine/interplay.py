"""Which activations may change what other mana abilities make or may do. On most boards none does."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules.cards.face import Ability
from pyrules.engine.mana_sources import Action, Survey
from pyrules.engine.mana_text import EITHER, MORE, STOCK, Read, bearing
from pyrules.game.state import GENERATIONS, State, Thing, Traits, under
from pyrules.terms import Term, head, split

_CONTROL = (("controlled_by", "you"), ("owned_by", "you"))


class Interplay(NamedTuple):
    """The actions that may enable or enlarge another, and those that can at worst spoil or shrink one."""

    helping: frozenset[Action]
    harming: frozenset[Action]


class _Reader(NamedTuple):
    """`needs_tap` is for an ability with {T} in its cost. The cost that is being paid has no holder."""

    read: Read
    holder: Thing | None = None
    needs_tap: bool = False


class _Change(NamedTuple):
    """A feature of an object rose or fell. A player's has no object."""

    feature: Term
    rose: bool
    thing: Thing | None = None
    traits: Traits | None = None


def interplay(survey: Survey, life_due: int) -> Interplay:
    readers: dict[Term, list[_Reader]] = {}
    for reader in _readers(survey, life_due):
        readers.setdefault(reader.read.feature, []).append(reader)
    helping, harming = set(), set()
    for action, results in survey.results.items():
        for change in (change for end in results.values() for change in _changes(survey, end)):
            if change.feature == "newcomer":
                helping.add(action)
            for reader in readers.get(change.feature, ()):
                if change.rose or reader.read.sense == EITHER:
                    helping.update([action] * _notices(survey, reader, action, change))
                elif reader.read.sense == MORE:
                    harming.update([action] * _notices(survey, reader, action, change))
    return Interplay(frozenset(helping), frozenset(harming - helping))


def _readers(survey: Survey, life_due: int) -> Iterator[_Reader]:
    """What the mana abilities read, then the text that shapes any of that, and so on."""
    state, view = survey.state, survey.game.view(survey.state)
    waiting = [
        (thing, ability)
        for thing in state.board
        if thing.zone not in ("library", "gone") and view.first_twin[thing.id] == thing.id
        for ability in dict.fromkeys([*thing.face.abilities, *(a for _, a in view.traits[thing.id].abilities)])
        if bearing(ability).shapes
        if ability.term[0] != "activated" or view.traits[thing.id].controller == survey.player
    ]
    # Life that is only paid matters if it could run out.
    spare = state.tally(survey.player, "life") - life_due
    spare -= sum(action.life * survey.times(action, max(1, spare)) for action in survey.results if action.life > 0)
    features: set[Term] = {"mana"}
    if life_due and spare < 0:
        features.add("life")
        yield _Reader(Read("life", "any", MORE))
    while ready := [row for row in waiting if bearing(row[1]).shapes & features]:
        waiting = [row for row in waiting if not bearing(row[1]).shapes & features]
        for holder, ability in ready:
            for read in _reads_now(holder, ability, spare):
                features.add(read.feature)
                yield _Reader(read, holder, ability.term[0] == "activated" and "tap_self" in ability.words)


def _reads_now(holder: Thing, ability: Ability, spare_life: int) -> Iterator[Read]:
    text, kind = bearing(ability), ability.term[0]
    zone = holder.zone if kind == "defining" or holder.zone == "effect" else ability.term[1]
    if zone != "anywhere" and kind != "defining":
        yield Read(("in", zone), "self", STOCK if kind == "activated" else MORE if text.only_gives else EITHER)
    for read in text.reads if zone in (holder.zone, "anywhere") else ():
        match read.feature:
            case ("pay_life", int(amount)) if amount <= spare_life:
                pass
            case ("pay_life", _):
                yield read._replace(feature="life")
            case "pool" if "tapped" in holder.marks and "tap_self" in ability.words:
                pass
            case _:
                yield read


def _changes(survey: Survey, end: State) -> Iterator[_Change]:
    start, traits = survey.state, survey.game.view(survey.state).traits
    yield _Change("pool", rose=True)
    stock = survey.stock_in(end)
    lost = survey.stock - stock
    for key, rose in (*((key, False) for key in lost), *((key, True) for key in stock - survey.stock)):
        feature, kind = key[:2]
        if not kind:
            yield _Change(feature, rose)
        elif feature == "there":
            yield _Change(("in", start.board[kind].zone), rose, start.board[kind], traits[kind])
        elif ("there", kind) not in lost:
            yield _Change(feature, rose, start.board[kind], traits[kind])
    for thing in end.board:
        if thing.zone != "gone" and survey.class_of(end, thing.id) is None:
            yield from _arrival(survey, end, thing)
    for before, after in zip(start.seats, end.seats, strict=True):
        numbers: list[Term] = ["life", *(("fact", *name) for name, _ in under(after.tallies, "fact"))]
        for number in numbers:
            if difference := end.tally(after.id, number) - start.tally(before.id, number):
                yield _Change(number, difference > 0)


def _arrival(survey: Survey, end: State, thing: Thing) -> Iterator[_Change]:
    if thing.zone == "battlefield" or (thing.zone == "effect" and any(bearing(a).shapes for a in thing.face.abilities)):
        yield _Change("newcomer", rose=True)
    elif thing.id % GENERATIONS:  # Or it is only the rest of a pile.
        yield _Change(("in", thing.zone), True, thing, survey.game.view(end).traits[thing.id])


def _notices(survey: Survey, reader: _Reader, action: Action, change: _Change) -> bool:
    holder, scope = reader.holder, reader.read.scope
    if not (holder and change.thing and change.traits):
        return scope != "self"
    kind = survey.class_of(survey.state, holder.id)
    if scope != "self":
        yours = survey.game.view(survey.state).traits[holder.id].controller
        return _may_match(scope, change.thing, change.traits, yours)
    if change.thing.id not in survey.state.board.things:
        return change.thing.face == holder.face
    # What a permanent does to itself as it taps cannot matter to an ability that needs it untapped.
    spent = reader.needs_tap and action.source == kind and ("untapped", kind) in dict(action.consumes)
    return change.thing.id == kind and not spent


def _may_match(wanted: Any, thing: Thing, traits: Traits, you: str) -> bool:
    """Only types, control and being a token rule an object out."""
    match wanted:
        case ("and" | "or", _, _):
            parts = (_may_match(part, thing, traits, you) for part in split(wanted[0], wanted))
            return all(parts) if wanted[0] == "and" else any(parts)
        case ("type" | "supertype" | "subtype", _):
            return wanted in traits.qualities or (
                head(wanted) == "subtype" and "all_creature_types" in traits.qualities
            )
        case ("non", ("type" | "supertype" | "subtype", _)):
            return wanted[1] not in traits.qualities
        case "card" | ("non", "token") | "token":
            return ("token" in thing.marks) == bool(wanted == "token")
        case "devoted":
            return not set(thing.face.cost).isdisjoint("WUBRG")
    return wanted not in _CONTROL or you in (traits.controller, thing.owner)
