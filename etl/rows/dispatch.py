"""Dispatch chunks to workers, and recover when one crashes."""

from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import replace

from wikisense.etl.dumps.identify import XML
from wikisense.etl.dumps.xml_dump import Page, read_pages, split_pages
from wikisense.etl.rows.tasks import Chunk, load_chunk, try_chunk
from wikisense.runtime.executors import Executor, WorkerCrashedError
from wikisense.runtime.progress import log

# With more than this, the cause is the machine and not the pages.
MAX_FATAL_PAGES_PER_CHUNK = 3


def load_chunks(executor: Executor, chunks: Iterator[Chunk]) -> Generator[str | None]:
    """Commit each chunk, and yield its corruption or None, in order."""
    in_flight: deque[Chunk] = deque()

    def submit_chunks() -> Iterator[Chunk]:
        for chunk in chunks:
            in_flight.append(chunk)
            yield chunk

    while True:
        try:
            for corruption in executor.map(load_chunk, submit_chunks()):
                in_flight.popleft()
                yield corruption
            return
        except WorkerCrashedError:
            log.warning("A worker died. Loading the chunks that were in flight one at a time.")
            while in_flight:
                yield _load_in_isolation(executor, in_flight.popleft())


def _load_in_isolation(executor: Executor, chunk: Chunk) -> str | None:
    try:
        [corruption] = executor.map(load_chunk, [chunk])
    except WorkerCrashedError:
        if chunk.job.kind != XML:
            raise
        without_fatal_pages = replace(chunk, fatal_page_ids=_find_fatal_pages(executor, chunk))
        [corruption] = executor.map(load_chunk, [without_fatal_pages])
    return corruption


def _find_fatal_pages(executor: Executor, chunk: Chunk) -> frozenset[int]:
    page_ids: set[int] = set()
    for content in split_pages(chunk.content):
        try:
            list(executor.map(try_chunk, [replace(chunk, content=content)]))
        except WorkerCrashedError:
            page_ids.update(page.page_id for page in read_pages(content) if isinstance(page, Page))
            if len(page_ids) > MAX_FATAL_PAGES_PER_CHUNK:
                raise
    return frozenset(page_ids)
