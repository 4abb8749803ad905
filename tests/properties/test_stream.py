"""A real stream outlives a real worker."""

import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

FOREST = json.dumps({"players": [{"name": "A", "battlefield": ["Forest"]}], "questions": [{"could_produce": "Forest"}]})


def children(parent):
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                yield int(stat.parent.name)
        except OSError:
            continue


@pytest.mark.skipif(sys.platform != "linux", reason="finds the worker in /proc")
def test_a_stream_survives_the_death_of_its_worker():
    command = [sys.executable, "-m", "pyrules", "ask", "--json", "--jobs", "1", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as stream:
        print(FOREST, file=stream.stdin, flush=True)
        before = json.loads(stream.stdout.readline())
        (worker,) = children(stream.pid)
        # Stopped first, so that it is sure to die with a scenario in hand.
        os.kill(worker, signal.SIGSTOP)
        while not all(") T " in stat.read_text() for stat in Path(f"/proc/{worker}/task").glob("*/stat")):
            os.sched_yield()
        with Path(f"/proc/{worker}/fd/0").open("rb") as jobs:
            print(FOREST, file=stream.stdin, flush=True)
            select.select([jobs], [], [], 20)
        os.kill(worker, signal.SIGKILL)
        print(FOREST, file=stream.stdin, flush=True)
        lost, after = map(json.loads, stream.communicate()[0].splitlines())
    assert "the process that was answering ended" in lost["error"]["message"]
    assert (after, after["answers"][0]["types"], stream.returncode) == (before, ["G"], 0)
