"""Follows the instructions of a resolving spell or ability. encodings/effects.lp says what each one means."""

from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine import costs, events, selection
from pyrules.engine.changes import carry_out
from pyrules.engine.tasks import Fork, Move, Note, do, either, go, task
from pyrules.errors import LimitError
from pyrules.game.arithmetic import Amounts
from pyrules.game.board_facts import capped, frame_atoms
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.lasting import leave_in_force
from pyrules.game.state import State
from pyrules.solver.facts import words_of
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Term, head, substitute

_BANNABLE = ("counter", "enter", "attach", "may", "choose")


def follow(game: Game, state: State, effect: Any) -> Fork:
    """The order of instructions is kept here. Everything else is asked."""
    if any("won" in seat.marks for seat in state.seats):  # CR 104.1
        return go(state)
    match effect:
        case "nothing":
            return go(state)
        case ("seq", first, second):
            return go(state, task(do, first), task(do, second))
        case ("target" | "intervening", *_, inner):
            return follow(game, state, inner)
        case ("apply", ref, change, duration) if ref != "affected" and "affected" in words_of(change):
            # Each object has numbers of its own to fix.
            return follow(game, state, ("for_each", "affected", ref, ("apply", "affected", change, duration)))
        case ("forget", ref):
            return go(state.with_frame(state.frame.binding(ref, ())))
        case ("aside", inner):  # It leaves no result of its own.
            return go(state, task(do, inner), task(_restore_result, tuple(state.frame.members("result"))))
        case ("on_behalf", inner):  # Its result is that of the effect whose event was replaced.
            return go(state, task(do, inner), task(_hand_back_result))
        case ("pay", cost):
            payer = (state.frame.members("payer") or state.frame.members("you"))[0]
            return go(state, *costs.pay(cost, payer, "other", with_abilities=True))
    may_be_banned = head(effect) in _BANNABLE or (head(effect) == "pick" and effect[4] == "picker")
    abilities = ("rule", "unread") if may_be_banned else ()
    models = game.ask("effects.lp", state, [("do", effect), *frame_atoms("this", state.frame)], abilities)
    deciders = [player for model in models[:1] for player in model.column("decider")]
    return either(
        (_result(game, state, effect, model, len(models) > 1) for model in models), next(iter(deciders), None)
    )


def _restore_result(game: Game, state: State, result: tuple[Term, ...]) -> Fork:
    return go(state.with_frame(state.frame.binding("result", result)))


def _hand_back_result(game: Game, state: State) -> Fork:
    *outer, cause, own = state.frames
    if cause.refs:
        cause = cause.binding("result", [*cause.members("result"), *own.members("result")])
        cause = cause._replace(followed=cause.followed + own.followed)
    return go(state._replace(frames=(*outer, cause, own)))


def _result(game: Game, state: State, effect: Any, model: AnswerSet, is_choice: bool) -> Move:
    amounts = Amounts(state, model, that=state.frame.that)
    changed = carry_out(game, state, [amounts])
    draft = Draft(changed.state)
    picked = selection.taken(draft, model).get("picked", [])
    frame = draft.frames[-1]
    frame = frame._replace(refs=frame.refs + tuple(("picked", member) for member in picked))
    for ref in (*model.column("forgets"), *model.column("binds")):
        frame = frame.binding(ref, [value for name, value in model["binds"] if name == ref])
    draft.frames[-1] = frame
    for ability, duration, uses in model["lasting"]:
        fixed: dict[Term, Term] = {quantity: capped(amounts.of(quantity)) for quantity in model.column("fixes")}
        fixed |= {ref: ("given", player) for ref, player in model["fixes_player"]}
        points = amounts.of(uses[1]) if head(uses) == "points" else 0
        kept = (pair for pair in frame.binding("locked", ()).refs if pair[1:] not in model["loses_track"])
        remembering = frame._replace(refs=(*kept, *model["remembers"]))
        leave_in_force(draft, remembering, _with_fixed(ability, fixed), duration, uses == "once", points)
    tasks = [*changed.tasks, *events.propose(amounts.events(model["emit"], frame.applied))]
    tasks += [task(do, following) for following in model.column("then")]
    if "in_turn" in model:
        members = tuple(member for _, member in sorted(model["in_turn"], key=lambda row: row[0]))
        loop = _Loop(effect[1], members, effect[3], tuple(frame.members("result")))
        tasks.append(task(_for_all if "at_once" in model else _for_each, loop))
    chooser = next(iter(model.column("decider")), None)
    notes = (Note("picked", state, tuple(picked), "101.4", "this", chooser),) if head(effect) == "pick_one" else ()
    if is_choice and model["then"] and head(effect) != "name":
        notes = (Note("decided", state, (effect, model.column("then")[0]), "608.2d", "this", chooser),)
    return Move(draft.done(), tuple(tasks), notes)


def _with_fixed(change: Any, fixed: dict[Term, Term]) -> Any:
    """Only the effect's own quantities are fixed, not those in an ability that it grants."""
    if head(change) in ("static", "and"):
        return (change[0], *(_with_fixed(part, fixed) for part in change[1:]))
    return substitute(change, fixed) if head(change) in ("boost", "set_power", "set_toughness", "control") else change


class _Loop(NamedTuple):
    """Every round starts from the `earlier` result. If any has a result of its own, all those are the loop's."""

    ref: Term
    members: tuple[Term, ...]
    effect: Term
    earlier: tuple[Term, ...]
    gathered: tuple[Term, ...] | None = None


def _for_each(game: Game, state: State, loop: _Loop) -> Fork:
    if (result := tuple(state.frame.members("result"))) != loop.earlier:
        loop = loop._replace(gathered=(*(loop.gathered or ()), *result))
    if not (members := loop.members):
        return go(state if loop.gathered is None else state.with_frame(state.frame.binding("result", loop.gathered)))
    draft = Draft(state)
    first, *others = _first_alone(draft, members)
    draft.frames[-1] = draft.frames[-1].binding("result", loop.earlier).binding(loop.ref, [first])
    return go(draft.done(), task(do, loop.effect), task(_for_each, loop._replace(members=tuple(others))))


def _for_all(game: Game, state: State, loop: _Loop) -> Fork:
    """The events for all the members are one moment."""
    draft, members, singles = Draft(state), loop.members, []
    while members:
        members = _first_alone(draft, members)
        singles.append(members[0])
        members = members[1:]
    state, proposed, after = draft.done(), [], draft.frames[-1]
    for member in singles:
        own = state.with_frame(state.frame.binding(loop.ref, [member]))
        model = game.ask("effects.lp", own, [("do", loop.effect), *frame_atoms("this", own.frame)])[0]
        proposed += Amounts(own, model, that=own.frame.that).events(model["emit"], own.frame.applied)
        if "forgets" in model:
            after = state.frame.binding("result", ())
    return go(state.with_frame(after), *events.propose(events.joined(proposed)))


def _first_alone(draft: Draft, members: tuple[Term, ...]) -> tuple[Term, ...]:
    """Sets one apart if the first is a count of like objects."""
    first = members[0]
    if not isinstance(first, int) or first not in draft.things or draft.things[first].copies == 1:
        return members
    if draft.things[first].copies > limits.STACK:
        raise LimitError(f"An effect treats more than {limits.STACK} like tokens one by one, the limit.")
    return (first, draft.split(first, 1), *members[1:])
