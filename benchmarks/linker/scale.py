"""Training's peak memory, and the cold start, on the English corpus and at ten times its size."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.measure import WIKISENSE, measure, open_temporary_database
from benchmarks.speed.larger_wiki import write_wiki

HEADINGS = [
    "corpus size",
    "train: seconds",
    "CPU seconds",
    "peak MB",
    "without mapped files",
    "model MB",
    "first sentence: seconds",
    "CPU seconds",
    "resident MB",
]
SENTENCE = "Angela Merkel met Barack Obama in Berlin to discuss inflation and climate change."


def measure_cold_start(model: Path) -> tuple[float, float, int]:
    """Return a new process's seconds, CPU seconds and peak resident MB. The file may be cached."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [*WIKISENSE, "link", SENTENCE, "--model", model], stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, process.args)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1_000


def measure_scale(times: int) -> list[object]:
    with tempfile.TemporaryDirectory() as directory, open_temporary_database():
        write_wiki(times, Path(directory))
        measure([*WIKISENSE, "load", directory])
        measure([*WIKISENSE, "dbt", "run"])
        cost = measure([*WIKISENSE, "train", "--system", "linker"])
        model = Path(directory, "en.wikisense")
        measure([*WIKISENSE, "export", "models", model, "--system", "linker"])
        cold_start = sorted(measure_cold_start(model) for _ in range(5))[2]
        sizes = cost.peak_bytes, cost.peak_private_bytes, model.stat().st_size
    return [
        f"{times}x",
        cost.seconds,
        cost.cpu_seconds,
        *(size // 10**6 for size in sizes),
        *cold_start,
    ]
