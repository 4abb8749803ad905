"""Pays mana, from the pool and by mana abilities (CR 601.2g)."""

from pyrules.engine import pool, relevance
from pyrules.engine.interplay import interplay
from pyrules.engine.planning import Leg, Planner
from pyrules.engine.replay import paying, settle, tried
from pyrules.engine.routes import Routes
from pyrules.engine.tasks import Fork, Move, either, refuse
from pyrules.game.game import Game
from pyrules.game.state import State, Tallies
from pyrules.terms import Term


def pay_mana(
    game: Game, state: State, player: str, cost: str, surcharge: int, purpose: Term, with_abilities: bool
) -> Fork:
    announced = pool.announcements(game, cost, state.frame.x, surcharge)
    moves = []
    planner = None
    for due in announced:
        has_life = dict(due).get("life", 0) <= max(0, state.tally(player, "life"))
        if not with_abilities or (has_life and pool.spend(game, state, player, due, purpose).moves):
            moves.append(Move(state, settle(player, due, purpose)))
            continue
        planner = planner or Planner(game, state, player, purpose)
        moves += [Move(state, paying(legs, player, due, purpose)) for legs in _payments(planner, due)]
    return either(moves, player) if moves else refuse(state, "118.3", "not_enough_sources", (player, announced[0]))


def _payments(planner: Planner, due: Tallies) -> list[tuple[Leg, ...]]:
    helping, harming = interplay(planner.survey, dict(due).get("life", 0))
    plain = [] if helping else _as_surveyed(planner, due)
    at_risk = (legs for legs in plain if any(use.action in harming for use in legs[0].plan))
    if not helping and all(tried(planner, due, legs) for legs in at_risk):
        return plain
    routes = Routes(planner, due)
    found = [legs for stage, plans in routes.by_stage() for legs in relevance.told_apart(stage, due, plans)]
    if not routes.complete:
        found += plain or _as_surveyed(planner, due)
    # With nothing found, the plans that fail still say why.
    return list(dict.fromkeys(found)) or plain


def _as_surveyed(planner: Planner, due: Tallies) -> list[tuple[Leg, ...]]:
    return [(Leg(planner.survey, plan),) for plan in relevance.worth_trying(planner, due)]
