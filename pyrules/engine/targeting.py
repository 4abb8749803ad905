"""Chooses modes and targets (CR 601.2b, 601.2c) for the spell or ability in the current frame."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import Any

from pyrules.engine import selection, triggers
from pyrules.engine.tasks import Fork, Move, Note, either, go, refuse
from pyrules.game.board_facts import frame_atoms
from pyrules.game.draft import Draft
from pyrules.game.game import Game
from pyrules.game.state import Event, Frame, State
from pyrules.terms import Compound, Term, head, join, split, subterms

# For each target that a step names, the objects or players that the name could mean.
Wanted = tuple[tuple[Term, ...], ...]


def slots(script: Term) -> list[Compound]:
    """The targets that a script declares, as (N, Min, Max, Ref). Granted and delayed abilities declare their own."""
    match script:
        case ("target", number, least, most, ref, inner):
            return [(number, least, most, ref), *slots(inner)]
        case ("intervening", _, inner):
            return slots(inner)
        case ("seq", first, second):
            return slots(first) + slots(second)
    return []


def aim_atoms(frame: Frame) -> list[Compound]:
    atoms = [("slot", *slot) for slot in slots(frame.script)]
    atoms += [("aimer", source) for source in frame.members("self")]
    return [*atoms, ("actor", frame.members("you")[0]), *frame_atoms("this", frame)]


def _with_modes(script: Any) -> Iterator[Term]:
    match script:
        case ("modal", int(least), most, modes):
            options = split("or", modes)
            for size in range(least, (most if isinstance(most, int) else len(options)) + 1):
                yield from (join("seq", chosen, "nothing") for chosen in combinations(options, size))
        case ("intervening" | "target", *_, inner):
            yield from ((*script[:-1], chosen) for chosen in _with_modes(inner))
        case ("seq", first, second):
            yield from (("seq", one, other) for one in _with_modes(first) for other in _with_modes(second))
        case _:
            yield script


def choose(game: Game, state: State, wanted: Wanted | None) -> Fork:
    moves = choices(game, state, wanted)
    if not moves:
        return refuse(state, "601.2c", "illegal_target" if wanted else "no_target", state.frame.card)
    return either(moves, state.frame.members("you")[0])


def choices(game: Game, state: State, wanted: Wanted | None) -> list[Move]:
    if ("unread", "target") in subterms(state.frame.script):
        game.report(state, game.view(state), [("unread", "this", "target")])
        wanted = None
    modes = [state.with_frame(state.frame._replace(script=script)) for script in _with_modes(state.frame.script)]
    moves = [move for mode in modes for move in _targeted(game, mode, wanted, True)]
    # A step may name the first targets and leave the rest open.
    return moves or [move for mode in modes if wanted for move in _targeted(game, mode, wanted, False)]


def _targeted(game: Game, state: State, wanted: Wanted | None, complete: bool) -> Iterator[Move]:
    declared = slots(state.frame.script)
    if not declared:
        yield from [] if wanted else [Move(state)]
        return
    atoms = aim_atoms(state.frame)
    if wanted is not None and complete:
        atoms += [("named", member) for members in wanted or ((0,),) for member in members]
    for model in game.ask("play/choose_targets.lp", state, atoms, ("rule", "unread")):
        listed = [
            member
            for slot in declared
            for number, member, n in model["take"]
            if number == slot[0]
            for _ in range(n if n != "all" else state.tally(member, "copies"))
        ]
        if "short" in model or (wanted is not None and not _fits(listed, wanted, complete, len(declared))):
            continue
        draft = Draft(state)
        for number, members in selection.taken(draft, model).items():
            draft.frames[-1] = draft.frames[-1].binding(("target", number), members)
        yield Move(
            draft.done(), (), (Note("targets", state, tuple(listed), "601.2c", "this", state.frame.members("you")[0]),)
        )


def _fits(listed: list[Term], wanted: Wanted, complete: bool, slot_count: int) -> bool:
    if len(listed) < len(wanted) or (complete and len(listed) > len(wanted)):
        return False
    orders = permutations(listed) if slot_count == 1 and len(listed) < 8 else [listed]
    return any(all(member in members for member, members in zip(order, wanted, strict=False)) for order in orders)


def announce(game: Game, state: State, *done: Compound) -> Fork:
    """Lets abilities trigger on what was just cast or activated, and on its targets."""
    (player,), source = state.frame.members("you"), state.board.inside("stack")[-1].id
    targets = dict.fromkeys(value for ref, value in state.frame.refs if head(ref) == "target")
    happened = (*done, *(("targeted", target, player, source) for target in targets))
    # A source that its own cost moved, as in cycling, still sees its activation.
    moved = {old: new for old, new in state.frame.followed if old in state.frame.members("self")}
    return go(state, *triggers.notice(game, state, tuple(map(Event, happened)), moved))
