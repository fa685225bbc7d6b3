"""Time and memory limits for pages that pass the parser's limits. For worker processes only."""

import resource
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

MAX_PAGE_SECONDS = 60
MAX_CHUNK_BYTES = 4 << 30


@contextmanager
def limit_page_time() -> Iterator[None]:
    """End the process after too much CPU time. Unlike an exception, this stops C code too."""
    signal.setitimer(signal.ITIMER_PROF, MAX_PAGE_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


@contextmanager
def limit_memory() -> Iterator[None]:
    """Fail with MemoryError before the OOM killer runs, which could kill the database.

    A Dask worker also runs other tasks, so the limit applies to what this block allocates.
    """
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if sys.platform == "linux" and soft == resource.RLIM_INFINITY:
        in_use = psutil.Process().memory_info().data
        resource.setrlimit(resource.RLIMIT_DATA, (in_use + MAX_CHUNK_BYTES, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
