"""What an answer leaned on, with its contexts turned into cards while the state is at hand."""

from typing import Any, NamedTuple

from pyrules.game.state import State
from pyrules.game.view import View
from pyrules.terms import Compound, Term, head, unquote


class Source(NamedTuple):
    """The card, and the line of its text, that a context reads."""

    card: str
    line: int = 0
    controller: str = ""


class Caveat(NamedTuple):
    """`kind` is unread or assumed."""

    kind: str
    source: Source
    what: Term


def source_of(state: State, view: View, context: Any) -> Source:
    if context == "this":
        return Source(state.frame.card, state.frame.line, next(iter(state.frame.members("you")), ""))
    if context[0] == "inherent":
        return Source(unquote(context[1]))
    if context[0] == "on":
        return source_of(state, view, context[1])
    thing = view.by_id.get(context[1])
    if thing is None:
        return Source("A card that has left")
    controller = view.traits[thing.id].controller
    if thing.frame and thing.zone == "effect":
        return Source(thing.frame.card, thing.frame.line, controller)
    if context[0] == "e" and head(context[2]) == "granted":
        return source_of(state, view, context[2][1])
    ability = view.ability(context) if context[0] == "e" else None
    return Source(thing.face.name, ability.line if ability else 0, controller)


def resolved(state: State, view: View, caveat: Compound) -> Caveat:
    return Caveat(caveat[0], source_of(state, view, caveat[1]), caveat[2])
