"""The tasks that a load gives its workers."""

import gc
import json
from dataclasses import dataclass
from functools import lru_cache

from wikisense.db.database import Database
from wikisense.etl.dumps.identify import XML
from wikisense.etl.rows.from_sql import parse_sql_chunk
from wikisense.etl.rows.from_xml import parse_xml_chunk
from wikisense.etl.rows.limits import limit_memory
from wikisense.etl.site import Site, site_for
from wikisense.etl.store.staging import ChunkRows, write_chunk
from wikisense.nlp.words import lemmatise


@dataclass(frozen=True)
class Job:
    """What all the chunks of a file share. `site` is the arguments of `site_for`, as JSON."""

    db: Database
    file_id: int
    kind: str
    site: str
    sql_columns: tuple[str, ...]


@dataclass(frozen=True)
class Chunk:
    job: Job
    number: int
    content: bytes
    fatal_page_ids: frozenset[int] = frozenset()


@lru_cache(maxsize=1)
def get_site(arguments: str) -> Site:
    """Build a site once in each process, so that its caches last from chunk to chunk."""
    options = json.loads(arguments)
    options["namespaces"] = {int(key): name for key, name in options["namespaces"].items()}
    return site_for(**options)


def preload_site(site: str) -> None:
    """Import the parser and read the lemmatiser's dictionary, while the parent is still busy."""
    lemmatise("a", get_site(site).content_lang)


def load_chunk(chunk: Chunk) -> str | None:
    """Parse a chunk and commit its rows. Return its corruption, if any."""
    rows = _parse(chunk)
    write_chunk(chunk.job.db, chunk.job.file_id, chunk.number, rows)
    return rows.corruption


def try_chunk(chunk: Chunk) -> None:
    """Parse a chunk, only to test whether that crashes the worker."""
    _parse(chunk)


def _parse(chunk: Chunk) -> ChunkRows:
    # Parsing makes millions of tuples and no cycles: frequent collection is wasted.
    gc.set_threshold(200_000)
    job = chunk.job
    with limit_memory():
        if job.kind == XML:
            return parse_xml_chunk(chunk.content, get_site(job.site), chunk.fatal_page_ids)
        return parse_sql_chunk(chunk.content, job.kind, job.sql_columns)
