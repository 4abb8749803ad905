"""Which payments a question can tell apart. One plan stands for all that differ only in what nothing could feel."""

from collections import Counter
from typing import Any

from pyrules import limits
from pyrules.cards.names import fold
from pyrules.engine.mana_sources import Action
from pyrules.engine.planning import Leg, Plan, Planner, Use
from pyrules.engine.routes import Stage
from pyrules.errors import LimitError
from pyrules.game.game import Game
from pyrules.game.references import player_named
from pyrules.game.state import State, Tallies, under
from pyrules.solver.facts import words_of


def worth_trying(planner: Planner, due: Tallies) -> list[Plan]:
    feelings = _feelings(planner, due)
    if not any(feelings.values()):
        return planner.plans(due, most=1)
    plans = planner.plans(due, most=limits.PAYMENTS + 1)
    if len(plans) > limits.PAYMENTS:
        raise LimitError(
            f"{planner.game.interest.steps[planner.state.step_number].place}: a cost can be paid in more than "
            f"{limits.PAYMENTS:,} ways, the limit. Say how with `tap` steps or a `pool`, or ask `can_pay`."
        )
    return [_opened(planner, plan) for plan in _one_of_each(plans, feelings)]


def told_apart(stage: Stage, due: Tallies, plans: list[Plan]) -> list[tuple[Leg, ...]]:
    """The same, for the plans that finish a payment which is under way."""
    planner = stage.planner
    return [
        tuple(Leg(leg.survey, _opened(planner, leg.plan)) for leg in stage.finished_by(plan))
        for plan in _one_of_each(plans, _feelings(planner, due))
    ]


def _one_of_each(plans: list[Plan], feelings: dict[Action, Any]) -> list[Plan]:
    kept: dict[Any, Plan] = {}
    for plan in plans:
        kept.setdefault(frozenset(Counter(filter(None, (feelings[use.action] for use in plan))).items()), plan)
    return list(kept.values())


def _opened(planner: Planner, plan: Plan) -> Plan:
    """If the mana itself can be seen, all that each ability can make is tried."""
    return tuple(Use(use.action, None) for use in plan) if _sees_pool(planner.game, planner.state) else plan


def _feelings(planner: Planner, due: Tallies) -> dict[Action, Any]:
    game, state = planner.game, planner.state
    sees_all = _pays_later(game, state) or game.interest.probes is None or _taps_are_mentioned(state)
    sees_pool, sees_life = _sees_pool(game, state), _sees_life(planner, due)

    def felt(action: Action) -> Any:
        if sees_all or action.triggers or (action.life and sees_life) or _sees_what_it_consumes(game, state, action):
            return action
        return (action.mana_cost, frozenset(planner.survey.yields[action])) if sees_pool else None

    return {action: felt(action) for action in planner.actions}


def _pays_later(game: Game, state: State) -> bool:
    return bool(game.interest.still_to_come(state) & {"tap", "activate", "cast", "pay"})


def _sees_pool(game: Game, state: State) -> bool:
    return _pays_later(game, state) or game.interest.watches("pool") or game.mentions(state, "colors_spent")


def _sees_life(planner: Planner, due: Tallies) -> bool:
    game, state, player = planner.game, planner.state, planner.player
    of_life = (probe for probe in game.interest.probes or () if probe.kind in ("life", "lost_life", "gained"))
    watched = {game.sides.get(player_named(game, probe.subject) or "") for probe in of_life}
    worst = dict(due).get("life", 0) + sum(abs(a.life) * planner.survey.times(a, 100) for a in planner.actions)
    mentioned = any(game.mentions(state, word) for word in ("life", "life_lost", "set_life", "floor"))
    at_risk = state.tally(player, "life") <= worst or game.interest.watches("lost", "result")
    return game.sides[player] in watched or mentioned or at_risk


def _sees_what_it_consumes(game: Game, state: State, action: Action) -> bool:
    """A source that is only tapped, or a token that gives itself up, is felt only if something looks at it."""
    source = state.board[action.source]
    if any(key[1] != action.source or key[0] == "counters" for key, _ in action.consumes):
        return True
    subjects = (fold(probe.subject.rpartition("/")[2]) for probe in game.interest.probes or ())
    if source.label or any(fold(source.face.name).startswith(subject) for subject in subjects):
        return True
    if not any(under(action.consumes, "there")):
        return False
    counting = game.interest.watches("count") or game.mentions(state, "count") or "all" in words_of(state.frame.script)
    return "token" not in source.marks or "Creature" in source.face.types or counting


def _taps_are_mentioned(state: State) -> bool:
    """Whether some ability may ask if a permanent is tapped. "Enters tapped" does not."""
    abilities = (ability for thing in state.board if thing.zone != "library" for ability in thing.face.abilities)
    return any(
        "untap" in ability.words
        or ("tapped" in ability.words and ability.words.isdisjoint({"enter", "mana", "create"}))
        for ability in abilities
    )
