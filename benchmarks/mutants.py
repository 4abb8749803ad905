"""Mutants of the encodings, and running labelled scenarios against one."""

import resource
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import clingo

from pyrules.solver import slicing, solve, source

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from labelled import Labelled, all_labelled
from on_demand import audited

__all__ = ["Labelled", "Mutant", "all_labelled", "coverage_of", "is_safe", "killer", "mutants"]


class Mutant(NamedTuple):
    file: str
    rule: str
    literal: str | None
    text: str


def mutants(file: str, kinds: str) -> Iterator[Mutant]:
    for rule in source.statements_in(file):
        if rule.startswith(("#include", "#defined", "#show", "#const")):
            continue
        if kinds != "literals":
            yield Mutant(file, rule, None, "")
        head, _, body = rule[:-1].partition(":-")
        parts = source.literals(body) if kinds != "rules" else []
        for index, literal in enumerate(parts):
            rest = "; ".join(parts[:index] + parts[index + 1 :])
            yield Mutant(file, rule, literal, f"{head}:- {rest}." if rest or not head else f"{head.strip()}.")


def is_safe(text: str) -> bool:
    control = clingo.Control(logger=lambda *_: None)
    try:
        control.add("base", [], f"#const cap = 9. #const most_at_once = 9. {text}")
        control.ground([("base", [])])
    except RuntimeError:
        return False
    return True


class Harness:
    """Stands between the solver and the encodings, to swap one rule and to skip solves that it cannot change."""

    def __init__(self) -> None:
        self.mutant: Mutant | None = None
        self.loaded: set[str] = set()
        self._mutated: dict[str, slicing.Program] = {}
        self._slices: dict[Any, slicing.Slice] = {}
        self._solved: dict[Any, Any] = {}
        run = audited(solve.Solver._run)

        def remembered(solver: solve.Solver, *key: Any) -> Any:
            if key not in self._solved:
                if len(self._solved) > 20_000:
                    self._solved.clear()
                self._solved[key] = run(solver, *key)
            return self._solved[key]

        solve.Solver._run = remembered
        solve.sliced = self._sliced
        solve.quickest_form = lambda program, *_: program

    def use(self, mutant: Mutant | None) -> None:
        self.mutant, self._mutated, self._slices = mutant, {}, {}

    def _sliced(self, file: str, signature: slicing.Signature) -> slicing.Slice:
        original, mutant = slicing.sliced(file, signature), self.mutant
        if not mutant:
            self.loaded |= {rule.text for rule in original.rules}
            return original
        if not mutant.literal:
            loaded = original.rules.get(source.Statement(mutant.rule, mutant.file), "\0")
            return original._replace(text=f"\n{original.text}".replace(f"\n{loaded}\n", "\n", 1))
        if (file, signature) not in self._slices:
            if file not in self._mutated:
                self._mutated[file] = slicing.program(file).replacing(
                    source.Statement(mutant.rule, mutant.file), mutant.text
                )
            self._slices[file, signature] = self._mutated[file].slice(signature)
        return self._slices[file, signature]


@cache
def harness() -> Harness:
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    return Harness()


def fails(labelled: Labelled, seconds: float) -> bool:
    try:
        return next(labelled.faults(seconds), None) is not None
    except Exception:  # A mutant may break anything, and that is a failing test.
        return True


def coverage_of(labelled: Labelled) -> list[str] | None:
    """The rules that a scenario loads, or None if it fails as it is."""
    harness().use(None)
    harness().loaded = set()
    return None if fails(labelled, 60) else sorted(harness().loaded)


def killer(mutant: Mutant, suspects: list[Labelled]) -> str | None:
    harness().use(mutant)
    return next((labelled.name for labelled in suspects if fails(labelled, 20)), None)
