"""Pays where mana abilities change each other (CR 601.2g, 605.3a): plays one, surveys again, and plans the rest.

An activation that helps no other can wait for the last plan, unless an earlier one would spoil it or needs its mana.
So only those three kinds are played early.
"""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine import pool
from pyrules.engine.interplay import interplay
from pyrules.engine.mana_sources import Action, Survey
from pyrules.engine.planning import Leg, Plan, Planner, Use
from pyrules.engine.replay import replay, tried
from pyrules.engine.tasks import ends, task
from pyrules.game.caveats import Caveat, Source
from pyrules.game.state import State, Tallies
from pyrules.terms import head, subterms

# Activations, each with its number among those like it, so that subsets are parts of a payment.
Bag = frozenset[tuple[Any, int]]


class Stage(NamedTuple):
    """A payment under way: what has been activated, and a planner for the state that it led to."""

    legs: tuple[Leg, ...]
    planner: Planner

    def finished_by(self, plan: Plan) -> tuple[Leg, ...]:
        return (*self.legs, Leg(self.planner.survey, plan))


def activations_in(first: Survey, legs: Iterable[Leg]) -> Bag:
    names = Counter(_name(first, leg.survey, use.action) for leg in legs for use in leg.plan)
    return frozenset((name, number) for name, times in names.items() for number in range(times))


def _name(first: Survey, survey: Survey, action: Action) -> Any:
    """An action in terms of the objects that the payment began with, so that surveys can be compared."""

    def origin(kind: int) -> Any:
        return kind and (first.class_of(survey.state, kind) or survey.state.board[kind].face)

    consumes = frozenset(((key[0], origin(key[1]), *key[2:]), amount) for key, amount in action.consumes)
    return (origin(action.source), action.mana_cost, consumes, action.life > 0)


