"""Send a command's tasks to a Dask cluster instead of local processes."""

import io
import pickle
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from socket import gethostname
from typing import Any

from xxhash import xxh3_64_hexdigest
lazy import cloudpickle
lazy from distributed import Client, KilledWorker, Security
lazy from distributed.client import ClosedClientError
lazy from distributed.comm import CommClosedError, resolve_address

from wikisense.errors import InvalidArgumentError, MissingDependencyError, WikisenseError
from wikisense.runtime import executors
from wikisense.runtime.executors import Executor, WorkerCrashedError
from wikisense.runtime.progress import log

CONNECT_TIMEOUT_SECONDS = 10
FIRST_WORKER_TIMEOUT_SECONDS = 60
STOP_TIMEOUT_SECONDS = 10
# Another version of one of these could give other rows or features under the same name.
LIBRARIES = ("mwparserfromhell", "PyStemmer", "regex", "scikit-learn", "simplemma", "spacy")

type Reducers = Mapping[type, Callable[[Any], tuple[Any, ...]]]

# Tasks cache stemmers and set resource limits for their whole process.
_task_lock = threading.Lock()


@contextmanager
def use_scheduler(
    scheduler: str, check_worker: Callable[[], None], reducers: Reducers
) -> Iterator[None]:
    """Run the block's tasks on the workers of `scheduler`.

    Workers call `check_worker` before each task. `reducers` override how types are pickled.
    """
    with _connect(scheduler) as client:
        token = executors.active_executor.set(_DaskExecutor(client, check_worker, reducers))
        try:
            yield
        finally:
            executors.active_executor.reset(token)


def _connect(scheduler: str) -> Any:
    try:
        # A Client that fails on one of these takes 20 seconds to close.
        if resolve_address(scheduler).startswith("tls:") and not Security().tls_ca_file:
            raise ValueError("Dask's configuration has no distributed.comm.tls.ca-file")
        return Client(
            scheduler, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False, name="wikisense"
        )
    except (OSError, TypeError, ValueError) as error:
        raise InvalidArgumentError(
            f"Cannot reach a Dask scheduler at {scheduler!r}: {error}\n"
            "Set `scheduler` to the address that `dask scheduler` prints, such as "
            "tcp://10.0.0.1:8786."
        ) from error


class _DaskExecutor(Executor):
    def __init__(self, client: Any, check_worker: Callable[[], None], reducers: Reducers) -> None:
        self._client, self._reducers = client, reducers
        self._run_on_worker = partial(_run_task, _get_versions(), self._serialize(check_worker))
        self._in_flight: list[Any] = []
        with self._translate_crashes():
            thread_counts = self._check_workers()
        self.count = len(thread_counts)
        log.info("Workers at %s: %s", client.scheduler.address, self.count)
        if max(thread_counts, default=1) > 1:
            log.warning("A worker runs one task at a time. Start one per core, with --nthreads 1.")

    def _check_workers(self) -> list[int]:
        """Reject an unusable cluster before any long work. Return each worker's thread count."""
        try:
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_TIMEOUT_SECONDS)
        except TimeoutError:
            raise MissingDependencyError(
                "The scheduler has no workers. On each machine, run:\n"
                f"  dask worker {self._client.scheduler.address} --nworkers -1 --nthreads 1"
            ) from None
        try:
            self._client.run(_check_worker, *self._run_on_worker.args)
        except (AttributeError, ImportError) as error:
            raise MissingDependencyError(
                f"A worker cannot run wikisense: {error}. Install this release of it, with the "
                "extra 'dask', for the scheduler and every worker."
            ) from error
        return list(self._client.nthreads().values())

    def stop(self) -> None:
        """Wait for running tasks: they cannot be killed, and their locks could block the caller."""
        deadline = time.monotonic() + STOP_TIMEOUT_SECONDS
        while self._in_flight:
            with suppress(TimeoutError, CancelledError):
                self._in_flight.pop().exception(timeout=max(0.001, deadline - time.monotonic()))

    def _submit[Task, Result](
        self, function: Callable[[Task], Result], task: Task
    ) -> Future[Result]:
        call = partial(self._run_on_worker, self._serialize(partial(function, task)))
        future: Future[Result] = self._client.submit(call, pure=False)
        self._in_flight = [*(other for other in self._in_flight if not other.done()), future]
        return future

    def _serialize(self, call: Callable[[], object]) -> bytes:
        class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
            dispatch_table = cloudpickle.Pickler.dispatch_table.new_child(dict(self._reducers))

        buffer = io.BytesIO()
        Pickler(buffer).dump(call)
        return buffer.getvalue()

    @contextmanager
    def _translate_crashes(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker as error:
            raise WorkerCrashedError(
                "Several workers crashed on the same task, most likely for lack of memory. Give "
                "them a higher --memory-limit, then run the command again."
            ) from error
        except (CancelledError, ClosedClientError, CommClosedError) as error:
            raise WikisenseError(
                "The connection to the Dask scheduler was lost. Once it is back, the same "
                "command resumes where it stopped."
            ) from error


def _run_task(versions: tuple[str, ...], serialized_check: bytes, serialized_call: bytes) -> Any:
    with _task_lock:
        _check_worker(versions, serialized_check)  # The worker may have joined since the start.
        return pickle.loads(serialized_call)()


def _check_worker(versions: tuple[str, ...], serialized_check: bytes) -> None:
    for expected, actual in zip(versions, _get_versions(), strict=False):
        if actual != expected:
            raise MissingDependencyError(
                f"The worker on {gethostname()} has {actual}, and this command has {expected}. "
                "Install the same on both, and restart the worker."
            )
    pickle.loads(serialized_check)()


@cache
def _get_versions() -> tuple[str, ...]:
    """Builds from git share a version number, so wikisense is identified by a hash of its code."""
    sources = sorted(Path(__file__).parents[1].glob("**/*.py", recurse_symlinks=True))
    code_hash = xxh3_64_hexdigest(b"".join(path.read_bytes() for path in sources))
    return (
        f"wikisense {version('wikisense')} (code {code_hash})",
        *(f"{name} {version(name)}" for name in LIBRARIES),
    )
