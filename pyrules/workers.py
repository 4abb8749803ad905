"""Worker processes that can be killed at a deadline, since grounding cannot be interrupted.

with Pool(2, waiting=8) as pool:
    reply = pool.run(replies.reply_to_data, data, seconds=30)
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import IO, Any, Self, TypeVar

from pyrules.alarm import Alarm
from pyrules.errors import LimitError

T = TypeVar("T")

_BOOTSTRAP = "import sys; sys.path[:] = sys.argv[2:]; from pyrules.workers import _serve; _serve(sys.argv[1].split())"
_ITEM, _RETURNED, _RAISED = range(3)
# A worker that has grown past this is replaced after its job.
_MOST_BYTES = 400_000_000


class BusyError(LimitError):
    """Too many jobs are waiting already."""


class DeadlineError(LimitError):
    """The job was killed at its deadline."""


class WorkerDiedError(LimitError):
    """The worker ended in the middle of the job."""


class Pool:
    """Up to `size` workers, started as needed. Safe to call from several threads.

    With `waiting`, a job that finds that many waiting for a worker raises BusyError at once.
    Each worker imports the modules in `preload` as it starts.
    clingo never frees symbols, so a worker is replaced after `jobs_each` jobs.
    """

    def __init__(
        self, size: int, *, waiting: int | None = None, preload: Sequence[str] = (), jobs_each: int = 1000
    ) -> None:
        self._size, self._waiting, self._preload, self._jobs_each = size, waiting, preload, jobs_each
        self._free = threading.Semaphore(size)
        self._lock = threading.Lock()
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._jobs = 0
        self._is_closed = False

    def start(self) -> None:
        """Start every worker now, so that the first jobs do not wait for one."""
        with self._lock:
            while len(self._workers) < self._size:
                self._idle.append(self._new_worker())

    def run(self, function: Callable[..., T], *arguments: Any, seconds: float, grace: float = 0) -> T:
        """Call a module-level function in a worker, and return or raise what it does.

        The clock starts when a worker takes the job. The kill comes `grace` seconds after the stated limit, so that
        a function with a deadline of its own can refuse first. Raises DeadlineError, WorkerDiedError or BusyError.
        """
        with self._worker() as worker:
            worker.send(function, arguments, is_stream=False)
            result: T = worker.receive(seconds, grace)[1]
            return result

    def stream(
        self, function: Callable[..., Iterable[T]], *arguments: Any, seconds: float, grace: float = 0
    ) -> Iterator[T]:
        """Like `run`, for a generator. The clock starts again for each item."""
        with self._worker() as worker:
            worker.send(function, arguments, is_stream=True)
            while (message := worker.receive(seconds, grace))[0] == _ITEM:
                yield message[1]

    def close(self) -> None:
        """Kill every worker. Jobs that are running or waiting raise WorkerDiedError."""
        with self._lock:
            self._is_closed = True
            idle, self._idle = self._idle, []
            for worker in self._workers:
                worker.process.kill()
        for worker in idle:
            worker.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _worker(self) -> Iterator["_Worker"]:
        with self._lock:
            if self._waiting is not None and self._jobs >= self._size + self._waiting:
                raise BusyError("too many questions are waiting. Try again in a moment.")
            self._jobs += 1
        try:
            with self._free:
                worker = self._take()
                try:
                    yield worker
                finally:
                    self._give_back(worker)
        finally:
            with self._lock:
                self._jobs -= 1

    def _take(self) -> "_Worker":
        with self._lock:
            while self._idle:
                worker = self._idle.pop()
                if worker.process.poll() is None:
                    return worker
                self._retire(worker)
            return self._new_worker()

    def _give_back(self, worker: "_Worker") -> None:
        with self._lock:
            is_spent = worker.jobs >= self._jobs_each or worker.peak_bytes > _MOST_BYTES
            if is_spent or worker.is_busy or worker.is_late or self._is_closed:
                self._retire(worker)
            else:
                self._idle.append(worker)

    def _new_worker(self) -> "_Worker":
        if self._is_closed:
            raise WorkerDiedError("pyrules is shutting down.")
        worker = _Worker(self._preload)
        self._workers.add(worker)
        return worker

    def _retire(self, worker: "_Worker") -> None:
        self._workers.discard(worker)
        worker.dispose()


class _Worker:
    def __init__(self, preload: Sequence[str]) -> None:
        # A fresh interpreter, since forking beside a grounding thread is unsafe. Its own session spares it Ctrl-C.
        command = [sys.executable, "-P", "-c", _BOOTSTRAP, " ".join(preload), *sys.path]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        assert self.process.stdin and self.process.stdout
        self._jobs, self._results = self.process.stdin, self.process.stdout
        self.jobs = self.peak_bytes = 0
        self.is_busy = self.is_late = False
        self._alarm = Alarm(self._kill_as_late)

    def send(self, function: Callable[..., Any], arguments: tuple[Any, ...], *, is_stream: bool) -> None:
        # Pickled twice, so that a job which cannot be unpickled fails alone and leaves the pipe in step.
        job = pickle.dumps(pickle.dumps((function, arguments, is_stream)))
        self.is_busy = True
        self.jobs += 1
        # `receive` reports a worker that is gone.
        with suppress(OSError):
            self._jobs.write(job)
            self._jobs.flush()

    def receive(self, seconds: float, grace: float) -> tuple[int, Any]:
        self._alarm.set(seconds + grace)
        try:
            kind, value, self.peak_bytes = pickle.load(self._results)
        except (EOFError, OSError, pickle.UnpicklingError):
            if self.is_late:
                raise DeadlineError(f"the question is past the time limit of {seconds:g} seconds.") from None
            raise WorkerDiedError(
                "the process that was answering ended, most likely for lack of memory. Ask a smaller question."
            ) from None
        finally:
            self._alarm.clear()
        self.is_busy = kind == _ITEM
        if kind == _RAISED:
            raise value
        return kind, value

    def _kill_as_late(self) -> None:
        self.is_late = True
        self.process.kill()

    def dispose(self) -> None:
        self._alarm.close()
        self.process.kill()
        self.process.wait()
        for pipe in (self._jobs, self._results):
            with suppress(OSError):
                pipe.close()


def _serve(preload: list[str]) -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.set_int_max_str_digits(0)
    results = os.fdopen(os.dup(1), "wb")
    # Whatever a job prints must stay out of the results.
    os.dup2(2, 1)
    jobs = queue.SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(os.fdopen(os.dup(0), "rb"), jobs), daemon=True).start()
    for module in preload:
        # The job that needs the module reports the error.
        with suppress(Exception):
            import_module(module)
    while True:
        job = jobs.get()
        try:
            function, arguments, is_stream = pickle.loads(job)
            result = function(*arguments)
            for item in result if is_stream else ():
                _send(results, _ITEM, item)
            _send(results, _RETURNED, None if is_stream else result)
        except Exception as error:
            _send(results, _RAISED, _portable(error))


def _listen(pipe: IO[bytes], jobs: "queue.SimpleQueue[bytes]") -> None:
    """Reads during a job too, so that a worker ends as soon as its parent does."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _send(results: IO[bytes], kind: int, value: object) -> None:
    message = pickle.dumps((kind, value, 0 if kind == _ITEM else _peak_bytes()))
    try:
        results.write(message)
        results.flush()
    except OSError:
        os._exit(0)


def _portable(error: Exception) -> Exception:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(f"{type(error).__name__}: {error}")
    return error


def _peak_bytes() -> int:
    # On Linux, getrusage would count the parent's memory at the time of the start.
    with suppress(OSError, IndexError):
        return int(Path("/proc/self/status").read_bytes().split(b"VmHWM:")[1].split()[0]) * 1024
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
