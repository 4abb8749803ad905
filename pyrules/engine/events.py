"""Walks the events of one moment through their replacement effects (CR 616.1), and then lets them happen."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine import shortcut, simultaneous, triggers
from pyrules.engine.changes import carry_out
from pyrules.engine.replacement import (
    Effect,
    Option,
    Step,
    amounts_for,
    applicable,
    effect_name,
    frame_of,
    look,
    replaced,
    view_for,
)
from pyrules.engine.tasks import (
    Agenda,
    Contest,
    Fork,
    Label,
    Move,
    Note,
    Task,
    do,
    either,
    go,
    run_script,
    task,
    within,
)
from pyrules.errors import LimitError
from pyrules.game.arithmetic import Amounts, too_large
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State, tallied
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head


class Rider(NamedTuple):
    """What a replacement effect does besides. `last` ones wait until the events have happened."""

    frame: Frame
    last: bool


class Moment(NamedTuple):
    """Simultaneous events. `shields` prevented less than they could, and so must be used up by the end.

    `preferred` has (for whom or what, the effect chosen, an effect passed over), which binds the events still pending.
    """

    pending: tuple[Event, ...]
    settled: tuple[Event, ...] = ()
    riders: tuple[Rider, ...] = ()
    shields: frozenset[int] = frozenset()
    preferred: frozenset[tuple[Term, Term, Term]] = frozenset()

    def with_first(self, event: Event) -> "Moment":
        return Moment((event, *self.pending[1:]), *self[1:])


def propose(events: Iterable[Event]) -> Agenda:
    return (Task(_begin, (pending,)),) if (pending := tuple(events)) else ()


def _begin(game: Game, state: State, events: tuple[Event, ...]) -> Fork:
    if len(events) > 1:
        events = tuple(sorted(events, key=lambda event: look(game, state, event).model.column("precedence")))
    return go(state, task(_advance, Moment(events)), notes=tuple([Note("event", state, event) for event in events]))


def _advance(game: Game, state: State, moment: Moment) -> Fork:
    """Settles events until one has an effect to apply."""
    notes: tuple[Note, ...] = ()
    while moment.pending:
        event = moment.pending[0]
        if event.parts:
            step = look(game, state, event)
            if any(key in step.barred for key, _ in event.parts):
                notes += (Note("barred", state, event, context=step.model["barred"][0][1]),)
                kept = (
                    () if "unit" in step.barred else tuple(part for part in event.parts if part[0] not in step.barred)
                )
                moment = moment.with_first(event._replace(parts=kept))
                continue
            effects = _still_open(moment, step, applicable(state, step, event)) if step.effects else []
            if (crowd := _crowd(state, step, effects)) is not None:
                return _single_out(state, moment, crowd)
            if effects and notes:
                return go(state, task(_advance, moment), notes=notes)
            if effects:
                return _contest(game, state, moment, step, effects)
        moment = Moment(moment.pending[1:], moment.settled + (event,) * bool(event.parts), *moment[2:])
    if inner := _contained(game, state, moment):
        return go(state, task(_advance, inner), notes=notes)
    if any(state.tally(shield, "points") for shield in moment.shields):
        return Fork(())
    if not moment.riders and not notes:
        return _happen(game, state, moment.settled)
    first = [t for rider in moment.riders if not rider.last for t in within(rider.frame, task(run_script))]
    last = tuple(rider.frame for rider in moment.riders if rider.last)
    return go(state, *first, task(_happen, moment.settled, last, state if first else None), notes=notes)


def _rivalries(step: Step, effects: list[Effect]) -> set[tuple[Term, Term, Term]]:
    """The pairs of effects between which one choice settles all the damage of the moment (CR 120.4, 616.1)."""
    present = {effect.id for effect in effects}
    rows = [row for row in step.model["sweeps"] if row[0] in present]
    return {(scope, one, other) for one, scope in rows for other, same in rows if same == scope and one != other}


def _still_open(moment: Moment, step: Step, effects: list[Effect]) -> list[Effect]:
    if not moment.preferred:
        return effects
    passed_over = {other for _, _, other in moment.preferred & _rivalries(step, effects)}
    # Choices among different pairs can form a circle, which binds nothing.
    return [effect for effect in effects if effect.id not in passed_over] or effects


def _contained(game: Game, state: State, moment: Moment) -> Moment | None:
    """CR 616.1g: an event that only holds others gives way to them, so that they stay simultaneous with the rest."""
    if not moment.riders and len({event.term[0] for event in moment.settled}) < 2:
        return None
    models = [look(game, state, event).model for event in moment.settled]
    pairs = list(zip(moment.settled, models, strict=True))
    inner = [e for outer, m in pairs if "container" in m for e in Amounts(state, m).events(m["follows"], outer.applied)]
    rest = tuple(event for event, model in pairs if "container" not in model)
    return Moment(tuple(inner), rest, *moment[2:]) if inner else None


def _crowd(state: State, step: Step, effects: list[Effect]) -> int | None:
    """A count of like tokens that cannot all go through this event as one."""
    if "single_out" in step.model:
        crowd: int = step.model.column("single_out")[0]
        return crowd
    options = [option for effect in effects for option in effect.options]
    if len({(o.becomes, o.takes, o.gives) for o in options}) > 1 or any(option.riders for option in options):
        return next((o for o in step.model.column("affected") if state.tally(o, "copies") > 1), None)
    return None


def _single_out(state: State, moment: Moment, crowd: int) -> Fork:
    if state.board[crowd].copies > limits.STACK:
        raise LimitError(f"More than {limits.STACK} like tokens would each need a choice of their own, the limit.")
    draft = Draft(state)
    rest = draft.split(crowd, 1)

    def with_rest(events: tuple[Event, ...]) -> tuple[Event, ...]:
        others = (e._replace(term=tuple(rest if a == crowd else a for a in e.term)) for e in events if crowd in e.term)
        return (*events, *others)

    return go(
        draft.done(),
        task(_advance, moment._replace(pending=with_rest(moment.pending), settled=with_rest(moment.settled))),
    )


def _contest(game: Game, state: State, moment: Moment, step: Step, effects: list[Effect]) -> Fork:
    event, view = moment.pending[0], view_for(game, state, moment.pending[0])
    present = {effect.id for effect in effects}
    kinds: dict[Term, list[Effect]] = {}
    held_back = []
    for effect in effects:
        _, holder, index = effect.id
        if present.intersection(effect.after):
            held_back.append(effect_name(view, effect.id))
        else:
            kinds.setdefault((holder if holder in event.term else -view.first_twin[holder], index), []).append(effect)
    labels: list[Label] = []
    moves: list[Move] = []
    quick = len(effects) > 1 and shortcut.only_changes_amount(step, event)
    rivalries = _rivalries(step, effects) if len(moment.pending) > 1 and not quick else ()
    for key, (effect, *twins) in kinds.items():
        chosen = moment._replace(preferred=moment.preferred.union(row for row in rivalries if row[1] == effect.id))
        labels.append(label := Label(key, (effect_name(view, effect.id),), len(twins) + 1))
        if len(effect.options) == 1 and not effect.options[0].shield:
            moves += _applied(game, state, chosen, step, effect, effect.options[0], label)
        else:
            moves.append(Move(state, (task(_choose_option, chosen, effect.id, label),)))
    if sum(label.copies for label in labels) > 1:
        choosing = Note("chooses", state, player=step.chooser)
        moves = [move._replace(notes=(*move.notes, choosing)) for move in moves]
    contest = Contest(
        Note("event", state, event),
        tuple(labels),
        tuple(held_back),
        partial(_shortcut, game, state, moment, step) if quick else None,
    )
    return Fork(tuple(moves), step.chooser, None, contest)


def _choose_option(game: Game, state: State, moment: Moment, effect_id: Term, label: Label) -> Fork:
    step = look(game, state, moment.pending[0])
    effect = next(effect for effect in step.effects if effect.id == effect_id)
    moves = [move for option in effect.options for move in _applied(game, state, moment, step, effect, option, label)]
    return either(moves, step.chooser if effect.options[0].shield else effect.decider)


def _applied(
    game: Game, state: State, moment: Moment, step: Step, effect: Effect, option: Option, label: Label
) -> Iterator[Move]:
    event = moment.pending[0]
    amounts = amounts_for(state, step, effect, event)
    after = replaced(state, step, effect, option, event)
    for shielded in _shares(state, moment, option):
        new_state, shields = state, moment.shields
        if option.shield:
            draft = Draft(state)
            draft.add(option.shield, "points", -shielded)
            new_state = draft.done()
            after = after._replace(parts=tallied({"unit": amounts.that - shielded}))
            shields |= {option.shield} if after.parts else set()
        riders = moment.riders
        for script, amount in option.riders:
            frame = frame_of(state, view_for(game, state, event), effect.id, step.model["rider_role"])
            that = shielded if option.shield else amounts.of(amount)
            frame = frame._replace(script=script, that=that, applied=frozenset() if option.afresh else after.applied)
            last = "riders_last" in step.model or (script,) in step.model["waits"]
            riders = _with_rider(riders, Rider(frame, last), option)
        if (effect.id,) in step.model["one_source"]:
            simultaneous.report_second_source(game, state, effect.id, [rider.frame for rider in riders])
        following = Moment((after, *moment.pending[1:]), moment.settled, riders, shields, moment.preferred)
        replacing = (event, after, bool(option.riders))
        note = Note("declined" if option.declines else "effect", state, replacing, "616.1", effect.id)
        yield Move(new_state, (task(_advance, following),), (note,), None if option.declines else label)


def _with_rider(riders: tuple[Rider, ...], new: Rider, option: Option) -> tuple[Rider, ...]:
    """CR 615.5: what one effect prevents at one moment is one amount, however many sources or recipients there are."""
    words = words_of(new.frame.script) | {"self"}

    def gist(frame: Frame) -> object:
        return frame.script, [pair for pair in frame.refs if head(pair[0]) in words]

    if option.once_for_all or (option.afresh and "that" in words):
        for index, (frame, last) in enumerate(riders):
            if gist(frame) == gist(new.frame):
                summed = Rider(frame._replace(that=frame.that + new.frame.that), last)
                return (*riders[:index], summed, *riders[index + 1 :])
    return (*riders, new)


def _shares(state: State, moment: Moment, option: Option) -> Iterable[int]:
    """How much of this damage a shield may prevent (CR 615.7)."""
    if not option.shield:
        return [0]
    most = min(state.tally(option.shield, "points"), moment.pending[0].parts[0][1])
    if len(moment.pending) == 1:
        return [most]
    if most > limits.OUTCOMES:
        raise too_large()
    return range(most + 1)


def _shortcut(game: Game, state: State, moment: Moment, step: Step) -> tuple[Move, ...]:
    event, view = moment.pending[0], view_for(game, state, moment.pending[0])
    names = {effect.id: effect_name(view, effect.id) for effect in step.effects}
    applied = event.applied.union(names)
    moves = []
    for ending in shortcut.endings(game, state, step, event):
        after = Event(event.term, tallied({event.parts[0][0]: ending.amount}), applied)
        label = Label(ending.amount, tuple([names[effect.id] for effect in ending.example]), ending.orders)
        note = Note("effects", state, (event, ending.example), "616.1", None, step.chooser)
        following = Moment(moment.pending[1:], moment.settled + (after,) * bool(after.parts), *moment[2:])
        moves.append(Move(state, (Task(_advance, (following,)),), (note,), label))
    return tuple(moves)


def _happen(
    game: Game, state: State, events: tuple[Event, ...], riders: tuple[Frame, ...] = (), before: State | None = None
) -> Fork:
    """Nothing more applies, so the events happen, and then what follows from them.

    If some riders went first, `before` is the state without them. What they moved leaves along with the rest.
    """
    taken = simultaneous.taken_away(before, state) if before and events else {}
    simultaneous.report_two_places(game, state, events, taken)
    events = tuple(event for event in events if _still_there(state, event))
    sources = [
        Amounts(state, look(game, state, event).model, "this", sum([n for _, n in event.parts]), event.parts)
        for event in events
    ]
    changed = carry_out(game, state, sources, [e.term[1] for e in events if e.applied and _is_diverted(state, e)])
    entered = [changed.moved[event.term[1]] for event in events if event.term[0] == "enter"]
    simultaneous.report_timestamps(game, changed.state, entered)
    looking_back = before if before and taken else state
    followed = tuple(changed.moved.items())
    riding = [step for frame in riders for step in within(frame._replace(followed=followed), task(run_script))]
    # CR 603.6b: triggers see a permanent with what it "enters as".
    tasks, riding = ([*changed.tasks, *riding], []) if entered else (changed.tasks[:], riding)
    tasks += [*triggers.notice(game, changed.state, events, taken | changed.moved, looking_back)]
    results: dict[bool, list[Event]] = {True: [], False: []}
    for event, amounts in zip(events, sources, strict=True):
        for result in amounts.events(amounts.model["follows"], event.applied):
            results[(result.term,) in amounts.model["follows_first"]].append(result)
        tasks += [task(_repeat, Event(t, applied=event.applied), amounts.that) for t in amounts.model.column("repeats")]
    tasks += [
        task(do, effect) for effect in dict.fromkeys(e for source in sources for e in source.model.column("then"))
    ]
    tasks += [*propose(joined(results[True])), *propose(joined(results[False]) + changed.entering)]
    return go(changed.state, *tasks, *riding, notes=(Note("happens", state, events),))


def _is_diverted(state: State, event: Event) -> bool:
    """CR 614.14: what another card's replacement effect exiles is not exiled with the resolving effect's source."""
    effects: list[Any] = [*(event.applied - state.frame.applied)] if event.term[0] == "move" else []
    return any(holder not in state.frame.members("self") and index != "commander" for _, holder, index in effects)


def _still_there(state: State, event: Event) -> bool:
    """A rider may have taken away the object that the event was to move."""
    if event.term[0] not in ("move", "enter"):
        return True
    return (thing := state.board.things.get(event.term[1])) is not None and thing.zone != "gone"


def joined(events: list[Event]) -> list[Event]:
    """CR 120.4c: like results of one moment are one event."""
    if len(events) < 2:
        return events
    merged: dict[Term, Event] = {}
    for event in events:
        if other := merged.get(event.term):
            parts = {
                key: dict(other.parts).get(key, 0) + dict(event.parts).get(key, 0)
                for key, _ in other.parts + event.parts
            }
            event = Event(event.term, tallied(parts), other.applied | event.applied)
        merged[event.term] = event
    return list(merged.values())


def _repeat(game: Game, state: State, event: Event, times: int) -> Fork:
    if not times:
        return go(state)
    # From an empty library, with nothing to replace it, every further draw fails alike.
    if not state.tally(event.term[1], "library") and not applicable(state, look(game, state, event), event):
        return go(state, *propose([event._replace(parts=(("unit", times),))]))
    return go(state, *propose([event]), task(_repeat, event, times - 1))
