import pytest
from labelled import all_labelled
from on_demand import audited

from pyrules.solver.solve import Solver


@pytest.mark.parametrize("labelled", all_labelled(), ids=lambda labelled: labelled.name)
def test_scenario(labelled, monkeypatch):
    monkeypatch.setattr(Solver, "_run", audited(Solver._run))
    assert list(labelled.faults()) == []
