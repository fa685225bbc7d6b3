"""The linker's knowledge base: statistics of a wiki's forms, entities and articles.

The record types here are the stored format. A change to one needs a new model format version.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import IntFlag
from typing import Any, Self, TypedDict

import numpy as np

from wikisense.features.linker.phrase_keys import PrefixFilter
from wikisense.features.linker.tables import Array, Schema, ShardedTable, Table
from wikisense.features.linker.vocabulary import DIMENSIONS, Vocabulary
from wikisense.runtime import schema

VOCABULARY = "vocabulary"
# Scaled, a half-precision count is exact up to 2,048 and reaches 16 million.
_COUNT_SCALE = 256
_HEADER_SCHEMA = {
    "language": str,
    "shard_count": int,
    "stems": schema.Array("u", "stems"),
    "idf": schema.Array("f", None),
    "vectors": schema.Array("f", "stems", DIMENSIONS),
    "prefixes": schema.Array("u", None),
}


class NameSource(IntFlag):
    """The ways in which a form can name an entity without being linked to it."""

    TITLE = 1
    REDIRECT = 2
    QUALIFIED_TITLE = 4
    DISAMBIGUATION_ENTRY = 8


EXACT_TITLE = int(NameSource.TITLE | NameSource.REDIRECT)

# A field of four counts has one for each `Case`.
FORM = np.dtype(
    [
        ("articles", "<f2", 4),
        ("linking_articles", "<f2", 4),
        # For a single token: its occurrences, and those directly before and after a link.
        ("occurrences", "<f2"),
        ("adjacent_links", "<f2", 2),
    ]
)
CANDIDATE = np.dtype(
    [
        ("entity", "<u8"),
        ("links", "<f2", 4),
        ("inflected_links", "<f2"),
        # Links from longer names that begin, and that end, with the form.
        ("partial_links", "<f2", 2),
        ("sources", "u1"),
    ]
)
ENTITY = np.dtype([("links", "<f2"), ("lowercase_links", "<f2"), ("articles", "<f2")])
WEIGHTED_TERM = np.dtype([("term", "<i4"), ("weight", "<f2")])
SCHEMAS = {
    "forms": Schema(FORM, {"candidates": CANDIDATE}),
    "entities": Schema(
        ENTITY, {"terms": WEIGHTED_TERM, "neighbors": WEIGHTED_TERM, "articles": np.dtype("<u4")}
    ),
    "titles": Schema(
        np.dtype([("page_id", "<u4"), ("spelling", "<u4"), ("has_qualifier", "?")]),
        {"terms": np.dtype("<i4"), "details": np.dtype("u1")},
    ),
    "articles": Schema(np.dtype([("vector", "i1", DIMENSIONS)])),
}


class EntityDetails(TypedDict, total=False):
    """Stored as JSON. Only `sense` is always present."""

    sense: str
    url: str
    wikidata_id: str
    description: str
    gloss: str
    titles: dict[str, str]


def encode_counts(counts: Array) -> Array:
    encoded: Array = np.minimum(counts / _COUNT_SCALE, np.finfo(np.float16).max).astype(np.float16)
    return encoded


def decode_counts(encoded: Array) -> Array:
    return encoded.astype(np.float32) * _COUNT_SCALE


def list_shards(shard_count: int) -> Iterator[tuple[str, int]]:
    return ((table, shard) for table in SCHEMAS for shard in range(shard_count))


def format_shard_name(table: str, shard: int) -> str:
    return f"{table}-{shard}"


@dataclass(frozen=True)
class KnowledgeBase:
    vocabulary: Vocabulary
    prefixes: PrefixFilter
    forms: ShardedTable
    entities: ShardedTable
    titles: ShardedTable
    articles: ShardedTable

    @classmethod
    def open(cls, read_component: Callable[[str, schema.Schema], Mapping[str, Any]]) -> Self:
        header = read_component(VOCABULARY, _HEADER_SCHEMA)
        shards: dict[str, list[Table]] = {table: [] for table in SCHEMAS}
        for table, shard in list_shards(header["shard_count"]):
            state = read_component(
                format_shard_name(table, shard), SCHEMAS[table].get_state_schema()
            )
            shards[table].append(Table.from_state(state, SCHEMAS[table]))
        tables = {name: ShardedTable(SCHEMAS[name], shards[name]) for name in SCHEMAS}
        return cls(Vocabulary.from_state(header), PrefixFilter(header["prefixes"]), **tables)

    def read_details(self, entities: Array) -> dict[int, EntityDetails]:
        """Return the details of each entity, by key."""
        keys = np.unique(entities)
        column = self.titles.look_up(keys, ["details"]).lists["details"]
        content, offsets = column.values.tobytes(), column.offsets.tolist()
        return {
            key: json.loads(content[start:end])
            for key, start, end in zip(keys.tolist(), offsets[:-1], offsets[1:], strict=True)
        }
