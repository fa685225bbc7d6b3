"""Time a command against a private server that is started, migrated and otherwise idle."""

import itertools
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import timeit
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import psutil

from wikisense.db.database import Database, open_database
from wikisense.db.server.managed import get_managed_server

WIKISENSE = (sys.executable, "-m", "wikisense")
SECONDS_BETWEEN_SAMPLES = 0.25


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    """The total of the command's processes and the server's."""
    peak_bytes: int
    """The sampled peak of the total RSS of the command's processes, without the server."""
    server_peak_bytes: int
    """The same for the server's processes, without their shared buffers."""
    output: str
    peak_private_bytes: int
    """The same as `peak_bytes`, without shared memory and mapped files."""


@contextmanager
def open_temporary_database() -> Iterator[Database]:
    """Run the managed server in a temporary WIKISENSE_HOME, which commands inherit."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, WIKISENSE_HOME=home, WIKISENSE_DATABASE_URL=""),
    ):
        try:
            yield open_database(write=True)
        finally:
            get_managed_server().stop()


def measure(command: Sequence[str | Path]) -> Cost:
    """Run `command` to completion and return its cost. Exit if it fails."""
    peak = private_peak = server_peak = 0
    server = psutil.Process(get_managed_server().get_pid())
    is_finished = threading.Event()

    def sample_memory(process: psutil.Process) -> None:
        nonlocal peak, private_peak, server_peak
        while not is_finished.wait(SECONDS_BETWEEN_SAMPLES):
            with suppress(psutil.Error):
                tree = [process, *process.children(recursive=True)]
                memory_infos = [member.memory_info() for member in tree]
                peak = max(peak, sum(info.rss for info in memory_infos))
                private_peak = max(
                    private_peak, sum(info.rss - info.shared for info in memory_infos)
                )
                memory_infos = [backend.memory_info() for backend in server.children()]
                server_peak = max(server_peak, sum(info.rss - info.shared for info in memory_infos))

    cpu_before = _read_cpu_seconds()
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        # Installed programs have their bytecode cached.
        environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=environment)
        threading.Thread(
            target=sample_memory, args=[psutil.Process(process.pid)], daemon=True
        ).start()
        status = process.wait()
        seconds = time.perf_counter() - start
        is_finished.set()
        output.seek(0)
        errors.seek(0)
        stdout = output.read()
        if status:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{stdout}{errors.read()}")
    time.sleep(0.5)  # The server's processes are counted once they have ended.
    return Cost(seconds, _read_cpu_seconds() - cpu_before, peak, server_peak, stdout, private_peak)


def measure_seconds(function: Callable[[], object], runs: int = 3) -> float:
    """Return the median duration of `runs` calls of `function`, in seconds."""
    return statistics.median(timeit.repeat(function, "gc.enable()", number=1, repeat=runs))


def run_command(db: Database, *arguments: str | Path) -> None:
    environment = os.environ | {"WIKISENSE_DATABASE_URL": db.url}
    subprocess.run([*WIKISENSE, *arguments], env=environment, capture_output=True, check=True)


def read_database_megabytes(db: Database) -> int:
    with db.connect() as connection:
        [(size,)] = connection.execute("select pg_database_size(current_database())")
    return int(size) // 10**6


def print_rows(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print each row as soon as it is produced, since a row may take minutes."""
    print()
    for row in itertools.chain([headings], rows):
        cells = (f"{cell:.2f}" if isinstance(cell, float) else cell for cell in row)
        print(*cells, sep="\t", flush=True)


def _read_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    server = psutil.Process(get_managed_server().get_pid())
    total = usage.ru_utime + usage.ru_stime
    for process in [server, *server.children()]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
