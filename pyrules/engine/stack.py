"""The stack: putting abilities on it, and resolving its top."""

from pyrules.cards.face import Face
from pyrules.engine import events, targeting
from pyrules.engine.tasks import Fork, Move, Note, do, either, go, refuse, run_script, task, within
from pyrules.game import zones
from pyrules.game.arithmetic import Amounts
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Frame, State, Trigger
from pyrules.game.view import View
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head, unquote


def put_ability(game: Game, state: State, level: int | None = None) -> Fork:
    """The ability in the current frame becomes an object on the stack (CR 602.2a, 603.3)."""
    draft, frame = Draft(state), state.frame
    player = frame.members("you")[0]
    thing = draft.create(Face(frame.card), "stack", player, marks=frozenset({"ability"}), frame=frame)
    draft.edit(thing.id, timestamp=level or thing.timestamp)
    return go(draft.done(), notes=(Note("stacked", state, frame.card, "405.1", "this", player),))


def put_activated(game: Game, state: State, cost: Term) -> Fork:
    """What paying the cost has moved is no result of the ability.

    CR 400.7: a source that was spent as just "a creature" is not the card that the effect calls by name.
    """
    frame = state.frame._replace(followed=zones.in_public(state, state.frame.followed))
    refs = tuple(pair for pair in frame.refs if head(pair[0]) not in ("spent", "result"))
    if "self" not in words_of(cost) and "paid" not in words_of(frame.script):
        lost = set(frame.members("self")).intersection(frame.members("paid"))
        frame = frame._replace(followed=tuple(pair for pair in frame.followed if pair[0] not in lost))
    return put_ability(game, state.with_frame(frame._replace(refs=refs)))


def stack_triggers(game: Game, state: State) -> Fork:
    """CR 603.3b: each player in turn order puts theirs. Any that trigger meanwhile wait for the next round."""
    players = [player for player in game.turn_order(state) if "lost" not in state.seat(player).marks]
    shares = [tuple(t for t in state.waiting if t.frame.members("you") == [player]) for player in players]
    return go(state._replace(waiting=()), *(task(_stack_share, share, None) for share in shares if share))


def _stack_share(game: Game, state: State, triggers: tuple[Trigger, ...], level: int | None) -> Fork:
    """One player's triggers, in any order.

    If the question cannot see the order, they go on one level, and it is settled as they resolve. That has the same
    outcomes, and lines that differ only in the order so far meet again.
    """
    if not triggers:
        return go(state)
    nexts = list({_likeness(game, state, t.frame): t for t in reversed(triggers)}.values())[::-1]
    if not game.interest.sees_order_of_stack():
        nexts, level = nexts[:1], level or Draft(state).next_timestamp()
    moves = []
    for trigger in nexts:
        rest = list(triggers)
        rest.remove(trigger)
        aiming = within(trigger.frame, task(_aim_trigger, level))
        moves.append(Move(state, (*aiming, task(_sort_level, level), task(_stack_share, tuple(rest), level))))
    return either(moves, triggers[0].frame.members("you")[0])


def _sort_level(game: Game, state: State, level: int | None) -> Fork:
    """Like triggers with the same targets are then one state, whichever of them has which."""
    things = [thing for thing in state.board.inside("stack") if thing.timestamp == level]
    draft = Draft(state)
    if not state.waiting:  # A new trigger may speak of one of them.
        for place, thing in zip(things, sorted(things, key=lambda thing: str(thing.frame)), strict=True):
            draft.put(thing._replace(id=place.id))
    return go(draft.done())


def _likeness(game: Game, state: State, frame: Frame) -> object:
    """Triggers that differ only in which of some like objects they speak of are interchangeable."""

    singled_out = game.view(state).remember(_singled_out)

    def like(member: Term) -> object:
        thing = state.board.things.get(member) if isinstance(member, int) else None
        if not thing or thing.label or ("token" not in thing.marks and member not in frame.members("self")):
            return member
        return thing._replace(id=0, origin=0, timestamp=0) if member not in singled_out else member

    return frame._replace(refs=tuple((ref, like(member)) for ref, member in frame.refs), followed=())


def _singled_out(view: View) -> set[Term]:
    """The objects that an attachment, a lasting effect or a target points at."""
    marks = (mark[-1] for thing in view.things for mark in thing.marks if isinstance(mark, tuple))
    refs = (pair for thing in view.things if thing.frame for pair in thing.frame.refs)
    return {*marks, *(value for ref, value in refs if ref == "locked" or head(ref) == "target")}


def _aim_trigger(game: Game, state: State, level: int | None) -> Fork:
    player = state.frame.members("you")[0]
    if not (moves := targeting.choices(game, state, None)):
        return go(state, notes=(Note("removed", state, state.frame.card, "603.3d", "this", player),))
    return either((move._replace(tasks=(task(put_ability, level), task(targeting.announce))) for move in moves), player)


def resolve_top(game: Game, state: State) -> Fork:
    stack = state.board.inside("stack")
    if not stack:
        return refuse(state, "608.1", "empty_stack")
    level = [(thing.id, thing.frame) for thing in stack if thing.timestamp == stack[-1].timestamp and thing.frame]
    tops = {_likeness(game, state, frame): (top, frame) for top, frame in level}
    moves = (Move(state, within(frame, task(_resolve, top))) for top, frame in tops.values())
    return either(moves, stack[-1].controller)


def _resolve(game: Game, state: State, top: int) -> Fork:
    frame = state.frame
    atoms = [("resolving", top), *targeting.aim_atoms(frame)]
    if isinstance(frame.script, tuple) and frame.script[0] == "intervening":
        atoms.append(("intervening", frame.script[1]))
    model = game.ask("play/resolution.lp", state, atoms, ("rule", "unread"))[0]
    finish = [task(do, effect) for effect in model.column("finally")]
    if "fails" in model:
        return go(state, *finish, notes=(Note("fizzles", state, frame.card, unquote(model.column("fails")[0])),))
    refs = tuple(pair for pair in frame.refs if head(pair[0]) != "target" or (pair[0][1], pair[1]) in model["keeps"])
    entering = events.propose(Amounts(state, model).events(model["emit"], frozenset()))
    note = Note("resolves", state, frame.card, "608.2", "this")
    return go(state.with_frame(frame._replace(refs=refs)), *entering, task(run_script), *finish, notes=(note,))
