"""The outcomes of a searched question, and how many orders lead to each."""

from functools import cached_property
from typing import Any

from pyrules import limits
from pyrules.errors import LimitError
from pyrules.game.state import State
from pyrules.questions import probes
from pyrules.questions.differences import differences
from pyrules.questions.results import Values
from pyrules.questions.search import Front, Search, Vertex, ends_of, post_order
from pyrules.scenario.model import Probe


class Outcomes:
    """An outcome's key is its watched values, or without any probes, all that changed."""

    def __init__(self, search: Search, first: State, watch: tuple[Probe, ...] | None) -> None:
        self.search, self.first, self.watch = search, first, watch
        self._keys: dict[Vertex, Values] = {}

    def key(self, end: Vertex) -> Values:
        if end not in self._keys:
            game = self.search.game
            if self.watch is None:
                self._keys[end] = differences(game, self.first, end.state)
            else:
                self._keys[end] = tuple([probes.read(game, end.state, probe) for probe in self.watch])
        return self._keys[end]

    def at(self, front: Front) -> tuple[Values, ...]:
        """The outcomes of applying no further effect."""
        return tuple(dict.fromkeys(map(self.key, ends_of(front))))

    @cached_property
    def fronts(self) -> list[Front]:
        return self.search.in_order()

    @cached_property
    def counted(self) -> tuple[int, dict[Values, tuple[int, Vertex]]]:
        """The number of orders; and for each outcome, its number of orders and the end of one."""
        paths = dict.fromkeys(self.fronts, 0) | {self.search.start: 1}
        found: dict[Values, tuple[int, Vertex]] = {}
        total = 0
        for front in self.fronts:
            for label, after in self.search.transitions(front):
                paths[after] += paths[front] * label.copies
            ends = {self.key(end): end for end in reversed(ends_of(front))}
            total += paths[front] * bool(ends)
            for key, end in ends.items():
                orders, example = found.get(key, (0, end))
                found[key] = (orders + paths[front], example)
            if len(found) > limits.OUTCOMES:
                raise LimitError(f"This question has more than {limits.OUTCOMES:,} outcomes, the limit. Watch less.")
        return total, found

    def ahead(self, start: Front) -> dict[Front, tuple[int, frozenset[Values]]]:
        """For each front from `start` on, how many orders go on from it, and to which outcomes."""
        table: dict[Front, tuple[int, frozenset[Values]]] = {}
        for front in post_order(start, lambda front: [after for _, after in self.search.transitions(front)]):
            onward = [(label.copies, *table[after]) for label, after in self.search.transitions(front)]
            orders = bool(ends_of(front)) + sum(copies * count for copies, count, _ in onward)
            table[front] = (orders, frozenset(self.at(front)).union(*(keys for _, _, keys in onward)))
        return table

    @cached_property
    def live(self) -> list[Vertex]:
        """The vertices from which some line is legal to the end, each after all that it leads to."""
        alive: dict[Vertex, None] = {}
        for vertex in post_order(self.search.root, lambda vertex: [edge.target for edge in vertex.explored]):
            if not vertex.fork or any(edge.target in alive for edge in vertex.explored):
                alive[vertex] = None
        return list(alive)

    def first_chooser(self) -> str | None:
        """Who makes the first choice between effects (CR 616.1), on the shortest way to one."""
        alive = None if self.search.all_lines_end else set(self.live)
        queue, seen = [self.search.root], set()
        for vertex in queue:
            if vertex.fork and vertex.fork.contest and vertex.fork.contest.is_choice:
                return vertex.fork.chooser
            for _, _, target in vertex.explored:
                if target not in seen and (alive is None or target in alive):
                    seen.add(target)
                    queue.append(target)
        return None


def in_reading_order(value: Any) -> Any:
    """A sort key for watched values of any kind."""
    if isinstance(value, dict):
        return (1, sum(value.values()), [-value.get(letter, 0) for letter in "WUBRGC"])
    if isinstance(value, tuple):
        return (2, [in_reading_order(item) for item in value])
    return (0, value) if isinstance(value, int) else (3, str(value))
