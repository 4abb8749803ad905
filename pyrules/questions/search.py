"""Explores every line of a question, and arranges the lines by their order of replacement effects.

A Vertex is a point where a line forks, applies an effect or ends. Lines that meet again share it.
A front is all the vertices that one sequence of effects can lead to, whatever else was chosen on the way.
So the paths through the fronts are exactly the orders.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from pyrules import limits
from pyrules.engine.tasks import Agenda, Fork, Label, Move, Note, Refusal
from pyrules.errors import LimitError
from pyrules.game.game import Game
from pyrules.game.state import State

# A long run with no fork counts towards the limit on edges, so that a loop ends.
_TASKS_PER_EDGE = 8
# So does a solve, by what it costs, so that the refusal comes in seconds.
_EDGES_PER_SOLVE = 15
# And so does a choice among very many effects.
_EFFECTS_PER_EDGE = 50


class Edge(NamedTuple):
    label: Label | None
    notes: tuple[Note, ...]
    target: "Vertex"


class Vertex:
    """`fork` is None at the end of a line. `reached_by` is the edge by which it was first found."""

    def __init__(self, search: "Search", state: State, rest: Agenda, fork: Fork | None) -> None:
        self.search, self.state, self.rest, self.fork = search, state, rest, fork
        self.reached_by: tuple[Vertex, Edge] | None = None
        self.took_shortcut = False

    @cached_property
    def edges(self) -> list[Edge]:
        return [self.search.follow(self, move) for move in self.fork.moves] if self.fork else []

    @cached_property
    def shortcut(self) -> list[Edge]:
        contest = self.fork and self.fork.contest
        if not (contest and contest.shortcut):
            return self.edges
        self.took_shortcut = True
        return [self.search.follow(self, move) for move in contest.shortcut()]

    @property
    def explored(self) -> list[Edge]:
        return self.shortcut if self.took_shortcut else self.edges

    def path(self) -> list[Edge]:
        edges, vertex = [], self
        while vertex.reached_by:
            vertex, edge = vertex.reached_by
            edges.append(edge)
        return edges[::-1]


Front = tuple[Vertex, ...]


class Search:
    """With `quick`, runs of effects that only change an amount are counted at once rather than walked."""

    def __init__(self, game: Game, state: State, agenda: Agenda, quick: bool) -> None:
        self.game, self.quick = game, quick
        self.refusals: list[Refusal] = []
        # Until a line ends illegally or meets another, all of them are known to reach an end.
        self.all_lines_end = True
        self._vertices: dict[tuple[State, Agenda], Vertex] = {}
        self._fronts: dict[frozenset[Vertex], Front] = {}
        self._work, self._earlier_runs = 0, self.game.solver.runs
        self._transitions: dict[Front, list[tuple[Label, Front]]] = {}
        self.root = Vertex(self, state, agenda, Fork((Move(state),)))
        self.start = self._closure([self.root])

    def follow(self, source: Vertex, move: Move) -> Edge:
        """Runs on from a move until the line forks, applies an effect or ends."""
        game, state, agenda, notes = self.game, move.state, move.tasks + source.rest, list(move.notes)
        self._count_work()
        fork, first, done = None, True, 0
        while agenda:
            run, arguments = agenda[0]
            if first and (known := self._vertices.get((state, agenda))):
                self.all_lines_end = False
                return Edge(move.label, tuple(notes), known)
            first = False
            fork = run(game, state, *arguments)
            if len(fork.moves) != 1 or fork.contest or fork.moves[0].label:
                break
            state, tasks, more, _ = fork.moves[0]
            agenda, fork = tasks + agenda[1:], None
            notes += more
            if (done := done + 1) % _TASKS_PER_EDGE == 0:
                self._count_work()
        if fork and fork.contest:
            self._work += sum([label.copies for label in fork.contest.open]) // _EFFECTS_PER_EDGE
        if fork and fork.refusal:
            self.refusals.append(fork.refusal)
        vertex = self._vertices.setdefault((state, agenda), fresh := Vertex(self, state, agenda[1:], fork))
        edge = Edge(move.label, tuple(notes), vertex)
        if vertex is not fresh or (fork and not fork.moves):
            self.all_lines_end = False
        if vertex is fresh:
            vertex.reached_by = (source, edge)
        return edge

    def forget(self) -> None:
        """Lets a lazy walk go on for as long as its reader does, in steady memory."""
        self._work, self._earlier_runs = 0, self.game.solver.runs
        self.game.solver.restart_clock()
        if len(self._vertices) > limits.GRAPH_EDGES // 4:
            for vertex in self._vertices.values():
                vertex.reached_by = None
                vertex.__dict__.pop("edges", None)
            for table in (self._vertices, self._fronts, self._transitions):
                table.clear()

    def _count_work(self) -> None:
        self.game.solver.check_time()
        self._work += 1
        if self._work + (self.game.solver.runs - self._earlier_runs) * _EDGES_PER_SOLVE > limits.GRAPH_EDGES:
            raise LimitError(
                f"The graph of this question passes the limit of {limits.GRAPH_EDGES:,} edges. "
                "Ask with fewer different effects or fewer open choices."
            )

    def _closure(self, vertices: Iterable[Vertex]) -> Front:
        """The vertices reached without applying an effect, where one can be applied or the line ends."""
        queue, front = list(dict.fromkeys(vertices)), []
        seen = set(queue)
        for vertex in queue:
            if not vertex.fork or _applies_effects(vertex.fork):
                front.append(vertex)
            if vertex.fork and any(move.label is None for move in vertex.fork.moves):
                reached = [e.target for e in vertex.edges if e.label is None and e.target not in seen]
                seen.update(reached)
                queue += dict.fromkeys(reached)
        return self._fronts.setdefault(frozenset(front), tuple(front)) if len(front) > 1 else tuple(front)

    def joined(self, fronts: list[Front]) -> Front:
        return self._closure(vertex for front in fronts for vertex in front)

    def transitions(self, front: Front) -> list[tuple[Label, Front]]:
        if front not in self._transitions:
            live = [vertex for vertex in front if vertex.fork]
            targets: dict[Label, list[Vertex]] = {}
            for vertex in live:
                for label, _, target in vertex.shortcut if self.quick and len(live) == 1 else vertex.edges:
                    if label:
                        targets.setdefault(label, []).append(target)
            self._transitions[front] = [(label, self._closure(group)) for label, group in targets.items()]
        return self._transitions[front]

    def in_order(self) -> list[Front]:
        """All the fronts, each before those that it leads to."""
        # Breadth first, so that a graph past the limit is refused before its costly ends are played out.
        queue, seen = [self.start], {self.start}
        for front in queue:
            fresh = dict.fromkeys(after for _, after in self.transitions(front) if after not in seen)
            seen.update(fresh)
            queue += fresh
        return post_order(self.start, lambda front: [after for _, after in self.transitions(front)])[::-1]


def _applies_effects(fork: Fork) -> bool:
    return any(move.label for move in fork.moves) or bool(fork.contest)


def post_order(start: Any, successors: Any) -> list[Any]:
    done, finished = [], {start: False}
    stack: list[tuple[Any, Iterator[Any]]] = [(start, iter(successors(start)))]
    while stack:
        node, rest = stack[-1]
        if (following := next(rest, None)) is None:
            stack.pop()
            finished[node] = True
            done.append(node)
        elif following not in finished:
            finished[following] = False
            stack.append((following, iter(successors(following))))
        elif not finished[following]:
            raise LimitError("These effects can repeat for ever, so their orders cannot be counted (CR 732).")
    return done


def ends_of(front: Front) -> list[Vertex]:
    return [vertex for vertex in front if not vertex.fork]
