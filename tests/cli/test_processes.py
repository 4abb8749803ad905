"""What only a real process shows: streams, pipes, signals, deadlines and imports."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from pyrules.cli.batch import Batch
from pyrules.replies import Refusal
from pyrules.scenario.read import from_data
from pyrules.workers import WorkerDiedError

PYRULES = [sys.executable, "-m", "pyrules"]
PIPES: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
# A command whose engine is stuck in grounding, which neither Python's signal handlers nor a deadline can stop.
STUCK = """
import clingo, pyrules.cli, pyrules.questions.answer
def answer(*_):
    control = clingo.Control()
    control.add("n(1..2000). :- n(A), n(B), n(C), A * B + C < 0.")
    print("grounding", flush=True)
    control.ground([("base", [])])
pyrules.questions.answer.answer = answer
pyrules.cli.main()
"""


def scenario(card: str) -> str:
    return json.dumps({"players": [{"name": "A", "battlefield": [card]}], "questions": [{"could_produce": card}]})


def exchange(process: subprocess.Popen[str], line: str) -> Any:
    assert process.stdin and process.stdout
    print(line, file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def test_a_stream_answers_each_line_as_it_arrives() -> None:
    with subprocess.Popen([*PYRULES, "ask", "--json", "-"], **PIPES) as process:
        assert exchange(process, scenario("Forest"))["answers"][0]["types"] == ["G"]
        assert exchange(process, '\n{"players": [')["error"]["message"].startswith("line 3")
        assert exchange(process, scenario("Island"))["answers"][0]["types"] == ["U"]
        assert (*process.communicate(), process.returncode) == ("", "", 0)


def test_jobs_keep_the_order() -> None:
    cards = ["Plains", "Island", "Swamp", "Mountain", "Forest"] * 8
    command = [*PYRULES, "ask", "--json", "--jobs", "2", "-"]
    done = subprocess.run(command, input="\n".join(map(scenario, cards)), capture_output=True, text=True)
    assert [json.loads(line)["answers"][0]["card"] for line in done.stdout.splitlines()] == cards


def test_only_the_question_that_kills_its_worker_is_lost() -> None:
    class DiesOnTheSecond:
        def stream(self, function: Any, source: Any, start: int, *_: Any, **__: Any) -> Iterator[Any]:
            for index in range(start, 3):
                if index == 1:
                    raise WorkerDiedError("died")
                yield f"answer {index}"

    scenario = from_data({"players": ["A"], "questions": [{"could_produce": "all"}] * 3})
    ((_, results),) = Batch(DiesOnTheSecond(), 1, 1, False).answer([scenario], None)  # type: ignore[arg-type]
    assert results == ["answer 0", Refusal("died", "limit"), "answer 2"]


def test_a_command_ends_itself_inside_grounding() -> None:
    command = [sys.executable, "-c", STUCK, "tap", "Forest", "--timeout", "0.1"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=20)
    message = "error: the question is past the time limit of 0.1 seconds. Raise it with --timeout.\n"
    assert (done.returncode, done.stderr) == (2, message)


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_works_inside_grounding() -> None:
    # A test run in the background inherits an ignored SIGINT.
    script = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler){STUCK}"
    with subprocess.Popen([sys.executable, "-c", script, "tap", "Forest", "--timeout", "20"], **PIPES) as process:
        assert process.stdout and process.stdout.readline() == "grounding\n"
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == ("", -signal.SIGINT)


def test_all_orders_stop_quietly_when_the_reader_does(tmp_path: Path) -> None:
    text = "If you would gain life, you gain that much life plus {} instead."
    cards = [{"custom": f"Charm {n}", "type": "Enchantment", "text": text.format(n)} for n in range(1, 21)]
    (tmp_path / "board.json").write_text(json.dumps({"players": [{"name": "A", "battlefield": cards}]}))
    command = [
        *PYRULES,
        "orders",
        str(tmp_path / "board.json"),
        "--gain-life",
        "1",
        "--watch",
        "gained",
        "--all",
        "--json",
    ]
    with subprocess.Popen(command, **PIPES) as process:
        assert process.stdout and process.stderr
        assert json.loads(process.stdout.readline())["outcomes"] == [[211]]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 141)


def test_a_cold_question_imports_nothing_heavy() -> None:
    heavy = ["rich", "yaml", "networkx", "multiprocessing", "subprocess", "rapidfuzz", "pyrules.api", "pyrules.wording"]
    script = f"import sys, pyrules.cli as c; c.run(['could-produce', 'Forest']); print(sys.modules.keys() & {heavy})"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "set()"
