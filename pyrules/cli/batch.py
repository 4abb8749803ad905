"""Answering many scenarios on worker processes, in order, with a hard deadline for each question."""

import copyreg
import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import fields, replace
from typing import Any, TypeVar

from pyrules.cards import table
from pyrules.cards.face import Face
from pyrules.cli.progress import Bar
from pyrules.cli.sources import RawLine
from pyrules.errors import PyrulesError
from pyrules.questions.results import Answer
from pyrules.replies import Refusal, attempt, refusal
from pyrules.scenario.model import CouldProduce, Line, Scenario
from pyrules.workers import Pool

T = TypeVar("T")
R = TypeVar("R")

Source = Scenario | RawLine | PyrulesError
Result = Answer | Refusal
# One for each question, or the reason why the scenario could not be read.
Results = list[Result] | Refusal

_GRACE_SECONDS = 1
# How far each worker may run ahead of a slow scenario, or of a slow reader of the output.
_AHEAD = 32


class Batch:
    def __init__(self, pool: Pool, jobs: int, seconds: float, why: bool) -> None:
        self._pool, self._jobs, self._seconds, self._why = pool, jobs, seconds, why

    def answer(self, sources: Iterable[Source], bar: Bar | None) -> Iterator[tuple[Source, Results]]:
        """A bar that is seen needs the total, so then all sources are read first."""
        total = len(sources := list(sources)) if bar and bar.is_seen else 0
        answered = _map_in_order(lambda source: (source, self._results(source)), sources, self._jobs)
        for done, pair in enumerate(answered, 1):
            yield pair
            if bar:
                bar.show(done, total)

    def _results(self, source: Source) -> Results:
        if isinstance(source, PyrulesError):
            return refusal(source)
        results: list[Result] = []
        questions = len(source.questions) if isinstance(source, Scenario) else None
        while questions is None or len(results) < questions:
            job = (source, len(results), self._seconds, self._why)
            stream = self._pool.stream(_count_and_answer, *job, seconds=self._seconds, grace=_GRACE_SECONDS)
            try:
                if isinstance(source, RawLine):
                    questions = next(stream)
                for result in stream:
                    results.append(result)
            except Exception as error:
                if questions is None:
                    return refusal(error)
                # This question cost its worker's life. The next one gets a new worker.
                results.append(refusal(error))
        return results[:questions]


@contextmanager
def started(jobs: int, seconds: float, *, why: bool = False) -> Iterator[Batch]:
    copyreg.pickle(Face, _in_transit)
    with Pool(jobs, preload=[__name__, "pyrules.questions.answer"]) as pool:
        pool.start()
        yield Batch(pool, jobs, seconds, why)


def _in_transit(face: Face) -> tuple[Any, ...]:
    """A card of the table goes to a worker as its name. Pickling its abilities would take much of the parent's time."""
    if table.exact(face.name) is face:
        return table.find, (face.name,)
    return Face, tuple(getattr(face, field.name) for field in fields(face))


def _count_and_answer(source: Scenario | RawLine, start: int, seconds: float, why: bool) -> Iterator[Any]:
    """In a worker: the number of questions if the parent cannot know it, and then the results from `start` on."""
    scenario = source.read() if isinstance(source, RawLine) else source
    if isinstance(source, RawLine):
        yield len(scenario.questions)
    for question in scenario.questions[start:]:
        if why and isinstance(question, CouldProduce | Line):
            question = replace(question, why=True)
        yield attempt(scenario, question, seconds)


def _map_in_order(function: Callable[[T], R], items: Iterable[T], threads: int) -> Iterator[R]:
    """Items are read on a thread of their own, so that a result never waits for the next item to arrive."""
    futures = queue.Queue[Future[R] | Exception | None](threads * _AHEAD)
    executor = ThreadPoolExecutor(threads)

    def submit_all() -> None:
        try:
            for item in items:
                futures.put(executor.submit(function, item))
            futures.put(None)
        except Exception as error:
            futures.put(error)

    threading.Thread(target=submit_all, daemon=True).start()
    try:
        while future := futures.get():
            if isinstance(future, Exception):
                raise future
            yield future.result()
    finally:
        executor.shutdown(wait=False, cancel_futures=True)
