"""Clusters in the database."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wikisense.corpora.dataset import DATASET_ROWS, WORD_ROWS, DatasetSpec, open_dataset
from wikisense.db.bulk import copy_rows
from wikisense.db.database import Connection, Database
from wikisense.db.locks import acquire_advisory_lock
from wikisense.db.tables import coarse
from wikisense.runtime.names import WIKIPEDIA

TITLES_IN_A_NAME = 3

Source = Literal["file", "automatic"]

_CORPUS_ROWS = "corpus = %(corpus)s and lang = %(lang)s"


class Member(NamedTuple):
    word: str
    sense: str
    cluster: str


@dataclass(frozen=True)
class Clustering:
    """A summary of a corpus's clusters. The first three counts cover only clustered words."""

    corpus: str
    lang: str
    word_count: int
    sense_count: int
    cluster_count: int
    # These drop out at the coarse grain.
    one_cluster_word_count: int
    # These keep their fine senses.
    unclustered_word_count: int
    # The skipped rows of a file, each with its location and the reason.
    skipped_rows: tuple[str, ...] = ()


def format_cluster_name(example_counts: Mapping[str, int]) -> str:
    """Name a cluster after its senses, the most frequent first."""
    senses = sorted(example_counts, key=lambda sense: (-example_counts[sense], sense))
    if len(senses) > TITLES_IN_A_NAME:
        senses[TITLES_IN_A_NAME - 1 :] = [f"{len(senses) - TITLES_IN_A_NAME + 1} more"]
    return " + ".join(senses)


def clear_clusters(
    lang: str | None = None, *, corpus: str = WIKIPEDIA, db: Database | None = None
) -> int:
    """Remove all clusters, and return how many words had some. Runs and models stay."""
    dataset = open_dataset(db, corpus, lang, None)
    with dataset.db.connect() as connection:
        lock_clusters(connection, dataset)
        words = read_clustered_words(connection, dataset)
        replace_clusters(connection, dataset, words, [], "file", {})
    return len(words)


def lock_clusters(connection: Connection, dataset: DatasetSpec) -> None:
    acquire_advisory_lock(connection, f"clusters {dataset.corpus} {dataset.lang}")


def read_clustered_words(connection: Connection, dataset: DatasetSpec) -> dict[str, Source]:
    """Return every word of the corpus that has stored clusters, and where they came from."""
    query = f"select distinct word, source from coarse.members where {_CORPUS_ROWS}"
    return dict(connection.execute(query, dataset.parameters).fetchall())


def read_clustering_articles(connection: Connection, dataset: DatasetSpec) -> dict[str, set[int]]:
    """Return, by word, the articles whose examples its clusters were derived from."""
    if not dataset.is_wikipedia:
        return {}
    query = f"select word, page_ids from coarse.studied_articles where {WORD_ROWS}"
    return {word: set(ids) for word, ids in connection.execute(query, dataset.parameters)}


def read_articles_of_folds(
    connection: Connection, dataset: DatasetSpec, fold_counts: Mapping[str, int]
) -> dict[str, set[int]]:
    """Return, for each word in `fold_counts`, the articles of its first folds."""
    query = f"""
        select word, array_agg(page_id)
        from (select word, page_id, fold from senses.examples where {DATASET_ROWS}) as examples
        join unnest(%(words)s::text[], %(counts)s::int[]) as limits (word, fold_count) using (word)
        where fold < fold_count
        group by word
    """
    parameters = dataset.with_words(fold_counts).parameters | {"counts": [*fold_counts.values()]}
    return {word: set(ids) for word, ids in connection.execute(query, parameters)}


def replace_clusters(
    connection: Connection,
    dataset: DatasetSpec,
    old_words: Collection[str],
    members: Iterable[Member],
    source: Source,
    clustering_articles: Mapping[str, Collection[int]],
) -> None:
    """Delete the clusters of `old_words`, and store `members`."""
    dataset.pin.check()
    parameters = dataset.with_words(old_words).parameters
    connection.execute(f"delete from coarse.members where {DATASET_ROWS}", parameters)
    rows = ((dataset.corpus, dataset.lang, *member, source) for member in members)
    copy_rows(connection, coarse.members, rows)
    if dataset.is_wikipedia:
        connection.execute(f"delete from coarse.studied_articles where {WORD_ROWS}", parameters)
        articles = [(dataset.lang, w, sorted(ids)) for w, ids in clustering_articles.items() if ids]
        copy_rows(connection, coarse.studied_articles, articles)


def summarize(dataset: DatasetSpec, skipped_rows: Iterable[str] = ()) -> Clustering:
    query = f"""
        select
            count(source),
            coalesce(sum(sense_count) filter (where source is not null), 0)::bigint,
            coalesce(sum(cluster_count) filter (where source is not null), 0)::bigint,
            count(source) filter (where not is_ambiguous),
            count(*) - count(source)
        from senses.coarse_words where {_CORPUS_ROWS}
    """
    with dataset.db.connect() as connection:
        [(words, senses, clusters, merged, others)] = connection.execute(query, dataset.parameters)
    return Clustering(
        dataset.corpus, dataset.lang, words, senses, clusters, merged, others, tuple(skipped_rows)
    )
