"""A timer that is cheap to set again and again. Starting a thread for each wait costs as much as a small question."""

import threading
from collections.abc import Callable
from math import inf
from time import monotonic


class Alarm:
    """Calls `ring` on a thread of its own, unless it is cleared in time. It never rings after `clear` has returned."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._changed = threading.Condition()
        self._due = self._wakes_at = inf
        self._is_closed = False
        threading.Thread(target=self._watch, daemon=True).start()

    def set(self, seconds: float) -> None:
        with self._changed:
            self._due = monotonic() + seconds
            if self._due < self._wakes_at:
                self._changed.notify()

    def clear(self) -> None:
        self.set(inf)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify()

    def _watch(self) -> None:
        with self._changed:
            while not self._is_closed:
                if self._due <= monotonic():
                    self._due = inf
                    self._ring()
                self._wakes_at = self._due
                self._changed.wait(min(self._due - monotonic(), threading.TIMEOUT_MAX / 2))
