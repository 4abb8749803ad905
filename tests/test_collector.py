"""The cycle collector is the importing program's, so it is left as it was found."""

import gc

import pytest

from pyrules.questions import collector


@pytest.mark.parametrize("was_on", [True, False])
def test_a_pause_ends_as_it_began_even_after_an_error(was_on):
    (gc.enable if was_on else gc.disable)()
    try:
        with pytest.raises(ZeroDivisionError), collector.paused():
            assert not gc.isenabled()
            raise ZeroDivisionError
        assert gc.isenabled() == was_on
    finally:
        gc.enable()
