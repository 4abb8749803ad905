"""Carries out the atoms of encodings/changes.lp."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from pyrules.cards.names import fold
from pyrules.engine import library
from pyrules.engine.tasks import Task, task
from pyrules.game import zones
from pyrules.game.arithmetic import Amounts
from pyrules.game.draft import Draft
from pyrules.game.faces import other_face, piles, token_face
from pyrules.game.game import Game
from pyrules.game.production import solve_production
from pyrules.game.state import Event, Frame, State, Thing
from pyrules.game.view import View
from pyrules.scenario.model import OFF_BATTLEFIELD
from pyrules.solver.facts import words_of
from pyrules.terms import Term, head


class Changed(NamedTuple):
    """The new state; the new id of each object that moved; tokens about to enter; and what is left to do."""

    state: State
    moved: dict[int, int]
    entering: list[Event]
    tasks: list[Task]


def carry_out(game: Game, state: State, sources: Iterable[Amounts], diverted: Collection[int] = ()) -> Changed:
    """All at once: every amount is read from the state before. Another card's effect chose where the `diverted` go."""
    changed = Changed(state, {}, [], [])
    if not (everything := [amounts for amounts in sources if amounts.model.has_any(_ALL)]):
        return changed
    draft = Draft(state)
    for amounts in everything:
        model = amounts.model
        for holder, key, amount in model["change"]:
            draft.add(holder, key, amounts.of(amount))
        for holder, fact in model["states"]:
            draft.add(holder, ("fact", fact), 0, even_zero=True)
        for holder, mark in model["unmark"]:
            draft.remark(holder, lost=[mark])
        for holder, mark in model["mark"]:
            if mark == "lost" and mark not in draft.seats[int(holder[1:])].marks:
                _keep_records(game, draft, holder)
            draft.remark(holder, gained=[mark])
            if head(mark) == "attached_to":  # CR 613.7e
                draft.edit(holder, timestamp=draft.next_timestamp())
        for holder, kind in model["stamps"]:
            draft.remark(holder, gained=[("stamped", draft.next_timestamp(), kind)])
    for amounts in everything:
        if amounts.model.has_any(_OF_OBJECTS):
            _move(game, draft, amounts, changed)
            _create(game, draft, amounts, changed)
            if any(where == "result" for _, _, where in amounts.model["top_cards"]):
                draft.frames[-1] = draft.frames[-1].binding("result", ())
    if changed.moved:
        results = [thing for amounts in everything for thing in amounts.model.column("result")]
        _follow(draft, changed.moved, results, diverted)
    return Changed(draft.done(), *changed[1:])


_OF_OBJECTS = frozenset({"moves", "ceases", "transforms", "top_cards", "shuffles", "creates"})
_OF_THE_LIVING = ("abilities", "control", "grants")
_ALL = _OF_OBJECTS | {"change", "mark", "unmark"}


def _move(game: Game, draft: Draft, amounts: Amounts, changed: Changed) -> None:
    state, model = amounts.state, amounts.model
    for old, place in model["moves"]:
        if old in changed.moved:
            continue
        if "ability" in state.board[old].marks:  # CR 701.6a: a countered ability goes nowhere.
            draft.remove(old)
            continue
        new = changed.moved[old] = _depart(game, draft, state, old, place)
        for _, controller, copy in model["arrives_as"]:
            draft.put(zones.as_entered(state, draft.things[new], controller, copy))
        draft.remark(new, gained=[mark for _, mark in model["arrives_with"]])
        for _, key, amount in model["carries"]:
            draft.add(new, key, amounts.of(amount))
        if (state.board[old].zone, place) == ("stack", "battlefield"):
            _keep_effects(draft, old, new)
            for exiled in [t.id for t in draft.things.values() if ("exiled_with", old) in t.marks]:  # CR 607.2q
                draft.remark(exiled, [("exiled_with", new)], [("exiled_with", old)])
        if place == "top" and game.interest.sees_timing:
            draft.remark(new, gained=[("arranged_by", library.arranger(state, old))])
        if place == "shuffled":
            changed.tasks.append(task(library.shuffle, draft.things[new].owner))
    for thing in model.column("ceases"):
        if thing in draft.things and _may_be_named(state, draft.things[thing]):
            draft.remove(_depart(game, draft, state, thing, "exile"))
        else:
            draft.remove(thing)
    for thing in model.column("transforms"):
        old, stack = draft.things[thing], state.board.inside("stack")
        if stack and thing in state.frame.members("self") and old.timestamp > stack[-1].timestamp:
            continue  # CR 701.27f: it has transformed since its ability was put on the stack.
        if other := other_face(old.card):
            face = other if old.face is old.card else old.face  # CR 712.9: a copy stays a copy.
            draft.edit(thing, face=face, card=other, timestamp=draft.next_timestamp())
    changed.tasks.extend(task(library.take_top, p, amounts.of(n), where) for p, n, where in model["top_cards"])
    changed.tasks.extend(task(library.shuffle, player) for player in model.column("shuffles"))
    changed.tasks[:] = dict.fromkeys(changed.tasks)


