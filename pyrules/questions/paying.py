"""Answers `can_pay`: whether a board can pay a cost, and the least painful ways."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pyrules.engine import pool, replay
from pyrules.engine.interplay import interplay
from pyrules.engine.mana_sources import Action
from pyrules.engine.planning import Leg, Planner, pain
from pyrules.engine.routes import Routes, activations_in
from pyrules.engine.tasks import Note
from pyrules.game.game import Game, Interest
from pyrules.game.setup import first_state
from pyrules.game.state import State, Tallies, under
from pyrules.questions import hedges
from pyrules.questions.narration import cost_text
from pyrules.questions.phrases import counted, listed
from pyrules.questions.results import Activation, PayAnswer, Way
from pyrules.scenario.model import CanPay, Scenario
from pyrules.steps.naming import purpose_of
from pyrules.terms import unquote

# Plans are sought under each of these bounds on pain in turn, so that the rest need not be listed.
_PAIN_BOUNDS = (0, 1, 2, 3, 4, 6, 8, 12, 18, None)
# Some plans fail when they are played out, so more are sought than are wanted.
_SPARE_PLANS = 20


class _Payment(NamedTuple):
    due: Tallies
    legs: tuple[Leg, ...]


def answer(scenario: Scenario, question: CanPay, seconds: float) -> PayAnswer:
    game = Game(scenario, seconds, Interest((), None))
    player = game.ids[question.player]
    state, purpose = purpose_of(game, first_state(game), question.spell, player, question.place)
    planner = Planner(game, state, player, purpose)
    announced = pool.announcements(game, question.cost, question.x)
    interplays = [interplay(planner.survey, life) for life in {dict(due).get("life", 0) for due in announced}]
    helped = any(each.helping for each in interplays)
    ways, failed = ([], False) if helped else _ways(planner, _as_surveyed(planner, announced, question), question)
    complete = True
    if helped or (failed and any(each.harming for each in interplays)):
        searches = [Routes(planner, due) for due in announced]
        complete = all(search.complete for search in searches)
        payments: Iterable[_Payment] = sorted((p for search in searches for p in _routed(search)), key=_pain)
        if not complete:
            payments = heapq.merge(payments, _as_surveyed(planner, announced, question), key=_pain)
        ways, _ = _ways(planner, payments, question)
    missing = None if ways else _UNFINISHED if not complete else _NO_ORDER if helped else _missing(planner, announced)
    return PayAnswer(
        payable=bool(ways),
        player=question.player,
        cost=question.cost,
        ways=tuple(ways[: question.ways]),
        more=len(ways) > question.ways,
        missing=missing,
        rule=None if ways else "118.3",
        unread=hedges.unread(game.caveats),
        assumed=hedges.assumed(game, game.caveats),
    )


def _pain(payment: _Payment) -> tuple[int, int]:
    uses = [use for leg in payment.legs for use in leg.plan]
    return dict(payment.due).get("life", 0) + sum(pain(use.action) for use in uses), len(uses)


def _routed(search: Routes) -> Iterator[_Payment]:
    return (_Payment(search.due, stage.finished_by(plan)) for stage, plans in search.by_stage() for plan in plans)


def _as_surveyed(planner: Planner, announced: list[Tallies], question: CanPay) -> Iterator[_Payment]:
    """The plans that take each ability as it is at the start, least painful first."""
    possible = [due for due in announced if planner.plans(due, most=1)]
    seen: set[object] = set()
    for bound in _PAIN_BOUNDS:
        found = []
        for due in possible:
            life = dict(due).get("life", 0)
            if bound is None or life <= bound:
                most = len(seen) + question.ways + 1 + _SPARE_PLANS
                plans = planner.plans(due, most, None if bound is None else bound - life)
                found += [_Payment(due, (Leg(planner.survey, plan),)) for plan in plans]
        for payment in sorted(found, key=_pain):
            actions = Counter(use.action for use in payment.legs[0].plan)
            if (key := (payment.due, frozenset(actions.items()))) not in seen:
                seen.add(key)
                yield payment


def _ways(planner: Planner, payments: Iterable[_Payment], question: CanPay) -> tuple[list[Way], bool]:
    """One more way than is asked for, if there are as many, and whether a payment failed when it was played."""
    ways: list[Way] = []
    made: set[object] = set()
    failed = False
    for due, legs in payments:
        if (key := (due, activations_in(planner.survey, legs))) in made:
            continue
        if not (end := replay.tried(planner, due, legs)):
            failed = True
            continue
        made.add(key)
        if (way := _way(planner, *end)) not in ways:
            ways.append(way)
        if len(ways) > question.ways:
            break
    return ways, failed


def _way(planner: Planner, end: State, notes: tuple[Note, ...]) -> Way:
    uses = [(note.state, note.subject) for note in notes if note.kind == "used"]
    activations = tuple(
        Activation(
            state.board[use.action.source].face.name,
            use.action.mana_cost,
            pool.by_type(use.makes),
            _costs(state, use.action),
        )
        for state, use in uses
    )
    life = planner.state.tally(planner.player, "life") - end.tally(planner.player, "life")
    left = pool.by_type(pool.contents(end, planner.player).items())
    return Way(activations, life, sum(use.action.used_up for _, use in uses), left)


def _costs(state: State, action: Action) -> tuple[str, ...]:
    def named(key: Any, amount: int) -> str:
        return f"{state.board[key[0]].face.name}{f' ×{amount}' * (amount > 1)}"

    costs = [
        f"taps {named(key, n)}" for key, n in under(action.consumes, "untapped") if (key[0], n) != (action.source, 1)
    ]
    costs += [f"uses up {named(key, amount)}" for key, amount in under(action.consumes, "there")]
    costs += [counted(amount, f"{unquote(key[1])} counter") for key, amount in under(action.consumes, "counters")]
    return (*costs, *[f"{action.life} life"] * (action.life > 0), *["triggers an ability"] * bool(action.triggers))


def _missing(planner: Planner, announced: list[Tallies]) -> str:
    """The plainest shortfall, for the way of settling hybrid symbols that comes closest."""
    shortfalls = []
    for due in announced:
        model = planner.shortfall(due)
        if "short" not in model:
            life = dict(due).get("life", 0)
            shortfalls.append((1000, f"{cost_text(due)} takes more life than there is." if life else _TANGLED))
            continue
        symbols = {group: [s for g, s in model["missing"] if g == group] for group in model.column("short")}
        group, need, have = min(
            model["short"], key=lambda row: (row[2] - row[1], row[0] == "all", len(symbols[row[0]]))
        )
        in_order = sorted(symbols[group], key=lambda symbol: "wubrgcs".index(symbol[0])) if group != "all" else []
        what = "mana in all" if group == "all" else f"mana that is {listed(map(_symbol, in_order), 'or')}"
        shortfalls.append(
            (need - have, f"It needs {need} {what}, and the board can make {'only ' + str(have) if have else 'none'}.")
        )
    return min(shortfalls)[1]


_TANGLED = "Each part could be paid, but not all at once: the sources are needed twice, or cannot get started."
_NO_ORDER = "Some of the mana abilities change what others can do, but no order of them pays it."
_UNFINISHED = "No way was found, but there are too many orders of the mana abilities to try them all."


def _symbol(symbol: str) -> str:
    return f"{{{symbol[0].upper()}}}"
