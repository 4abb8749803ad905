"""Tries each limit with the real command, under caps on memory and CPU time. The caps need Linux.

    python benchmarks/capped_limits.py [WORD...]

With words, only the rows whose titles hold one. The exit status is 1 if anything past a limit is not refused with the
limit named, or if an input at a limit crashes or is refused for that limit.
"""

import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from limit_trials import INPUT, WORK, Trial

ADDRESS_BYTES = 2**30
CPU_SECONDS = 60

# A child's peak memory starts from its parent's, so the command starts from a parent that holds next to nothing.
# Its workers inherit the caps, and their use is part of its own.
_LAUNCHER = f"""
import os, resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({ADDRESS_BYTES}, {ADDRESS_BYTES}))
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS}, {CPU_SECONDS}))
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
"""
_CRASH = re.compile("Traceback|internal error|memory")
_REFUSED = 2


class Run(NamedTuple):
    status: int
    errors: str
    cpu_seconds: float
    megabytes: float
    output: str = ""


def run(arguments: list[str], folder: Path) -> Run:
    """Imported cards go to the folder, and not among the user's own."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, sys.executable, "-m", "pyrules", *arguments]
    environment = os.environ | {"PYRULES_DATA_DIR": str(folder / "data"), "NO_COLOR": "1"}
    done = subprocess.run(command, capture_output=True, env=environment, text=True)
    *errors, usage = done.stderr.splitlines()
    status, seconds, kilobytes = usage.split()
    message = "\n".join(errors).replace(str(folder), "")
    return Run(int(status), message, float(seconds), int(kilobytes) / 2**10, done.stdout)


def attempt(trial: Trial, size: int) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        return run(trial.write(Path(folder, "input"), size), Path(folder))


def verdict(trial: Trial, done: Run) -> str:
    """One of: answered, named (refused or hedged for this limit), refused (for another cause), crashed."""
    if done.status not in (0, _REFUSED) or _CRASH.search(done.errors):
        return "crashed"
    if done.status == 0:
        return "named" if trial.hedge and trial.hedge in done.output else "answered"
    parts = ("limit", rf"(?<![\d,]){trial.figure:,}(?!,?\d)", rf"\b{trial.unit}\b")
    return "named" if all(re.search(part, done.errors) for part in parts) else "refused"


def _cold_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        runs = [run(["could-produce", "Forest", "--you", "Forest"], Path(folder)) for _ in range(5)]
    if any(done.status for done in runs):
        sys.exit(f"The cold command failed:\n{runs[0].errors}")
    return statistics.median(done.cpu_seconds for done in runs)


def main(words: list[str]) -> int:
    trials = [trial for trial in INPUT + WORK if not words or any(word in trial.title for word in words)]
    if not trials:
        sys.exit("No row's title holds any of those words.")
    cold, faults = _cold_seconds(), []
    print(f"Caps: {ADDRESS_BYTES // 2**20} MB of address space and {CPU_SECONDS} s of CPU for each process.")
    print(f"CPU time is in cold commands of {cold:.2f} s. Memory is that of the largest process.\n")
    print("| limit | at it | just past | far past |\n| --- | --- | --- | --- |")
    for trial in trials:
        cells = []
        for column, size in (("at it", trial.at), ("just past", trial.past), ("far past", trial.far)):
            if size is None:
                cells.append("")
                continue
            word = verdict(trial, done := attempt(trial, size))
            if word not in (("answered", "refused") if column == "at it" else ("named",)):
                faults.append(f"{trial.title}, {column}: {word}, status {done.status}. {done.errors[-300:]}")
                word = word.upper()
            cells.append(f"{word}, {done.cpu_seconds / cold:.1f}×, {done.megabytes:.0f} MB")
        print(f"| {trial.title} | {' | '.join(cells)} |", flush=True)
    print("", *faults or ["Every limit tried is named."], sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
