"""Write a sense-tagged corpus to a file."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import cast
from urllib.parse import quote

from psycopg.rows import dict_row

from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec, open_dataset
from wikisense.corpora.writers import WRITERS, Record
from wikisense.db.database import Connection, Database
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import open_atomic
from wikisense.runtime.names import WIKIPEDIA, Grain, Names
from wikisense.runtime.progress import show_progress

WIKIPEDIA_LICENSE = "https://creativecommons.org/licenses/by-sa/4.0/"

_FORMAT_OF_SUFFIX = {
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".parquet": "parquet",
    ".xml": "senseval",
}
_ROWS_PER_FETCH = 2_000
_QUERY = f"""
    select
        example_id as id, lang, word, sense, gold_senses, text, char_start, char_end, page_id,
        case when corpus = 'wikipedia' then (
            select title from raw.pages
            where (lang, file_id, page_id) = (tagged.lang, tagged.file_id, tagged.page_id)
        ) else (
            select document from corpora.examples
            where (corpus, example_id) = (tagged.corpus, tagged.example_id)
        ) end as document,
        null as url, null as license, split, fold
    from senses.examples as tagged
    where {DATASET_ROWS}
    order by word, example_id collate "C"
"""


def export_corpus(
    path: str | Path,
    *,
    format: str | None = None,
    lang: str | None = None,
    corpus: str = WIKIPEDIA,
    words: Names | None = None,
    grain: Grain = "fine",
    replace: bool = False,
    db: Database | None = None,
) -> int:
    """Write a corpus as jsonl, parquet or senseval, and return the number of examples.

    Without a `format`, the suffix decides. The file appears only when it is complete.
    """
    path = Path(path)
    format = format or _FORMAT_OF_SUFFIX.get(path.suffix.lower())
    if format not in WRITERS:
        raise InvalidArgumentError(
            f"Cannot tell how to write {path}. End its name in {', '.join(_FORMAT_OF_SUFFIX)}, "
            f"or give `format` as one of: {', '.join(WRITERS)}."
        )
    with open_atomic(path, replace=replace) as file:
        dataset = open_dataset(db, corpus, lang, words, grain)
        count = 0
        with (
            dataset.pin,
            dataset.db.connect() as connection,
            show_progress(f"Writing {path.name}", None) as advance,
        ):

            def count_records() -> Iterator[Record]:
                nonlocal count
                for record in _iter_records(connection, dataset):
                    count += 1
                    advance(1)
                    yield record

            WRITERS[format](count_records(), file)
    return count


def _iter_records(connection: Connection, dataset: DatasetSpec) -> Iterator[Record]:
    base_url = dataset.wiki.base_url if dataset.wiki and dataset.is_wikipedia else None
    labels, untested = dataset.read_labels(), dataset.read_excluded_test_articles()
    # The rows come word by word.
    get_untested_ids = lru_cache(maxsize=1)(lambda word: set(untested.get(word, ())))
    # A named cursor leaves the rows on the server.
    with connection.cursor("export", row_factory=dict_row) as cursor:
        cursor.itersize = _ROWS_PER_FETCH
        cursor.execute(_QUERY, dataset.parameters)
        for row in cursor:
            if base_url:
                row["url"] = base_url + quote(row["document"].replace(" ", "_"), safe="/:(),")
                row["license"] = WIKIPEDIA_LICENSE
            row["sense"] = labels.get_label(row["word"], row["sense"])
            row["gold_senses"] = labels.get_labels(row["word"], row["gold_senses"])
            if row["page_id"] in get_untested_ids(row["word"]):
                row["fold"] = None
            yield cast(Record, row)
