"""Moving objects between zones."""

from collections.abc import Iterable

from pyrules.cards import table
from pyrules.errors import LimitError
from pyrules.game.draft import Draft
from pyrules.game.faces import altered
from pyrules.game.state import GENERATIONS, State, Thing, Traits
from pyrules.terms import Compound, Term, split

_LASTING_MARKS = frozenset({"token", "commander"})
_LIBRARY_PLACES = ("top", "bottom", "shuffled")


def reborn(old: Thing, zone: str, timestamp: int) -> Thing:
    """The new object that a card becomes in another zone (CR 400.7)."""
    if (old.id + 1) % GENERATIONS == 0:
        raise LimitError(f"{old.card.name} changed zones {GENERATIONS} times, the limit. It may be in a loop.")
    card = old.card
    # CR 712.8a, 715.4: elsewhere a card has its front face, whichever was cast.
    if zone not in ("battlefield", "stack") and card.faces:
        card = table.lookup(card.faces[0]) or card
    marks = old.marks & _LASTING_MARKS
    if zone in ("battlefield", "stack"):
        marks |= {("came_from", old.zone)}
    return Thing(
        old.id + 1, card, card, zone, old.owner, old.owner, old.origin, timestamp, old.copies, old.label, marks
    )


def move(draft: Draft, thing_id: int, place: str, last_known: Traits, remembered: Iterable[Term] = ()) -> int:
    """Moves an object and leaves its last known information behind. Gives the new object's id."""
    old = draft.things[thing_id]
    timestamp = 0
    if place in _LIBRARY_PLACES:
        # Depths come from the state before this moment, so cards that move together are in any order.
        depths = [thing.timestamp for thing in draft.state.board.inside("library", old.owner)] or [0]
        timestamp = min(depths) - 1 if place == "top" else max(depths) + 1
    elif place in ("battlefield", "stack") or _has_effect_elsewhere(old):  # CR 613.7d
        timestamp = draft.next_timestamp()
    new = draft.put(reborn(old, "library" if place in _LIBRARY_PLACES else place, timestamp))
    marks = old.marks.union([("was_in", old.zone)], remembered)
    draft.edit(thing_id, zone="gone", label=None, marks=marks, last_known=last_known)
    return new.id


def _has_effect_elsewhere(thing: Thing) -> bool:
    """Other cards need no timestamp off the battlefield, and without one more lines meet again."""
    return any(ability.term[0] == "static" and ability.term[1] != "battlefield" for ability in thing.card.abilities)


def in_public(state: State, moves: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """CR 400.7e, 400.7j: of what a trigger's event or a cost moved, the objects that can be found."""
    things = state.board.things
    return tuple(pair for pair in moves if pair[1] in things and things[pair[1]].zone not in ("hand", "library"))


def as_entered(state: State, thing: Thing, controller: str, copy: Compound | str) -> Thing:
    face = thing.face if isinstance(copy, str) else altered(state.board[copy[1]].face, copy[2])
    return thing._replace(controller=controller, face=face)


def arrival(state: State, entry: Compound) -> Thing:
    """The object of an `enter` event as it would be on the battlefield, still under its old id."""
    _, thing_id, controller, tapped, copy, listed = entry
    old = state.board[thing_id]
    gained: list[Term] = [("came_from", old.zone), "arriving", tapped, *split("and", listed)[:-1]]
    marks = (old.marks & _LASTING_MARKS).union(gained)
    tallies = old.tallies if old.zone == "stack" else ()
    timestamp = Draft(state).next_timestamp()
    placed = old._replace(zone="battlefield", marks=marks, tallies=tallies, timestamp=timestamp, frame=None)
    return as_entered(state, placed, controller, copy)
