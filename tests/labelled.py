"""The labelled scenarios: tests/cases/, tests/rules/ and examples/.

Beside `expect`, a question in tests/rules/ may have `also`: parts of the JSON answer. A mapping there must be
contained in the answer's, and a list must match item by item. `also: {error: TEXT}` expects a refusal.
`also: {solved: FILES}` lists the encodings solved, in order, to pin a rule that only saves work.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import yaml

from pyrules.cli.comparing import differences
from pyrules.errors import PyrulesError
from pyrules.questions.answer import answer
from pyrules.replies import to_json
from pyrules.scenario.read import from_data
from pyrules.solver.solve import Solver

ROOT = Path(__file__).parents[1]
FOLDERS = ("tests/rules", "tests/cases", "examples")


class Labelled(NamedTuple):
    file: str
    data: dict

    @property
    def name(self):
        return f"{self.file}: {self.data['title']}"

    @property
    def scenario(self):
        questions = [{key: value for key, value in q.items() if key != "also"} for q in self.data["questions"]]
        return from_data({**self.data, "questions": questions})

    def faults(self, seconds=60):
        scenario = self.scenario
        for number, (written, question) in enumerate(zip(self.data["questions"], scenario.questions, strict=True), 1):
            assert written.get("expect") or written.get("also"), f"{self.name}: question {number} expects nothing"
            for fault in _faults(scenario, question, written.get("also", {}), seconds):
                yield f"question {number}: {fault}"


def _faults(scenario, question, also, seconds):
    solved, solve_slice = [], Solver.solve_slice

    def recording(solver, rules, *rest):
        solved.append(rules.file)
        return solve_slice(solver, rules, *rest)

    try:
        with patch.object(Solver, "solve_slice", recording):
            result = answer(scenario, question, seconds)
    except PyrulesError as error:
        if also.get("error", "\0") not in str(error):
            yield f"refused: {error}"
        return
    if question.expect:
        yield from differences(question.expect, result)
    reply = json.loads(json.dumps(to_json(result))) | {"solved": solved}
    for key, wanted in also.items():
        if not _contains(reply.get(key), wanted):
            yield f"{key}: expected {wanted}, got {reply.get(key)}"


def _contains(got, wanted):
    if isinstance(wanted, dict):
        return isinstance(got, dict) and all(_contains(got.get(key), value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return isinstance(got, list) and len(got) == len(wanted) and all(map(_contains, got, wanted))
    return got == wanted


@cache
def all_labelled():
    files = [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.yaml"))]
    return [
        Labelled(path.relative_to(ROOT).as_posix(), data)
        for path in files
        for data in yaml.load_all(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
        if data
    ]
