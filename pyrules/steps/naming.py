"""The objects that a step names."""

from collections.abc import Iterable
from typing import Any

from pyrules.cards import table
from pyrules.cards.face import Face
from pyrules.cards.names import shown
from pyrules.errors import InputError
from pyrules.game import references
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import State, Thing
from pyrules.scenario.model import OFF_BATTLEFIELD, Step
from pyrules.terms import Term


def objects_named(game: Game, state: State, step: Step, text: str, *prefer: str) -> list[Thing]:
    """One of each kind of object that a reference means."""
    if references.player_named(game, text):
        raise InputError(f"{step.place}: {shown(text)} is a player. Name a card or token here.")
    found = references.objects(game, state, text, step.place, prefer)
    found = [thing for thing in found if thing.zone in prefer] or found
    twins = game.view(state).first_twin if len(found) > 1 else {}
    return list({twins.get(thing.id): thing for thing in reversed(found)}.values())[::-1]


def _singled(state: State, member: Term) -> State:
    draft = Draft(state)
    if isinstance(member, int):
        draft.split(member, 1)
    return draft.done()


def each_way(game: Game, state: State, step: Step, names: Iterable[str], *prefer: str) -> list[tuple[State, list[Any]]]:
    """Each way to give every name a member of its own. Of like copies, only the first unused is tried."""
    ways: list[tuple[State, list[Any]]] = [(state, [])]
    for name in names:
        if player := references.player_named(game, name):
            ways = [(now, [*members, player]) for now, members in ways]
            continue
        extended = []
        for now, members in ways:
            found = references.objects(game, now, name, step.place, prefer)
            found = [thing for thing in found if thing.zone in prefer or not prefer]
            unused = [thing for thing in found if thing.id not in members] or found
            kinds = {game.view(now).first_twin[thing.id]: thing for thing in reversed(unused)}
            extended += [(_singled(now, thing.id), [*members, thing.id]) for thing in reversed(kinds.values())]
        ways = extended
    return ways


def card_called(name: str, place: str) -> Face:
    try:
        return table.find(name)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def spell_called(game: Game, state: State, name: str, player: str, place: str) -> tuple[State, int]:
    """A spell that a step only speaks of. It is kept as last known information."""
    draft = Draft(state)
    thing = draft.create(card_called(name, place), "gone", player, marks=frozenset({("was_in", "stack")}))
    if game.mentions(state, "stack"):  # Continuous effects on spells would have applied to it.
        on_stack = Draft(state)
        on_stack.put(thing._replace(zone="stack", marks=frozenset()))
        draft.edit(thing.id, last_known=game.view(on_stack.done()).sized(thing.id))
    return draft.done(), thing.id


def purpose_of(game: Game, state: State, spell: str | None, player: str, place: str) -> tuple[State, Term]:
    """What a payment is for: a card of the scenario, or any spell by name."""
    if spell is None:
        return state, "other"
    try:
        if found := references.objects(game, state, spell, place, OFF_BATTLEFIELD):
            return state, ("spell", found[0].id)
    except references.UnknownReference:
        pass
    state, stand_in = spell_called(game, state, spell, player, place)
    return state, ("spell", stand_in)
