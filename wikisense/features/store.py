"""The feature store: fit extractors, and compute the features that it does not have yet."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import Any
from uuid import UUID

from psycopg.types.json import Jsonb

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec
from wikisense.db.bulk import copy_new_rows
from wikisense.db.database import Connection, Database
from wikisense.db.locks import acquire_advisory_lock
from wikisense.features.articles import read_article_texts
from wikisense.features.extractor import (
    MAX_DOCUMENT_CHARACTERS,
    ExampleType,
    Extractor,
    Occurrence,
)
from wikisense.features.registry import get_extractor_class, restore_extractor
from wikisense.inventory.pin import DataPin
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.executors import limit_jobs_by_memory, map_tasks
from wikisense.runtime.progress import log, show_progress
from wikisense.runtime.serialization import deserialize, serialize

CONTEXTS_PER_TASK = 1_000
WORDS_PER_QUERY = 1_000
# Measured: a worker with a tagger, and a knowledge graph with its indexes.
WORKER_BYTES = 750_000_000
MEMORY_PER_STORED_BYTE = 5
# An extractor is fitted again once this fraction of its wiki's paragraphs was loaded after it.
MAX_NEW_PARAGRAPH_FRACTION = 0.1

# A file that is added changes no loaded article, so the stored features stay correct.
_IS_FITTED_ON_WIKI = f"""(
    wiki_fingerprint is not distinct from %(wiki_fingerprint)s or exists (
        select from raw.files
        where files.lang = extractors.lang and version is not null
        having min(version) <= wiki_version
            and coalesce(sum(paragraphs) filter (where version > wiki_version), 0)
                < {MAX_NEW_PARAGRAPH_FRACTION} * sum(paragraphs)
    )
)"""
_VALID_EXTRACTORS = f"""
    select extractor_id, created_at::text from features.extractors
    where lang = %(lang)s and name = %(name)s and tools = %(tools)s and {_IS_FITTED_ON_WIKI}
    order by extractor_id desc
"""
# This cascades to their features.
_DELETE_STALE_EXTRACTORS = f"""
    delete from features.extractors
    where lang = %(lang)s and name = %(name)s and (tools = %(tools)s or not {_IS_FITTED_ON_WIKI})
"""
_INSERT_EXTRACTOR = """
    insert into features.extractors (lang, name, wiki_fingerprint, wiki_version, tools, state)
    values (%(lang)s, %(name)s, %(wiki_fingerprint)s, %(wiki_version)s, %(tools)s, %(state)b)
    returning extractor_id, created_at::text
"""

_MISSING_DEPENDENCY_MESSAGES = {
    "stemmer": "There is no stemmer for {language}, so words are not stemmed.",
    "tagger": "No spaCy pipeline for {language} is installed, so there are no part-of-speech "
    "features. If spaCy has one: wikisense tagger install {language}",
    "wiki": "No {language} wiki is loaded, so there are no topic vectors. For better accuracy: "
    "wikisense build {language}",
}

# content_key, article_id, text, char_start, char_end
type _Context = tuple[UUID, int, str, int, int]
# Contexts, and those of their documents that are imported. These have negative ids.
type _Task = tuple[list[_Context], dict[int, str]]


@dataclass(frozen=True)
class StoredExtractor:
    """One version of an extractor in `features.extractors`."""

    db: Database
    extractor_id: int
    name: str
    created_at: str
    # A worker's registry lacks the extractors that the user registered.
    extractor_class: type[Extractor]
    # The data on which features are computed.
    pin: DataPin = field(kw_only=True, compare=False, repr=False)

    def read_state(self) -> bytes:
        query = "select state from features.extractors where extractor_id = %s"
        with self.db.connect() as connection:
            [(state,)] = connection.execute(query, [self.extractor_id], binary=True)
        return bytes(state)

    def read_state_size(self) -> int:
        query = "select octet_length(state) from features.extractors where extractor_id = %s"
        with self.db.connect() as connection:
            [(size,)] = connection.execute(query, [self.extractor_id])
        return int(size)


def estimate_worker_bytes(extractors: Iterable[StoredExtractor]) -> int:
    """Estimate the memory of a worker that has these extractors open."""
    return WORKER_BYTES + MEMORY_PER_STORED_BYTE * sum(
        stored.read_state_size() for stored in extractors
    )


@lru_cache(maxsize=8)
def open_extractor(stored: StoredExtractor) -> Extractor:
    return restore_extractor(
        stored.name, deserialize(stored.read_state()), stored.db, stored.extractor_class
    )


def ensure_extractor(dataset: DatasetSpec, name: str, jobs: int | None) -> StoredExtractor:
    """Return a version of an extractor that is valid for the data, fitting one if there is none."""
    extractor_class = get_extractor_class(name)
    config = extractor_class.resolve_config(dataset, name.partition(":")[2])
    for dependency, message in _MISSING_DEPENDENCY_MESSAGES.items():
        if dependency in config and config[dependency] is None:
            _warn_once(message.format(**config))
    wiki = dataset.wiki if extractor_class.learns_from_wiki else None
    key = {
        "lang": dataset.lang,
        "name": name,
        "wiki_fingerprint": wiki and wiki.fingerprint,
        "wiki_version": wiki and wiki.version,
        "tools": Jsonb(config),
    }
    with dataset.db.connect() as connection:
        acquire_advisory_lock(connection, f"features {dataset.lang} {name}")
        for extractor_id, created_at in connection.execute(_VALID_EXTRACTORS, key).fetchall():
            stored = StoredExtractor(
                dataset.db, extractor_id, name, created_at, extractor_class, pin=dataset.pin
            )
            if open_extractor(stored).is_up_to_date(dataset):
                return stored
        state = {"tools": config, **extractor_class.fit(dataset, config, jobs)}
        dataset.pin.check()
        connection.execute(_DELETE_STALE_EXTRACTORS, key)
        parameters = key | {"state": serialize(state)}
        [(extractor_id, created_at)] = connection.execute(_INSERT_EXTRACTOR, parameters)
        return StoredExtractor(
            dataset.db, extractor_id, name, created_at, extractor_class, pin=dataset.pin
        )


def compute_missing(
    dataset: DatasetSpec, stored: StoredExtractor, roles: Collection[ExampleType], jobs: int | None
) -> int:
    """Store the features that the dataset's rows of these roles lack. Return how many."""
    query = f"""
        select content_key, article_id, text, char_start, char_end from features.training_rows
        where {DATASET_ROWS} and role = any(%(roles)s) and extractor_id = %(id)s and local is null
    """
    roles = stored.extractor_class.roles.intersection(roles)
    parameters = {"roles": sorted(roles), "id": stored.extractor_id}
    batches = (batch.parameters | parameters for batch in dataset.iter_batches(WORDS_PER_QUERY))
    return compute_listed(dataset.lang, stored, query, batches, jobs)


