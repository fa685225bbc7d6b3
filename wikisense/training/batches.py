"""Distribute a dataset's words among workers."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from threadpoolctl import threadpool_limits
lazy import scipy.linalg

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec
from wikisense.runtime.executors import get_worker_count, limit_jobs_by_memory, map_tasks
from wikisense.runtime.progress import show_progress

MAX_WORDS_PER_BATCH = 24
# Bounds a worker's memory, and the time that other workers wait for the last batch.
MAX_EXAMPLES_PER_BATCH = 3_000
MIN_EXAMPLES_FOR_WORKERS = 1_500  # fewer take less time than starting a worker
BATCHES_PER_WORKER = 4

# Processes a dataset of a few words, and commits the results.
type Task = Callable[[DatasetSpec], None]


def run_in_batches(
    description: str, task: Task, dataset: DatasetSpec, jobs: int | None, worker_bytes: int
) -> None:
    example_counts = _read_example_counts(dataset)
    if len(example_counts) == 1 or sum(example_counts.values()) < MIN_EXAMPLES_FOR_WORKERS:
        jobs = 1
    jobs = limit_jobs_by_memory(jobs, worker_bytes)
    words_per_batch = 1 + len(example_counts) // (get_worker_count(jobs) * BATCHES_PER_WORKER)
    batches = map(
        dataset.with_words, batch_words(example_counts, min(MAX_WORDS_PER_BATCH, words_per_batch))
    )
    with show_progress(f"{description} ({dataset.lang})", len(example_counts)) as advance:
        for word_count in map_tasks(partial(_run_on_one_thread, task), batches, jobs=jobs):
            advance(word_count)


def batch_words(example_counts: Mapping[str, int], max_word_count: int) -> Iterator[list[str]]:
    """Yield batches by descending example count, so that concurrent batches take similar times."""
    batch: list[str] = []
    batch_example_count = 0
    for word in sorted(example_counts, key=lambda word: -example_counts[word]):
        if len(batch) == max_word_count or (
            batch and batch_example_count + example_counts[word] > MAX_EXAMPLES_PER_BATCH
        ):
            yield batch
            batch, batch_example_count = [], 0
        batch.append(word)
        batch_example_count += example_counts[word]
    if batch:
        yield batch


def _read_example_counts(dataset: DatasetSpec) -> dict[str, int]:
    query = f"""
        select word, sum(example_count)::bigint from senses.clusters where {DATASET_ROWS}
        group by word
    """
    with dataset.db.connect() as connection:
        counts: dict[str, int] = dict(connection.execute(query, dataset.parameters).fetchall())
    return {word: counts.get(word, 0) for word in dataset.words}


def _run_on_one_thread(task: Task, dataset: DatasetSpec) -> int:
    """Run `task` on one thread. The matrices are small, and sums must not depend on `jobs`."""
    _ = scipy.linalg  # Resolves the lazy import: threadpoolctl limits only loaded libraries.
    with threadpool_limits(1):
        task(dataset)
    return len(dataset.words)
