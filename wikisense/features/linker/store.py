"""The linker's feature tables: records by shard and fold, from which knowledge bases are built."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from wikisense.db.database import Database
from wikisense.features.linker.aggregation import aggregate_entities, aggregate_forms
from wikisense.features.linker.extraction import RECORD_SCHEMAS
from wikisense.features.linker.knowledge_base import VOCABULARY, format_shard_name, list_shards
from wikisense.features.linker.phrase_keys import PrefixFilter
from wikisense.features.linker.tables import Table
from wikisense.features.linker.vocabulary import Vocabulary
from wikisense.inventory.pin import DataPin
from wikisense.runtime.executors import map_tasks
from wikisense.runtime.progress import show_progress
from wikisense.runtime.serialization import deserialize, serialize

# The vocabulary and the ranker never see this fold's articles.
TEST_FOLD = 0
# Records of no article, such as titles, are in every knowledge base.
NO_FOLD = -1


@dataclass(frozen=True)
class FeatureSet:
    """The records of one version of a wiki. Tasks receive this."""

    pin: DataPin
    set_id: int
    fingerprint: str
    lang: str
    shard_count: int

    @property
    def db(self) -> Database:
        return self.pin.db

    def read_component(self, name: str) -> bytes | None:
        query = "select state from features.linker_components where (set_id, name) = (%s, %s)"
        with self.db.connect() as connection:
            row = connection.execute(query, [self.set_id, name], binary=True).fetchone()
        return row[0] if row else None

    def write_component(self, name: str, state: bytes) -> None:
        insert = "insert into features.linker_components values (%s, %s, %b) on conflict do nothing"
        self.pin.check()
        with self.db.connect() as connection:
            connection.execute(insert, [self.set_id, name, state])

    def write_records(self, batch: str, fold: int, tables: Mapping[str, Table]) -> None:
        """Store a batch's records in one transaction. A repeated task adds nothing."""
        insert = """
            insert into features.linker_records (set_id, kind, shard, batch, fold, state)
            values (%s, %s, %s, %s, %s, %b) on conflict do nothing
        """
        rows = (
            (self.set_id, kind, shard, batch, fold, serialize(part.get_state()))
            for kind, table in tables.items()
            for shard, part in table.split(self.shard_count)
        )
        self.pin.check()
        with self.db.connect() as connection:
            connection.cursor().executemany(insert, rows)

    def read_records(self, kind: str, shard: int, excluded_folds: Collection[int] = ()) -> Table:
        query = """
            select state from features.linker_records
            where (set_id, kind, shard) = (%s, %s, %s) and fold <> all(%s::integer[]) order by batch
        """
        schema, parameters = RECORD_SCHEMAS[kind], [self.set_id, kind, shard, list(excluded_folds)]
        with self.db.connect() as connection:
            rows = connection.execute(query, parameters, binary=True)
            tables = [Table.from_state(deserialize(state), schema) for (state,) in rows]
        return Table.concatenate(tables or [Table.make_empty(schema)])

    def list_batches(self) -> set[str]:
        query = "select distinct batch from features.linker_records where set_id = %s"
        with self.db.connect() as connection:
            return {batch for (batch,) in connection.execute(query, [self.set_id])}


@lru_cache(maxsize=1)
def read_vocabulary(features: FeatureSet) -> tuple[Vocabulary, PrefixFilter]:
    """Return what every article's task needs. A worker reads it once."""
    stored = features.read_component(VOCABULARY)
    assert stored is not None
    state = deserialize(stored)
    return Vocabulary.from_state(state), PrefixFilter(state["prefixes"])


def build_components(
    features: FeatureSet, excluded_folds: Collection[int], jobs: int | None
) -> Iterator[tuple[str, bytes]]:
    """Yield the components of the knowledge base of all articles outside `excluded_folds`."""
    header = features.read_component(VOCABULARY)
    assert header is not None
    yield VOCABULARY, header
    shards = list(list_shards(features.shard_count))
    task = partial(_build_shard, features, tuple(excluded_folds))
    with show_progress(f"Building the knowledge base ({features.lang})", len(shards)) as advance:
        states = map_tasks(task, shards, jobs=jobs if features.shard_count > 1 else 1)
        for shard, state in zip(shards, states, strict=True):
            yield format_shard_name(*shard), state
            advance(1)


def _build_shard(
    features: FeatureSet, excluded_folds: tuple[int, ...], task: tuple[str, int]
) -> bytes:
    name, shard = task
    read = partial(features.read_records, shard=shard, excluded_folds=excluded_folds)
    match name:
        case "forms":
            table = aggregate_forms(read("anchors"), read("frequencies"))
        case "entities":
            table = aggregate_entities(read("contexts"), read_vocabulary(features)[0])
        case _:
            table = read(name).sort()
    return serialize(table.get_state())


def write_form_frequencies(features: FeatureSet, shard: int) -> None:
    """Store the counts from which `senses.anchors` derives `link_probability`."""
    frequencies, spellings = (features.read_records(k, shard) for k in ("frequencies", "spellings"))
    keys, rows = np.unique(np.append(spellings.keys, frequencies.keys), return_inverse=True)
    spelling_rows, frequency_rows = np.split(rows, [len(spellings.keys)])
    articles, linking = (
        np.bincount(frequency_rows, frequencies.records[name], len(keys))[spelling_rows].astype(int)
        for name in ("articles", "linking_articles")
    )
    content, offsets = spellings.lists["form"].values.tobytes(), spellings.lists["form"].offsets
    occurring = np.flatnonzero(articles)
    bounds = zip(offsets[occurring].tolist(), offsets[occurring + 1].tolist(), strict=True)
    forms = [content[start:end].decode() for start, end in bounds]
    insert = """
        insert into features.form_frequencies
        select %s, * from unnest(%b::text[], %b::integer[], %b::integer[]) order by 2
        on conflict do nothing
    """
    with features.db.connect() as connection:
        counts = articles[occurring].tolist(), linking[occurring].tolist()
        connection.execute(insert, [features.lang, forms, *counts])
