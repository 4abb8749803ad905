"""Grounds and solves. This is the only module that imports clingo."""

import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

import clingo

from pyrules import limits
from pyrules.errors import LimitError
from pyrules.solver.facts import Facts
from pyrules.solver.slicing import Slice, program, sliced
from pyrules.solver.unfolding import quickest_form
from pyrules.terms import Compound, parse

Decoded = TypeVar("Decoded")


class _Atom(NamedTuple):
    """Atoms sort by the first object that they are about, as the scenario listed them."""

    about: int
    spelling: str
    predicate: str
    row: Compound
    text: str


@lru_cache(maxsize=4096)
def _atom(symbol: clingo.Symbol) -> _Atom:
    term = parse(text := str(symbol))
    if not isinstance(term, tuple):
        return _Atom(0, "", text, (), text)
    first = term[1][1] if isinstance(term[1], tuple) else term[1]
    return _Atom(first if isinstance(first, int) else 0, str(term[1:]), term[0], term[1:], text)


class AnswerSet:
    """The shown atoms of one model. `model["name"]` gives the argument tuples of a predicate, in a stable order."""

    def __init__(self, atoms: Iterable[_Atom]) -> None:
        self._rows: dict[str, list[Compound]] = {}
        for atom in sorted(atoms):
            self._rows.setdefault(atom.predicate, []).append(atom.row)
        self._decoded: dict[Callable[[AnswerSet], Any], Any] = {}

    def __getitem__(self, predicate: str) -> list[Compound]:
        return self._rows.get(predicate, [])

    def __contains__(self, predicate: str) -> bool:
        return predicate in self._rows

    def has_any(self, predicates: frozenset[str]) -> bool:
        return not predicates.isdisjoint(self._rows)

    def column(self, predicate: str) -> list[Any]:
        return [row[0] for row in self[predicate]]

    def decoded(self, decode: Callable[["AnswerSet"], Decoded]) -> Decoded:
        """Decodes once, however often the same solve is asked for."""
        if decode not in self._decoded:
            self._decoded[decode] = decode(self)
        result: Decoded = self._decoded[decode]
        return result


def slice_for(file: str, facts: Facts) -> Slice:
    mentioned = program(file).names
    return sliced(file, tuple([(name, group.links) for name, group in facts.items() if name in mentioned]))


class Solver:
    """Solves for one question: it keeps the deadline, and never solves the same program twice."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.runs = 0
        self.restart_clock()
        self._solved: dict[tuple[Any, ...], list[AnswerSet]] = {}

    def restart_clock(self) -> None:
        self.deadline = time.monotonic() + self.seconds

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise LimitError(f"This question passed the time limit of {self.seconds:g} seconds. Ask a smaller one.")

    def solve(self, file: str, facts: Facts, options: tuple[str, ...] = (), most: int | None = None) -> list[AnswerSet]:
        """Every answer set, or the first `most`."""
        return self.solve_slice(slice_for(file, facts), facts, options, most)

    def solve_slice(
        self, rules: Slice, facts: Facts, options: tuple[str, ...] = (), most: int | None = None
    ) -> list[AnswerSet]:
        if not rules.text:
            return [AnswerSet(())]
        texts = tuple([facts[name].text for name in rules.inputs])
        key = (rules.text, texts, options, most)
        if (models := self._solved.get(key)) is None:
            # A search that stops early must meet its answer sets in the same order every time.
            text = rules.text if options or most else quickest_form(rules.text, rules.inputs, sum(map(len, texts)))
            models = self._solved[key] = self._run("\n".join((text, *texts)), options, most)
        return models

    def _run(self, text: str, options: tuple[str, ...], most: int | None) -> list[AnswerSet]:
        self.check_time()
        self.runs += 1
        messages: list[str] = []
        models: list[list[_Atom]] = []

        def keep(model: clingo.Model) -> None:
            models.append(list(map(_atom, model.symbols(shown=True))))

        # A slice leaves out the rules for atoms that cannot be true, which is no cause for a warning.
        arguments = [str(most or limits.OUTCOMES + 1), "--warn=no-atom-undefined", *options]
        control = clingo.Control(arguments, logger=lambda _, message: messages.append(message))
        try:
            control.add("base", [], text)
            control.ground([("base", [])])
        finally:
            if messages:
                raise RuntimeError("clingo: " + "\n".join(messages))
        if options:  # Only searches take options, and only they can take long.
            with control.solve(on_model=keep, async_=True) as handle:
                while not handle.wait(0.05):
                    self.check_time()
        else:
            control.solve(on_model=keep)
        if len(models) > limits.OUTCOMES:
            raise LimitError(f"One choice has more than {limits.OUTCOMES:,} answers, the limit on outcomes.")
        if len(models) > 1:
            models.sort(key=lambda atoms: " ".join([atom.text for atom in atoms]))
        return list(map(AnswerSet, models))
