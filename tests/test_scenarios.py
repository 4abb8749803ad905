import pytest
from labelled import all_labelled
from on_demand import audited
from same_answers import unfolding_compared

from pyrules.solver import solve
from pyrules.solver.solve import Solver


@pytest.mark.parametrize("labelled", all_labelled(), ids=lambda labelled: labelled.name)
def test_scenario(labelled, monkeypatch):
    # The audit reads predicates that unfolding removes.
    monkeypatch.setattr(solve, "quickest_form", lambda program, *_: program)
    monkeypatch.setattr(Solver, "solve_slice", unfolding_compared(Solver.solve_slice, Solver._run))
    monkeypatch.setattr(Solver, "_run", audited(Solver._run))
    assert list(labelled.faults()) == []
