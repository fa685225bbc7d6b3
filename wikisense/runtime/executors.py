"""Run tasks on worker processes.

Local workers are fresh interpreters, as under `spawn`. loky starts them without importing the
caller's script, so a notebook or a script with no `__main__` guard works too.

A cluster runs a task again if its worker dies, even after a commit. So every task must be safe to
run twice.
"""

import os
import signal
import threading
import time
import warnings
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from multiprocessing import resource_tracker
from typing import Any, Self

lazy import loky
lazy import psutil
lazy from loky.process_executor import TerminatedWorkerError

from wikisense.errors import InvalidArgumentError, WikisenseError
from wikisense.runtime.progress import log

type Initializer = tuple[Callable[[Any], object], Any]

TASKS_IN_FLIGHT_PER_WORKER = 3
PARENT_POLL_SECONDS = 0.2


class WorkerCrashedError(WikisenseError):
    """A worker process ended in the middle of a task."""


def get_job_count(jobs: int | None) -> int:
    """Return `jobs`, or else the number of cores that this process may use."""
    if jobs is None:
        return int(loky.cpu_count())
    if jobs < 1:
        raise InvalidArgumentError(f"`jobs` must be 1 or more, not {jobs}.")
    return jobs


def limit_jobs_by_memory(jobs: int | None, bytes_each: int) -> int:
    """Return `jobs`, or else one per core, limited to the workers that fit in free memory."""
    count = get_job_count(jobs)
    if jobs is None and not active_executor.get():
        max_workers = max(1, int(psutil.virtual_memory().available) // bytes_each)
        if max_workers < count:
            log.info(
                "Using %d of %d cores: a worker needs %.1f GB", max_workers, count, bytes_each / 1e9
            )
            return max_workers
    return count


def get_worker_count(jobs: int | None) -> int:
    executor = active_executor.get()
    return executor.count if executor else get_job_count(jobs)


def map_tasks[Task, Result](
    function: Callable[[Task], Result], tasks: Iterable[Task], *, jobs: int | None = None
) -> Iterator[Result]:
    """Yield `function(task)` for each task, in order, reading only a few tasks ahead.

    With one job and no cluster, the tasks run in this process.
    """
    if not active_executor.get() and get_job_count(jobs) == 1:
        yield from map(function, tasks)
    else:
        with open_executor(jobs) as executor:
            yield from executor.map(function, tasks)


def open_executor(jobs: int | None) -> Executor:
    return active_executor.get() or LocalExecutor(jobs)


class Executor(ABC):
    """Worker processes that several `map` calls share."""

    count: int

    def map[Task, Result](
        self, function: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Iterator[Result]:
        """Yield results in order. If the iteration ends early, running tasks are stopped."""
        pending: deque[Future[Result]] = deque()
        try:
            with self._translate_crashes():
                for task in tasks:
                    pending.append(self._submit(function, task))
                    while pending and (
                        len(pending) >= self.count * TASKS_IN_FLIGHT_PER_WORKER or pending[0].done()
                    ):
                        yield pending.popleft().result()
                while pending:
                    yield pending.popleft().result()
        finally:
            if pending:
                self.stop()

    def prepare[Task](self, function: Callable[[Task], object], task: Task) -> None:  # noqa: B027
        """If no worker is running, start them all now; each calls `function(task)` first."""

    @abstractmethod
    def stop(self) -> None:
        """Stop the running tasks. The workers can be used again."""

    @abstractmethod
    def _submit[Task, Result](
        self, function: Callable[[Task], Result], task: Task
    ) -> Future[Result]: ...

    @abstractmethod
    def _translate_crashes(self) -> AbstractContextManager[None]: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


# While set, this replaces local workers.
active_executor: ContextVar[Executor | None] = ContextVar("active_executor", default=None)


class LocalExecutor(Executor):
    """Local processes, which start on first use and again after a crash."""

    def __init__(self, jobs: int | None = None) -> None:
        self.count = get_job_count(jobs)
        self._executor: Any = None
        self._initializer: Initializer | None = None

    def prepare[Task](self, function: Callable[[Task], object], task: Task) -> None:
        if self._executor is None:
            self._initializer = (function, task)
            self._submit(int, 0)

    def stop(self) -> None:
        if self._executor is not None:
            executor, self._executor = self._executor, None
            executor.shutdown(kill_workers=True)

    def _submit[Task, Result](
        self, function: Callable[[Task], Result], task: Task
    ) -> Future[Result]:
        if self._executor is None:
            # loky restarts a worker whose memory has grown, which needs no action.
            warnings.filterwarnings("ignore", "A worker was restarted", UserWarning, "loky")
            resource_tracker.ensure_running()  # If started later, it would unblock SIGINT.
            self._executor = loky.ProcessPoolExecutor(
                self.count, initializer=_start_worker, initargs=(os.getpid(), self._initializer)
            )
        # A new worker inherits the mask, so Ctrl-C cannot make it print a traceback as it starts.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            future: Future[Result] = self._executor.submit(function, task)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return future

    @contextmanager
    def _translate_crashes(self) -> Iterator[None]:
        try:
            yield
        except TerminatedWorkerError as error:
            self.stop()
            raise WorkerCrashedError(
                "A worker process crashed, most likely for lack of memory. "
                "Retry with a lower `jobs`."
            ) from error


def _start_worker(parent_id: int, initializer: Initializer | None) -> None:
    """Ignore SIGINT, and exit when the parent does, even if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def wait_for_parent_exit() -> None:
        while os.getppid() == parent_id:
            time.sleep(PARENT_POLL_SECONDS)
        os._exit(1)

    threading.Thread(target=wait_for_parent_exit, daemon=True).start()
    if initializer:
        function, task = initializer
        function(task)