class Routes:
    """The payments with no activation to spare. If the search is not `complete`, it has reported the cards at fault."""

    def __init__(self, planner: Planner, due: Tallies) -> None:
        self.game, self.first, self.due = planner.game, planner, due
        self.complete = True
        self._trials = 0
        self._colors = _colors_asked_for(planner.state, due)
        self._stages: dict[Any, Stage] = {}
        self._surveys: dict[Any, Survey] = {}
        self._found: dict[Bag, list[tuple[Stage, Plan]]] = {}
        self._worked: dict[tuple[Planner, Plan], bool] = {}
        self._queue: list[tuple[int, int, int, Stage, list[Plan]]] = []
        self._arrivals = count()
        self._cards: set[str] = set()
        self._note_cards(planner.survey, frozenset().union(*self._interplay(planner.survey)))
        self._add(Stage((), planner))
        while self._queue and self.complete:
            *_, stage, plans = heapq.heappop(self._queue)
            if not self._holds_a_payment(activations_in(planner.survey, stage.legs), or_is_one=True):
                self._expand(stage, plans)
        if not self.complete:
            self.game.caveats.update(Caveat("unread", Source(card), "payments") for card in self._cards)

    def by_stage(self) -> list[tuple[Stage, list[Plan]]]:
        kept: dict[Stage, list[Plan]] = {}
        for bag, payments in self._found.items():
            if not self._holds_a_payment(bag):
                for stage, plan in payments:
                    if self._worked.get((stage.planner, plan), True):
                        kept.setdefault(stage, []).append(plan)
        return list(kept.items())

    def _holds_a_payment(self, bag: Bag, or_is_one: bool = False) -> bool:
        parts = (payments for part, payments in self._found.items() if part < bag or (or_is_one and part == bag))
        return any(self._works(*payment) for payments in parts for payment in payments)

    def _works(self, stage: Stage, plan: Plan) -> bool:
        if (key := (stage.planner, plan)) not in self._worked:
            self._trials += len(plan)
            self._worked[key] = bool(tried(stage.planner, self.due, stage.finished_by(plan)[-1:]))
        return self._worked[key]

    def _may_go_on(self) -> bool:
        self.complete &= self._trials <= limits.PAYMENT_TRIALS
        return self.complete

    def _interplay(self, survey: Survey) -> tuple[frozenset[Action], frozenset[Action]]:
        return interplay(survey, dict(self.due).get("life", 0))

    def _note_cards(self, survey: Survey, actions: Iterable[Action]) -> None:
        self._cards.update(survey.state.board[action.source].face.name for action in actions)

    def _add(self, stage: Stage) -> None:
        """The stages that are least short of the cost go first, so that a search which is cut off has done its best."""
        room = max(1, limits.PAYMENT_TRIALS - self._trials)
        plans = stage.planner.plans(self.due, most=room + 1)
        self._trials += 1 + len(plans)
        self.complete &= len(plans) <= room
        for plan in plans:
            bag = activations_in(self.first.survey, stage.finished_by(plan))
            self._found.setdefault(bag, []).append((stage, plan))
        short = [need - have for _, need, have in stage.planner.shortfall(self.due)["short"]]
        rank = (0, len(stage.legs)) if plans else (1 + max(short, default=0), -len(stage.legs))
        heapq.heappush(self._queue, (*rank, next(self._arrivals), stage, plans))

    def _expand(self, stage: Stage, plans: list[Plan]) -> None:
        survey = stage.planner.survey
        helping, harming = self._interplay(survey)
        at_risk = (plan for plan in plans if any(use.action in harming for use in plan))
        spoiled = any(self._may_go_on() and not self._works(stage, plan) for plan in at_risk)
        self._note_cards(survey, helping)
        early = sorted(helping | harming if spoiled else helping, key=str)
        for action in early:
            first = list(survey.yields) if action.mana_cost else []
            for after in self._after(stage, action):
                first += self._spoiled(survey, after.planner.survey)
            early += sorted(set(first).difference(early), key=str)

    def _after(self, stage: Stage, action: Action) -> Iterator[Stage]:
        survey, player, start = stage.planner.survey, self.first.player, stage.planner.state
        if not self._may_go_on():
            return
        self._trials += 1
        for end, _ in ends(self.game, start, (task(replay, survey, (Use(action, None),)),)):
            if not self._may_go_on():
                return
            if (key := self._likeness(end)) not in self._stages:
                use = Use(action, _made(survey, action, pool.gained(start, end, player), pool.contents(end, player)))
                planner = Planner(self.game, end, player, self.first.purpose, self._survey(end))
                self._stages[key] = Stage((*stage.legs, Leg(survey, (use,))), planner)
                self._add(self._stages[key])
            yield self._stages[key]

    def _survey(self, state: State) -> Survey:
        """States that differ only in the types of mana in the pool share one."""
        key = (*_apart_from_pool(state), sum(pool.contents(state, self.first.player).values()))
        if key not in self._surveys:
            self._surveys[key] = Survey(self.game, state, self.first.player)
            self._trials += len(self._surveys[key].results)
        return self._surveys[key]

    def _likeness(self, state: State) -> Any:
        """Colours that no cost asks for are all alike."""
        held: Counter[Any] = Counter()
        for (_, kind, tag), amount in pool.contents(state, self.first.player).items():
            held[kind if kind in self._colors else "other", tag] += amount
        return (*_apart_from_pool(state), frozenset(held.items()))

    def _spoiled(self, before: Survey, after: Survey) -> list[Action]:
        """The actions that can no longer make the same mana, or not as often."""
        had, has = self._offers(before), self._offers(after)
        lost = {name for name, _ in had - has}
        return [action for action in before.yields if _name(self.first.survey, before, action) in lost]

    def _offers(self, survey: Survey) -> Counter[tuple[Any, Tallies]]:
        offers: Counter[tuple[Any, Tallies]] = Counter()
        for action, yields in survey.yields.items():
            for made in yields:
                offers[_name(self.first.survey, survey, action), made] += survey.times(action, limits.MANA_COST)
        return offers


def _apart_from_pool(state: State) -> tuple[Any, ...]:
    seats = tuple(s._replace(tallies=tuple(row for row in s.tallies if head(row[0]) != "pool")) for s in state.seats)
    return (state.board, seats, frozenset(Counter(state.waiting).items()))


def _made(survey: Survey, action: Action, gained: Tallies, held: dict[Any, int]) -> Tallies:
    """What a filter took hides part of what it made."""
    for made in sorted(survey.yields.get(action, ()), key=str) if action.mana_cost else ():
        if Counter(dict(gained)) <= Counter(dict(made)) <= Counter(held):
            return made
    return gained


def _colors_asked_for(state: State, due: Tallies) -> set[str]:
    texts = {ability for thing in state.board for ability in thing.face.abilities if "add" in ability.words}
    costs = (part for text in texts for part in subterms(text.term) if isinstance(part, tuple) and part[0] == "mana")
    return {"c", *dict(due), *(letter for cost in costs if len(cost) == 2 for letter in cost[1].lower())}
