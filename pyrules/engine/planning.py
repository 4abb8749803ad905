"""Finds the sets of mana abilities that pay a cost (encodings/play/payment.lp)."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules.engine import pool
from pyrules.engine.mana_sources import Action, Survey
from pyrules.game.game import Game
from pyrules.game.state import State, Tallies, under
from pyrules.solver.facts import facts
from pyrules.solver.solve import AnswerSet
from pyrules.terms import Compound, Term

# Enumerates the answer sets that are minimal in the atoms of the #heuristic.
_MINIMAL = ("--heuristic=Domain", "--enum-mode=domRec")


class Use(NamedTuple):
    """One activation. `makes` is the mana that a plan counted on, or None to try all that it can make."""

    action: Action
    makes: Tallies | None


Plan = tuple[Use, ...]


class Leg(NamedTuple):
    """Some activations, and the survey that they were planned from."""

    survey: Survey
    plan: Plan


def pain(action: Action) -> int:
    """A point for each life, and three for each card or token used up."""
    counters = sum(amount for _, amount in under(action.consumes, "counters"))
    return max(0, action.life) + 3 * action.used_up + counters + action.triggers


class Planner:
    def __init__(self, game: Game, state: State, player: str, purpose: Term, survey: Survey | None = None) -> None:
        self.game, self.state, self.player, self.purpose = game, state, player, purpose
        self.survey = survey or Survey(game, state, player)
        self.actions = sorted(self.survey.yields, key=str)
        self.ways = [
            [
                (made, due)
                for made in sorted(self.survey.yields[a], key=str)
                for due in pool.announcements(game, a.mana_cost)
            ]
            for a in self.actions
        ]

    def _atoms(self, due: Tallies) -> Iterator[Compound]:
        held = pool.contents(self.state, self.player)
        kinds: list[Any] = [*dict.fromkeys([*held, *(k for ways in self.ways for made, _ in ways for k, _ in made)])]
        uses: dict[Any, Term] = {
            n: ("ability", action.source) for n, action in enumerate(self.actions) if action.mana_cost
        }
        purposes: dict[Any, Term] = {"cost": self.purpose, **uses}
        usable, atoms = pool.permissions(self.game, self.state, self.player, kinds, dict.fromkeys(purposes.values()))
        yield from atoms
        yield from (
            ("allowed", kind, use) for kind in kinds for use, aim in purposes.items() if (kind[2], aim) in usable
        )
        total = sum(amount for symbol, amount in due if symbol != "life")
        most = total + sum(n for ways in self.ways for _, takes in ways[:1] for _, n in takes)
        yield from (("need", "cost", symbol, amount) for symbol, amount in due if symbol != "life")
        yield from (("pooled", kind, min(amount, most)) for kind, amount in held.items())
        limits: dict[Term, int] = {}
        for number, action in enumerate(self.actions):
            times = self.survey.times(action, most if action.consumes else total)
            tapping = dict(action.consumes).get(("untapped", action.source))
            source: Term = ("untapped", action.source) if tapping else number
            limits[source] = min(most, self.survey.stock[source]) if tapping else times
            yield from (
                ("action", number, times),
                ("owner", number, source),
                ("consumes", number, "pain", pain(action)),
            )
            for resource, amount in action.consumes:
                yield from (
                    ("consumes", number, resource, amount),
                    ("stock", resource, min(self.survey.stock[resource], 10**6)),
                )
            for way, (made, takes) in enumerate(self.ways[number]):
                yield ("way", number, way)
                yield from (("makes", number, way, kind, min(amount, most)) for kind, amount in made)
                yield from (("takes", number, way, symbol, amount) for symbol, amount in takes if symbol != "life")
        yield from (("uses", *row) for row in limits.items())

    def shortfall(self, due: Tallies) -> AnswerSet:
        return self.game.solver.solve("play/shortfall.lp", facts(self._atoms(due)))[0]

    def plans(self, due: Tallies, most: int | None = None, most_pain: int | None = None) -> list[Plan]:
        """The payments with no activation to spare."""
        if "short" in self.shortfall(due):
            return []
        atoms = [*self._atoms(due), *([("stock", "pain", most_pain)] if most_pain is not None else [])]
        return [
            tuple(Use(self.actions[number], self.ways[number][way][0]) for number, _, way in model["chooses"])
            for model in self.game.solver.solve("play/payment.lp", facts(atoms), _MINIMAL, most)
        ]
