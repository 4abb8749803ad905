"""Effects that stay in force after a spell or ability has resolved."""

from typing import Any

from pyrules.cards.face import Ability, Face
from pyrules.game.draft import Draft
from pyrules.game.state import Frame
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head, substitute, subterms

_EVENT_REFS = ("it", "that_player", "event_source")


def _last_controllers(draft: Draft, frame: Frame) -> dict[Term, Term]:
    """CR 608.2h: "its controller", of a target that is now a card with none, is the one that it last had."""
    found: dict[Term, Term] = {}
    for old, new in frame.followed:
        if new in draft.things and draft.things[new].zone != "battlefield" and old in draft.things:
            last = draft.things[old].last_known
            refs = (ref for ref, _ in frame.refs if head(ref) == "earlier" and frame.members(ref) == [old])
            found |= {("controller", ref): ("given", last.controller) for ref in refs if last}
    return found


def leave_in_force(draft: Draft, frame: Frame, ability: Any, duration: Term, once: bool, points: int) -> int:
    """A lasting effect is an object in the zone `effect`, which remembers what its text mentions."""
    if ability[0] == "triggered":  # CR 603.7c: what the spell targeted is no target of its delayed ability.
        own = {part[:2] for part in subterms(ability) if isinstance(part, tuple) and len(part) > 2}
        renamed: dict[Term, Term] = {
            r: ("earlier", r[1]) for r, _ in frame.refs if head(r) == "target" and r not in own
        }
        ability = substitute(ability, renamed)
        frame = frame._replace(refs=tuple((renamed.get(ref, ref), value) for ref, value in frame.refs))
        ability = substitute(ability, _last_controllers(draft, frame))
    words = words_of(ability)
    if ability[0] == "replace":  # In the modification these mean the event being replaced.
        words -= set(_EVENT_REFS) - words_of(ability[3])
    now = dict(frame.followed)
    refs = tuple(
        (ref, now.get(value, value) if isinstance(value, int) else value)
        for ref, value in frame.refs
        if ref in ("self", "you", "fallen") or head(ref) in words or (head(ref) == "chosen" and "add_chosen" in words)
    )
    face = Face(frame.card, abilities=(Ability(ability, frame.line),))
    marks = frozenset([("lasts", duration), *["single_use"] * once])
    memory = Frame(refs, frame.card, frame.line, frame.x, frame.that, script=ability)
    thing = draft.create(face, "effect", frame.members("you")[0], marks=marks, frame=memory)
    draft.add(thing.id, "points", points)
    return thing.id
