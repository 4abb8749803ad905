"""The table of speed targets: pyrules and the peer on the same boards, interleaved in one run.

uv run --with phase-python==0.103.0 python benchmarks/speed.py CARDS

CARDS is a gzipped MTGJSON AtomicCards file, from which the peer reads its cards. A warm time runs from a scenario as
plain data to its answer, and no answer is kept from one run to the next. Each answer is checked against `expect`.
"""

import argparse
import multiprocessing
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import stream_memory
import yaml
from timing import Command, Contender, Data, Warm, race

ROOT = Path(__file__).resolve().parents[1]
STREAM_START, FLAT = 1_000, 1.1
COLD_MEGABYTES = 60
BATCH = 4_000
COLD_QUESTION = ("could-produce", "Exotic Orchard", "--you", "Exotic Orchard, Forest")
COLD_QUESTION += ("--opponent", "Reflecting Pool, Island")

Cells = tuple[str, ...]
HEADINGS = ("work", "median", "compared with", "its median", "ratio", "target", "met", "peak memory", "its peak")


@dataclass(frozen=True)
class Target:
    """The most that our time may be, as a share of the other's."""

    share: float

    def __str__(self) -> str:
        if self.share == 1:
            return "faster"
        return f"{1 / self.share:g}× as fast" if self.share < 1 else f"at most {self.share:g}× the time"


class Bench:
    def __init__(self, cards: Path, folder: Path, stream: int) -> None:
        self.cards, self.folder, self.stream = cards, folder, stream
        files = (ROOT / "benchmarks" / "boards" / name for name in ("peer.yaml", "large.yaml"))
        self.boards = {board["title"]: board for path in files for board in yaml.safe_load_all(path.read_text("utf-8"))}
        # `uv run --with` layers an environment over the project's, which slows every start alike and flatters ratios.
        own = ROOT / ".venv" / "bin" / "python"
        self.python = str(own) if own.exists() else sys.executable
        self.pyrules = (self.python, "-m", "pyrules")

    def rows(self) -> dict[str, Callable[[], Iterator[Cells]]]:
        whole = self.boards["orchard-100"] | {"questions": [{"could_produce": "all"}]}
        self.boards["orchard-100-all"] = whole
        beside_peer = {
            "orchard-100": ("orchard-100", 1),
            "orchard-100-all": ("orchard-100", 1.5),
            "orchard-4": ("orchard-4", 5),
            "tap-3": ("tap-3", 5),
            "bolt-3": ("bolt-3", 1),
            "bolt-6": ("bolt-6", 1 / 60),
            "bolt-7": ("bolt-7", 1 / 100),
            "bolt-8": ("bolt-8", 1 / 500),
            "bolt-12": ("bolt-6", 1),
            "bolt-10x10": ("bolt-6", 1),
            "bolt-100": ("bolt-4", 1),
        }
        rows = {name: partial(self.beside_peer, name, *rest) for name, rest in beside_peer.items()}
        others = (self.copies, self.cold, self.deck, self.permanents, self.memory, self.jobs)
        return {**rows, **{row.__name__: row for row in others}}

    @cached_property
    def database(self) -> str:
        return str(_elsewhere(_database, list(self.boards.values()), self.cards))

    def beside_peer(self, ours: str, theirs: str, share: float) -> Iterator[Cells]:
        peer = Warm(self.boards[theirs], self.database)
        label = "the peer" if ours == theirs else f"the peer on {theirs}"
        yield _compared(ours, Warm(self.boards[ours]), label, peer, Target(share))

    def copies(self) -> Iterator[Cells]:
        twelve = self.boards["bolt-12"]
        alice, bob = twelve["players"]
        question = {key: value for key, value in twelve["questions"][0].items() if key != "expect"}
        ten = {"players": [alice, bob | {"battlefield": bob["battlefield"][:1]}], "questions": [question]}
        yield _compared("100 copies of an effect", Warm(self.boards["bolt-100"]), "10 different", Warm(ten), Target(1))

    def cold(self) -> Iterator[Cells]:
        ours, floor = Command((*self.pyrules, *COLD_QUESTION)), Command((self.python, "-c", "import clingo"))
        yield _compared("a cold command", ours, "`import clingo`", floor, Target(4), COLD_MEGABYTES)

    def deck(self) -> Iterator[Cells]:
        ours = Command((*self.pyrules, "deck", str(ROOT / "examples" / "decks" / "korvold.txt")))
        cold = Command((*self.pyrules, *COLD_QUESTION))
        yield _compared("`deck` on 100 cards", ours, "a cold command", cold, Target(10))

    def permanents(self) -> Iterator[Cells]:
        small = self.boards["orchard-100-all"]
        players = [player | {"battlefield": player["battlefield"] * 10} for player in small["players"]]
        large = small | {"players": players}
        yield _compared("1,000 permanents, in copies", Warm(large), "100", Warm(small), Target(12))
        large, small = _elsewhere(_workload, "different_permanents", 1_000, 100)
        yield _compared("1,000 different permanents", Warm(large), "100", Warm(small), Target(12))

    def memory(self) -> Iterator[Cells]:
        path = self.folder / "stream.jsonl"
        _elsewhere(partial(_workload, mixed=False), "write_stream", path, self.stream)
        early, late = stream_memory.peaks((*self.pyrules, "ask", "--json", "-"), path, STREAM_START)
        work, first = f"{self.stream:,} scenarios in one stream", f"the first {STREAM_START:,}"
        verdict = (f"{late / early:.2f}× the memory", f"flat: at most {FLAT}×", _met(late <= early * FLAT))
        yield (work, "", first, "", *verdict, f"{late:.0f} MB", f"{early:.0f} MB")

    def jobs(self) -> Iterator[Cells]:
        path = self.folder / "batch.jsonl"
        _elsewhere(partial(_workload, mixed=True), "write_stream", path, BATCH)
        for words in (("check",), ("ask", "--json")):
            two, one = (Command((*self.pyrules, *words, "--jobs", jobs, str(path))) for jobs in "21")
            cells = _compared(f"`{words[0]} --jobs 2`", two, "`--jobs 1`", one, Target(1 / 1.7))
            if two.output != one.output:
                raise RuntimeError(f"`{words[0]}` prints something else with two jobs.")
            yield cells