def _may_be_named(state: State, thing: Thing) -> bool:
    """Whether effects could still ask about an object that ceases to exist (CR 608.2h)."""
    if thing.zone in ("stack", "graveyard", "exile") and "ability" not in thing.marks:
        return "lost" in state.seat(thing.owner).marks
    return thing.zone == "battlefield"


def _depart(game: Game, draft: Draft, state: State, thing: int, place: str) -> int:
    view = game.view(state)
    return zones.move(draft, thing, place, view.sized(thing), [*_mana_of(game, state, thing), *_doubts(view, thing)])


def _doubts(view: View, thing: int) -> list[Term]:
    """Its last known information is no surer than what was known of it."""
    return [("doubted", *row[2:]) for row in view.doubts if row[1] == thing and head(row[2]) not in _OF_THE_LIVING]


def _keep_records(game: Game, draft: Draft, player: str) -> None:
    """CR 800.4i: what a player had just before losing, for encodings/text/departed.lp."""
    state = draft.state
    if sum("lost" not in seat.marks for seat in state.seats) <= 2:  # The game is over.
        return
    view = game.view(state)
    for thing in state.board:
        is_token = "token" in thing.marks
        is_there = thing.zone == "battlefield" or (thing.zone in OFF_BATTLEFIELD and not is_token)
        if is_there and player in (thing.owner, view.traits[thing.id].controller):
            marks = thing.marks.union([("record_of", thing.id), ("was_in", thing.zone)], _doubts(view, thing.id))
            record = thing._replace(id=draft.new_id(), zone="gone", origin=0, label=None, marks=marks, frame=None)
            draft.put(record._replace(last_known=view.sized(thing.id)))


def _keep_effects(draft: Draft, spell: int, permanent: int) -> None:
    """CR 400.7a, 400.7c: what changed a permanent spell, or its damage, goes on doing so for the permanent."""
    for effect in list(draft.things.values()):
        if effect.frame and effect.zone == "effect":
            script: Any = effect.frame.script
            sources = words_of(script[3][1]) if script[0] == "replace" and head(script[3]) == "damage" else ()
            kept = [ref for ref, value in effect.frame.refs if value == spell and head(ref) in ("locked", *sources)]
            refs = (*effect.frame.refs, *((ref, permanent) for ref in kept))
            draft.edit(effect.id, frame=effect.frame._replace(refs=refs))


def _mana_of(game: Game, state: State, thing: int) -> list[Term]:
    """What a permanent could produce is part of its last known information, if any text could ask."""
    asked = "could" in words_of(state.frame.script) or game.mentions(state, "could_produce")
    if not asked or state.board[thing].zone != "battlefield":
        return []
    view = game.view(state)
    model = solve_production(game.solver, state.board, view, game.surroundings(state), [thing])
    game.report(state, view, [caveat for _, caveat in model["flawed"]])
    return [("could_make", row[-1]) for row in model["result"] if row[0] == view.first_twin[thing]]


def _create(game: Game, draft: Draft, amounts: Amounts, changed: Changed) -> None:
    for player, token, amount, tapped in amounts.model["creates"]:
        face, count = token_face(amounts.state, token, game.defined_tokens), amounts.of(amount)
        for size in piles(face, count):
            thing = draft.create(face, "nowhere", player, copies=size, marks=frozenset({"token"}))
            changed.entering.append(Event(("enter", thing.id, player, tapped, "none", "none")))
        game.brought_in.update(map(fold, (face.name, *face.subtypes)))


def _is_linked(frame: Frame, source: Thing) -> bool:
    """CR 607.1: not if another object granted the ability, which then is on no line of the source's text."""
    printed = source.face.abilities
    is_own = frame.line or source.zone == "stack" or any(not a.line or "grant" in a.words for a in printed)
    return bool(is_own) and any("exiled_with" in ability.words for ability in printed)


def _follow(draft: Draft, moved: dict[int, int], results: list[int], diverted: Collection[int]) -> None:
    """CR 400.7j, 607.2a: the resolving effect can find what it moved, and its source is linked to what it exiled."""
    frame = draft.frames[-1]
    if not frame.refs:
        return
    followed = tuple((old, moved.get(new, new)) for old, new in frame.followed) + tuple(moved.items())
    draft.frames[-1] = frame._replace(followed=followed, refs=frame.refs + tuple(("result", old) for old in results))
    for source in frame.members("self"):
        if source in draft.things and _is_linked(frame, draft.things[source]):
            for old, new in moved.items():
                if draft.things[new].zone == "exile" and old not in diverted:
                    draft.remark(new, gained=[("exiled_with", source)])
