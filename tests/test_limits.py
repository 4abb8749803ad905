"""Each limit on input is refused by name, by the real command and under the benchmark's cap on memory."""

import sys

import pytest
from labelled import ROOT

from pyrules import limits
from pyrules.errors import LimitError
from pyrules.scenario.read import from_data

if sys.platform != "linux":
    pytest.skip("the caps need Linux", allow_module_level=True)

sys.path.append(str(ROOT / "benchmarks"))

from capped_limits import Run, attempt, verdict
from limit_trials import INPUT, WORK

# Far past their limits, these take seconds to write or to read.
SLOW = ("values, all empty lists", "a record to import", "cards in a report", "cards against a deck")
# Half a million values take seconds to parse. The row with aliases meets the same check.
QUICK = [trial for trial in INPUT if trial.title != "values in YAML"]


@pytest.mark.parametrize("trial", QUICK, ids=lambda trial: trial.title)
def test_input_past_a_limit_is_refused_by_name(trial):
    done = attempt(trial, trial.past if trial.title in SLOW else trial.far)
    assert verdict(trial, done) == "named", done.errors


def test_every_limit_has_a_trial():
    assert {trial.limit for trial in INPUT + WORK} == {name for name in vars(limits) if name.isupper()}


@pytest.mark.parametrize(
    ("status", "errors", "word"),
    [
        (2, "is past the limit of 16 players", "named"),
        (2, "is past the limit of 16,000 players", "refused"),
        (2, "is past the limit of 16 steps", "refused"),
        (2, "the question needs more memory than there is", "crashed"),
        (-9, "", "crashed"),
        (0, "", "answered"),
    ],
)
def test_only_the_right_refusal_counts(status, errors, word):
    (players,) = [trial for trial in INPUT if trial.limit == "PLAYERS"]
    assert verdict(players, Run(status, errors, 0, 0)) == word


def test_data_that_contains_itself():
    data = {"players": []}
    data["players"].append(data)
    with pytest.raises(LimitError, match="32 levels of nesting"):
        from_data(data)