def compute_listed(
    lang: str,
    stored: StoredExtractor,
    query: str,
    batches: Iterable[Mapping[str, Any]],
    jobs: int | None,
) -> int:
    """Store the features of the contexts that a query lists, run with each batch of parameters."""
    extractor_class = stored.extractor_class
    with stored.db.connect() as connection:
        acquire_advisory_lock(connection, f"features {lang} {stored.name}")
        total = _stage_missing_contexts(connection, query, batches)
        if total:
            is_single_process = extractor_class.runs_in_one_process or total <= CONTEXTS_PER_TASK
            jobs = (
                1
                if is_single_process
                else limit_jobs_by_memory(jobs, estimate_worker_bytes([stored]))
            )
            compute = partial(_compute_task, lang, stored)
            with show_progress(f"Features ({lang}, {stored.name})", total) as advance:
                tasks = _iter_tasks(connection, extractor_class.reads_documents)
                for count in map_tasks(compute, tasks, jobs=jobs):
                    advance(count)
            connection.execute("analyze features.contexts")
    return total


def _stage_missing_contexts(
    connection: Connection, query: str, batches: Iterable[Mapping[str, Any]]
) -> int:
    connection.execute(
        """
        create temporary table missing (
            content_key uuid, article_id bigint, text text, char_start integer, char_end integer,
            primary key (article_id, content_key)
        ) on commit drop
        """
    )
    insert = f"insert into missing {query} on conflict do nothing"
    return sum(connection.execute(insert, batch, prepare=False).rowcount for batch in batches)


def _iter_tasks(connection: Connection, with_documents: bool) -> Iterator[_Task]:
    """Yield the contexts article by article, so that each document is read once."""
    if with_documents:
        # Assembling imported documents reads whole corpora, so it is done once for all tasks.
        connection.execute(
            f"""
            create temporary table imported on commit drop as
            select article_id, left(text, {MAX_DOCUMENT_CHARACTERS}) from features.corpus_documents
            where exists (select from missing where article_id < 0);
            create index on imported (article_id)
            """
        )
    query = "select * from imported where article_id = any(%s)"
    with connection.cursor("missing") as cursor:
        cursor.execute("select * from missing order by article_id, content_key")
        while contexts := cursor.fetchmany(CONTEXTS_PER_TASK):
            document_ids = [
                article for _, article, *_ in contexts if with_documents and article < 0
            ]
            yield (
                contexts,
                dict(connection.execute(query, [document_ids]).fetchall()) if document_ids else {},
            )


def _compute_task(lang: str, stored: StoredExtractor, task: _Task) -> int:
    """Compute and commit one task's features, so that an interrupted run keeps them."""
    contexts, documents = task
    extractor = open_extractor(stored)
    tokenize_cached = cache(partial(tokenize, language=extractor.language))
    with stored.db.connect() as connection:
        if extractor.reads_documents:
            page_ids = {article for _, article, *_ in contexts if article > 0}
            documents |= read_article_texts(connection, lang, page_ids)
        features = extractor.extract(
            [
                Occurrence(tokenize_cached(text), start, end, documents.get(article, text))
                for _, article, text, start, end in contexts
            ]
        )
        rows = [
            (stored.extractor_id, key, article, local, context, vector.astype("<f2").tobytes())
            for (key, article, *_), (local, context, vector) in zip(contexts, features, strict=True)
        ]
        stored.pin.check()
        copy_new_rows(connection, "features.contexts", rows)
    return len(contexts)


@cache
def _warn_once(message: str) -> None:
    log.warning(message)
