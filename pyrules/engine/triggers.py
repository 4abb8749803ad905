"""Notices triggered abilities (encodings/triggers.lp). They wait in the state until stack.py takes them."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine.replacement import event_atoms, frame_of
from pyrules.engine.tasks import Agenda, Fork, go, run_script, task, within
from pyrules.errors import LimitError
from pyrules.game import zones
from pyrules.game.arithmetic import Amounts
from pyrules.game.board_facts import ability_facts
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State, Trigger
from pyrules.game.view import View
from pyrules.solver.facts import Facts, words_of
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term, head

_KINDS = ("triggered", "rule", "unread")


def notice(
    game: Game,
    state: State,
    events: tuple[Event, ...],
    moved: dict[int, int] | None = None,
    before: State | None = None,
) -> Agenda:
    """The task that looks for triggers, if any object has one. `before` is the state before objects moved."""
    view = game.view(state)
    if not (moved or view.ability_facts(("triggered",)) or view.doubts):
        return ()
    return (task(_notice, events, tuple((moved or {}).items()), before if moved else None),)


class _Firing(NamedTuple):
    """One ability triggering on one event."""

    effect: Any
    trigger: Trigger
    times: int
    event: Event
    model: AnswerSet

    def is_(self, predicate: str) -> bool:
        return (self.effect,) in self.model[predicate]

    @property
    def occurrence(self) -> Any:
        """Firings with the same occurrence are one (CR 603.2c)."""
        if self.is_("last_time") or (self.is_("batched") and self.event.term[0] != "begin"):
            return self.effect
        if (party := _summed_for(self.model, self.effect)) or self.is_("batched"):
            return (self.effect, party, self.trigger.frame._replace(that=0))
        return (self.effect, self.event, id(self))


def _summed_for(model: AnswerSet, effect: Any) -> Any:
    return next((party for owner, party in model["summed"] if owner == effect), None)


def _notice(
    game: Game, state: State, events: tuple[Event, ...], moved: tuple[tuple[int, int], ...], before: State | None
) -> Fork:
    occurrences: dict[Any, list[_Firing]] = {}
    for firing in list(_firings(game, state, events, moved, before)):
        occurrences.setdefault(firing.occurrence, []).append(firing)
    draft, waiting = Draft(state), list(state.waiting)
    singles: dict[int, list[int]] = {}
    for first, *others in occurrences.values():
        holder, frame = first.effect[1], first.trigger.frame
        trigger = first.trigger._replace(
            frame=frame._replace(that=frame.that + sum(f.trigger.frame.that for f in others))
        )
        if first.is_("last_time"):
            draft.remove(holder)
        else:
            draft.remark(holder, [mark for owner, mark in first.model["noted"] if owner == first.effect])
        times = 1 if first.is_("batched") or first.is_("last_time") else first.times
        times *= (1 + first.model.column("again").count(first.effect)) * state.tally(holder, "copies")
        is_chapter = "Saga" in state.board[holder].face.subtypes  # It keeps its Saga alive (CR 714.4).
        if trigger.immediate or is_chapter or game.interest.sees_stack(state):
            if len(waiting) + times > limits.STACK:
                raise LimitError(f"More than {limits.STACK} abilities trigger at once, the limit on the stack.")
            waiting += _one_for_each(draft, singles, trigger, times)
    return go(with_state_triggers(game, draft.done()._replace(waiting=tuple(waiting))))


def with_state_triggers(game: Game, state: State) -> State:
    """CR 603.8: even a state that lasts only for a moment of a resolution triggers them."""
    view = game.view(state)
    if abilities := view.remember(_sentinels):
        model = game.ask("state_triggers.lp", state, (), abilities)[0]
        for effect in model.column("raised"):
            trigger = Trigger(triggered_frame(state, view, effect, [("origin", effect)]), False)
            if game.interest.sees_stack(state) and trigger not in state.waiting:
                state = state._replace(waiting=state.waiting + (trigger,) * (1 + model.column("again").count(effect)))
    return state


def _sentinels(view: View) -> Facts:
    rows = [row for row in view.abilities("triggered") if head(row[2].term[3]) == "state"]
    return ability_facts(rows and rows + [row for row in view.abilities("rule") if "extra_trigger" in row[2].words])


def _one_for_each(draft: Draft, singles: dict[int, list[int]], trigger: Trigger, times: int) -> list[Trigger]:
    """Where a pile of like objects triggers once for each of them, each trigger speaks of its own."""

    def apart(pile: int, ids: Iterable[int] = ()) -> list[int]:
        if pile not in singles:
            singles[pile], unused = [pile], iter(ids)
            while draft.things[singles[pile][-1]].copies > 1:
                singles[pile].append(draft.split(singles[pile][-1], 1, next(unused, None)))
        return singles[pile]

    frames, words = [trigger.frame], words_of(trigger.frame.script)
    for pile in dict.fromkeys(value for ref, value in trigger.frame.refs if ref in words and isinstance(value, int)):
        if (copies := draft.state.tally(pile, "copies")) > 1 and times % copies == 0:
            now = dict(trigger.frame.followed).get(pile, pile)
            # Each stays a later generation of the same card. An id of its own would be free again once a token ceased.
            successors = apart(now, [old + now - pile for old in apart(pile)[1:]])
            swaps = [{pile: old, now: new} for old, new in zip(apart(pile), successors, strict=True)]
            frames = [_with_objects(frame, swap) for frame in frames for swap in swaps]
            times //= copies
    return [trigger._replace(frame=frame) for frame in frames] * times


def _with_objects(frame: Frame, swap: dict[int, int]) -> Frame:
    refs = tuple((ref, swap.get(value, value)) for ref, value in frame.refs)
    return frame._replace(refs=refs, followed=tuple((swap.get(a, a), swap.get(b, b)) for a, b in frame.followed))


def _firings(
    game: Game, state: State, events: tuple[Event, ...], moved: tuple[tuple[int, int], ...], before: State | None
) -> Iterator[_Firing]:
    view, successor = game.view(state), dict(moved)
    gone = [old for old in successor if old in view.traits]
    lost = [(old, i, a) for old in gone for i, a in view.traits[old].abilities if a.term[0] in _KINDS]
    abilities = ability_facts([*view.abilities(*_KINDS), *lost]) if lost else view.ability_facts(_KINDS)
    moment = [*(("just_moved", old) for old in gone), *(("just_arrived", new) for new in successor.values())]
    for index, event in enumerate(events):
        known, earlier, resized = abilities, view, []
        if before and event.term[0] == "move":  # CR 603.10a: the abilities that existed just before.
            earlier = game.view(before)
            arrived = [row for row in view.abilities(*_KINDS) if row[0] not in earlier.traits]
            known = ability_facts([*earlier.abilities(*_KINDS), *arrived])
            resized = _resized(earlier, view)
        if event.term[0] == "enter":
            event = event._replace(term=("enter", successor[event.term[1]], *event.term[2:]))
        model = game.ask("triggers.lp", state, [*event_atoms(game, state, event), *moment, *resized], known)[0]
        if game.interest.sees_stack(state):
            game.report(state, view, model.column("pending"))
        for effect in dict.fromkeys(model.column("fires")):
            that = sum(amount for key, amount in event.parts if (effect, key) in model["fires"])
            later = events[index + 1 :] if (effect,) in model["counts_later"] else ()
            besides = sum(other.parts[0][1] for other in later if other.term[:2] == event.term[:2])
            amounts = Amounts(state, model, effect, that + besides, event.parts)
            if all(amounts.holds(guard) for owner, guard in model["guard"] if owner == effect):
                times = next(map(amounts.of, model.column("occurrences")), 1)
                if head(_summed_for(model, effect) or "") == "source":  # The recipients may be a pile.
                    that, times = that * times, 1
                # CR 400.7e: it finds only what moved in the event that it triggered on.
                own = moved if (effect,) in model["batched"] else tuple(p for p in moved if p[0] in event.term)
                trigger = Trigger(
                    _frame(state, earlier if effect[1] in earlier.traits else view, model, effect, that, own),
                    (effect,) in model["immediate"],
                )
                yield _Firing(effect, trigger, times, event, model)


def _resized(earlier: View, view: View) -> list[Compound]:
    """The objects whose size the event changed, if an effect on triggers could ask."""
    if not any(ability.words >= {"extra_trigger", "stat"} for _, _, ability in earlier.abilities("rule")):
        return []
    sizes = ((o, earlier.sized(o), view.sized(o)) for o in earlier.traits if o in view.traits)
    return [("resized", o) for o, old, new in sizes if (old.power, old.toughness) != (new.power, new.toughness)]


def _frame(state: State, view: View, model: AnswerSet, effect: Any, that: int, moved: tuple[Any, ...]) -> Frame:
    """It keeps only what its text mentions, so that like triggers are equal."""
    recalled = [row[1:] for row in model["recalls"] if row[0] == effect]
    frame = triggered_frame(state, view, effect, [*model["binding"], *recalled])
    words = words_of(frame.script)
    own = ("fallen", frame.members("self")[0])
    refs = tuple(pair for pair in frame.refs if pair[0] in ("self", "you") or pair == own or words_of(pair[0]) <= words)
    followed = tuple(pair for pair in zones.in_public(state, moved) if any(pair[0] == value for _, value in refs))
    x = dict(model["inherits_x"]).get(effect, frame.x)
    return frame._replace(refs=refs, followed=followed, that=that if "that" in words else 0, x=x)


def triggered_frame(state: State, view: View, effect: Any, roles: list[Any]) -> Frame:
    ability = view.ability(effect)
    assert ability, "only an object's own abilities trigger"
    script: Term = ("intervening", ability.term[2], ability.term[4])
    return frame_of(state, view, effect, roles)._replace(script=script)


def resolve_immediate(game: Game, state: State) -> Fork:
    """CR 605.4a: triggered mana abilities resolve at once."""
    ready = [trigger for trigger in state.waiting if trigger.immediate]
    if not ready:
        return go(state)
    waiting = list(state.waiting)
    waiting.remove(ready[0])
    tasks = (*within(ready[0].frame, task(run_script)), task(resolve_immediate))
    return go(state._replace(waiting=tuple(waiting)), *tasks)
