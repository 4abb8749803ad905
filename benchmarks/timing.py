"""Times contenders turn and turn about, so that a busy machine slows them alike. Each has a process of its own."""

import multiprocessing
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

Data = dict[str, Any]

MOST_RUNS = 31
WARMING_SECONDS = 1.0
# A contender stops after this long, so the slowest ones run once.
SECONDS_EACH = 3.0
# A child's peak memory starts from its parent's, so commands start from a parent that holds next to nothing.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(status != 0)
"""


@dataclass
class Contender:
    """`answer` is that of the last run, where there is one."""

    times: list[float] = field(default_factory=list, init=False)
    megabytes: float = field(default=0.0, init=False)
    answer: Data | None = field(default=None, init=False)

    @property
    def median(self) -> float:
        return statistics.median(self.times)

    def run(self) -> float:
        raise NotImplementedError

    def close(self) -> None:
        pass


@dataclass
class Warm(Contender):
    """From a scenario as plain data to its answer, in a running process. With a `database`, by the peer."""

    scenario: Data
    database: str | None = None
    _pipe: Connection | None = field(default=None, init=False)

    def run(self) -> float:
        if self._pipe is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            context.Process(target=_serve, args=(theirs, self.scenario, self.database), daemon=True).start()
            theirs.close()
        self._pipe.send(True)
        seconds, self.megabytes, self.answer = self._pipe.recv()
        return float(seconds)

    def close(self) -> None:
        if self._pipe:
            self._pipe.send(False)
            self._pipe.close()


@dataclass
class Command(Contender):
    """A whole process. Its memory is that of its largest process."""

    words: Sequence[str]
    output: bytes = field(default=b"", init=False)

    def run(self) -> float:
        done = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *self.words], capture_output=True)
        if done.returncode:
            raise RuntimeError(f"{' '.join(self.words)} failed:\n{(done.stdout + done.stderr).decode()[-1000:]}")
        seconds, maxrss = done.stderr.split()[-2:]
        self.output, self.megabytes = done.stdout, _megabytes(int(maxrss))
        return float(seconds)


def race(*contenders: Contender, fewest_runs: int = 1) -> None:
    """The first runs only warm up, unless one is so long that warming makes no difference."""
    for contender in contenders:
        if (seconds := contender.run()) > SECONDS_EACH:
            contender.times.append(seconds)
        while seconds < WARMING_SECONDS:
            seconds += contender.run()
    for _ in range(MOST_RUNS):
        for contender in contenders:
            if sum(contender.times) < SECONDS_EACH or len(contender.times) < fewest_runs:
                contender.times.append(contender.run())
    for contender in contenders:
        contender.close()


def _serve(pipe: Connection, scenario: Data, database: str | None) -> None:
    ask = _engine(database)
    while pipe.recv():
        start = time.perf_counter()
        reply = ask(scenario)
        seconds = time.perf_counter() - start
        pipe.send((seconds, _own_peak(), reply.get("answers", [reply])[0]))


def _engine(database: str | None) -> Callable[[Data], Data]:
    if database is None:
        from pyrules.replies import reply_to_data

        return reply_to_data
    from phase_peer import Peer

    return Peer(database).ask


def _own_peak() -> float:
    """Linux has a figure that leaves out what the parent held."""
    status = Path("/proc/self/status")
    if status.exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 2**10
    return _megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def _megabytes(maxrss: int) -> float:
    return maxrss / (2**20 if sys.platform == "darwin" else 2**10)
