"""Holds off Python's cycle collector while a question is answered."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def paused() -> Iterator[None]:
    """A search keeps nearly all that it makes, so looking for garbage meanwhile only costs it a fifth of its time.

    The thread that paused it resumes it, so questions that overlap cannot keep it off for good.
    """
    was_on = gc.isenabled()
    if was_on:
        gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
