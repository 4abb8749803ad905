"""Plays plans out. A plan only says which abilities to use: each is really activated, so every rule has its say."""

from collections.abc import Iterable

from pyrules.engine import activation, costs, pool
from pyrules.engine.activation import Request, Usable
from pyrules.engine.mana_sources import Survey
from pyrules.engine.planning import Leg, Plan, Planner, Use
from pyrules.engine.tasks import Agenda, Fork, Note, either, ends, go, refuse, task, within
from pyrules.game.game import Game
from pyrules.game.state import Frame, State, Tallies
from pyrules.terms import Term


def paying(legs: Iterable[Leg], player: str, due: Tallies, purpose: Term) -> Agenda:
    return (*(task(replay, *leg) for leg in legs), *settle(player, due, purpose))


def tried(planner: Planner, due: Tallies, legs: Iterable[Leg]) -> tuple[State, tuple[Note, ...]] | None:
    """One end of a payment from the planner's state, if it can be made."""
    tasks = within(Frame((("you", planner.player),)), *paying(legs, planner.player, due, planner.purpose))
    return next(ends(planner.game, planner.state, tasks), None)


def settle(player: str, due: Tallies, purpose: Term) -> Agenda:
    life = dict(due).get("life", 0)
    paying_life = costs.pay(("pay_life", life), player, purpose, with_abilities=False) if life else ()
    return (task(pool.spend, player, due, purpose), *paying_life)


def replay(game: Game, state: State, survey: Survey, plan: Plan) -> Fork:
    """Abilities that only tap go first, in any one order. For the rest, each order is tried."""
    if not plan:
        return go(state)
    simple = [use for use in plan if not use.action.mana_cost and not use.action.used_up]
    moves = []
    for use in simple[:1] or dict.fromkeys(plan):
        rest = list(plan)
        rest.remove(use)
        twins = game.view(state).first_twin
        sources = [
            t.id for t in state.board if twins[t.id] == t.id and survey.class_of(state, t.id) == use.action.source
        ]
        for ability in survey.usable(state, sources):
            for move in activation.activations(game, state, ability, Request()):
                check = task(_as_planned, survey, use, ability, state)
                moves.append(move._replace(tasks=(*move.tasks, check, task(replay, survey, tuple(rest)))))
    return either(moves, survey.player) if moves else refuse(state, "118.3", "cannot_pay", "mana")


def _as_planned(game: Game, state: State, survey: Survey, use: Use, ability: Usable, before: State) -> Fork:
    action = survey.action(before, state, ability)
    if action._replace(life=0, triggers=0) != use.action._replace(life=0, triggers=0) or (action.life > 0) != (
        use.action.life > 0
    ):
        return refuse(state, "118.3", "cannot_pay", "mana")
    if use.makes is not None:
        held, had = pool.contents(state, survey.player), pool.contents(before, survey.player)
        # What a filter took hides part of what it made, so it is only asked to leave the planned mana in the pool.
        if any(
            held.get(kind, 0) - (0 if action.mana_cost else had.get(kind, 0)) < amount for kind, amount in use.makes
        ):
            return refuse(state, "118.3", "cannot_pay", "mana")
    if not action.mana_cost:
        use = use._replace(makes=pool.gained(before, state, survey.player))
    return go(state, notes=(Note("used", survey.state, use, "605.3a", None, survey.player),))