def _compared(
    work: str, ours: Contender, label: str, other: Contender, target: Target, megabytes: float = float("inf")
) -> Cells:
    # A command's time is one figure for the whole run, so a single run would show the machine's swings.
    race(ours, other, fewest_runs=3 if isinstance(ours, Command) else 1)
    share = ours.median / other.median
    ratio = f"{1 / share:,.1f}× as fast" if share < 1 else f"{share:.2f}× the time"
    goal = f"{target}, under {megabytes} MB" if megabytes < float("inf") else str(target)
    met = _met(share <= target.share and ours.megabytes < megabytes and not _is_wrong(ours))
    memory = (f"{contender.megabytes:.0f} MB" for contender in (ours, other))
    return (work, _time(ours), label, _time(other), ratio, goal, met, *memory)


def _time(contender: Contender) -> str:
    seconds = contender.median
    text = f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"
    return text + " (one run)" * (len(contender.times) == 1) + " (wrong answer)" * _is_wrong(contender)


def _is_wrong(contender: Contender) -> bool:
    if not isinstance(contender, Warm) or contender.answer is None:
        return False
    expect, answer = contender.scenario["questions"][0].get("expect", {}), contender.answer
    found = {str([_spelled(value) for value in outcome["values"]]) for outcome in answer.get("outcomes", ())}
    if "error" in answer or ("outcomes" in expect and found != set(map(str, expect["outcomes"]))):
        return True
    return any(answer.get(key) != expect[key] for key in ("types", "orders", "chooser") if key in expect)


def _spelled(value: Any) -> Any:
    return "".join(kind * amount for kind, amount in value.items()) if isinstance(value, dict) else value


def _met(is_met: bool) -> str:
    return "yes" if is_met else "**no**"


def _elsewhere(function: Callable[..., Any], *arguments: Any) -> Any:
    """Reading every card takes much memory, which this process should not hold while others are timed."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def _database(boards: list[Data], cards: Path) -> str:
    from phase_peer import build_database

    return build_database(boards, cards)


def _workload(name: str, *arguments: Any, **keywords: Any) -> Any:
    import workloads

    return getattr(workloads, name)(*arguments, **keywords)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cards", type=Path)
    parser.add_argument("--only", action="append", metavar="ROW", help="a row to run; repeat it, or use commas")
    parser.add_argument("--stream", type=int, default=20_000, help="how many scenarios the memory row asks")
    arguments = parser.parse_args()
    if arguments.stream <= STREAM_START:
        parser.error(f"--stream must be more than {STREAM_START}.")
    with tempfile.TemporaryDirectory() as folder:
        rows = Bench(arguments.cards, Path(folder), arguments.stream).rows()
        wanted = ",".join(arguments.only or rows).split(",")
        if unknown := [name for name in wanted if name not in rows]:
            parser.error(f"no row is named {unknown[0]}. The rows are {', '.join(rows)}.")
        print(f"| {' | '.join(HEADINGS)} |\n|{' --- |' * len(HEADINGS)}")
        for name in wanted:
            for cells in rows[name]():
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
