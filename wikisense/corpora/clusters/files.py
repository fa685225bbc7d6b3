"""Load users' clusters from a file, and write clusters to one."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from itertools import batched
from pathlib import Path

from wikisense.corpora.clusters import store
from wikisense.corpora.clusters.matching import Matcher, build_matcher
from wikisense.corpora.clusters.store import Clustering, Member
from wikisense.corpora.clusters.table import (
    ARTICLES,
    HEADER,
    MAX_ARTICLES_PER_CELL,
    Row,
    read_table,
    write_table,
)
from wikisense.corpora.dataset import DATASET_ROWS, DatasetSpec, open_dataset
from wikisense.corpora.example import MAX_REPORTED_ERRORS, ErrorCollector, RowValidationError
from wikisense.db.database import Connection, Database
from wikisense.errors import InvalidArgumentError
from wikisense.nlp.words import normalize_form
from wikisense.runtime.files import open_atomic
from wikisense.runtime.names import WIKIPEDIA, Names
from wikisense.runtime.progress import log

# A spreadsheet may write 1 as 01, 1.0, 1,00 or 1E+00. But 1.1 and 1.10 may be two clusters.
_WHOLE_NUMBER = re.compile(r"\+?\d+([.,]0+)?|\d(\.\d+)?[eE]\+\d\d?")

type RowsBySense = dict[tuple[str, str], list[Row]]


def load_clusters(
    path: str | Path,
    lang: str | None = None,
    *,
    corpus: str = WIKIPEDIA,
    encoding: str = "utf-8",
    strict: bool = True,
    replace: bool = False,
    db: Database | None = None,
) -> Clustering:
    """Replace the clusters of the words that a table of word, sense and cluster names.

    Other words keep their clusters, unless `replace` is set. An invalid row is an error, or with
    `strict=False` is skipped and reported. After an error, nothing has changed.
    """
    rows, malformed_rows = read_table(Path(path), encoding)
    dataset = open_dataset(db, corpus, lang, None)
    with dataset.pin:
        matcher = build_matcher(dataset, rows)
        matched, unmatched_rows = _match_rows(rows, matcher)
    invalid_rows = malformed_rows + unmatched_rows
    if not matched or (strict and invalid_rows):
        messages = invalid_rows[:MAX_REPORTED_ERRORS]
        if omitted_count := len(invalid_rows) - len(messages):
            messages.append(f"{omitted_count} more invalid rows.")
        fix = (
            "Correct these rows, or skip them with `strict=False`."
            if matched
            else f"No row of {path} names a sense of {corpus} ({dataset.lang}). Check `lang`, and "
            "that the columns are word, sense and cluster."
        )
        raise InvalidArgumentError("\n".join([*messages, f"The clusters have not changed. {fix}"]))

    dataset = dataset.with_words({word for word, _ in matched})
    with dataset.db.connect() as connection:
        store.lock_clusters(connection, dataset)
        clustered = store.read_clustered_words(connection, dataset).keys()
        old_words = clustered if replace else clustered & dataset.words
        articles = _collect_clustering_articles(connection, dataset, matched)
        members = _iter_members(matched, matcher)
        store.replace_clusters(connection, dataset, old_words, members, "file", articles)
    if old_words:
        log.info("%s: words whose clusters were replaced: %s", dataset.lang, len(old_words))
    if articles:
        log.info(
            "%s: words whose coarse tests omit the examples that automatic clustering read: %s. "
            "If your clusters do not derive from those, run `wikisense cluster --clear` first.",
            dataset.lang,
            len(articles),
        )
    return store.summarize(dataset, invalid_rows)


def export_clusters(
    path: str | Path,
    lang: str | None = None,
    *,
    corpus: str = WIKIPEDIA,
    words: Names | None = None,
    replace: bool = False,
    db: Database | None = None,
) -> int:
    """Write every sense with its cluster, to edit and load again. Return the number of senses.

    A name that ends in .tsv gives tabs, and any other commas.
    """
    path = Path(path)
    with open_atomic(path, replace=replace) as file:
        dataset = open_dataset(db, corpus, lang, words)
        query = f"""
            select word, sense, cluster from senses.clusters where {DATASET_ROWS}
            order by word, cluster, example_count desc, sense
        """
        with (
            dataset.pin.with_clusters(dataset.corpus, dataset.lang),
            dataset.db.connect() as connection,
        ):
            rows = connection.execute(query, dataset.parameters).fetchall()
            articles = store.read_clustering_articles(connection, dataset)
        separator = "\t" if path.suffix.lower() == ".tsv" else ","
        if articles:
            write_table(_add_article_cells(rows, articles), file, separator, [*HEADER, ARTICLES])
        else:
            write_table(rows, file, separator)
    return len(rows)


def _add_article_cells(
    rows: Iterable[tuple[str, ...]], articles: Mapping[str, set[int]]
) -> Iterator[tuple[str, ...]]:
    """Give each row its word's article ids. If they need several cells, rows are repeated."""
    for row in rows:
        page_ids = map(str, sorted(articles.get(row[0], ())))
        for batch in list(batched(page_ids, MAX_ARTICLES_PER_CELL, strict=False)) or [()]:
            yield (*row, " ".join(batch))


def _match_rows(rows: list[Row], matcher: Matcher) -> tuple[RowsBySense, list[str]]:
    """Return the rows of each (word, sense), and an error message for each row that names none."""
    matched: RowsBySense = defaultdict(list)
    messages = []
    with ErrorCollector() as errors:
        for row in rows:
            try:
                word, sense = matcher.find(row)
            except RowValidationError as error:
                messages.append(f"{row.location}: {error}")
                continue
            matched[word, sense].append(row)
            first = matched[word, sense][0]
            if _normalize_label(first, matcher) != _normalize_label(row, matcher):
                errors.add(
                    row.location,
                    f"the sense {sense!r} of {word!r} is in the cluster {row.cluster!r} here, and "
                    f"in {first.cluster!r} at {first.location}. Remove one of the rows.",
                )
    return matched, messages


def _collect_clustering_articles(
    connection: Connection, dataset: DatasetSpec, matched: RowsBySense
) -> dict[str, set[int]]:
    """Return the stored articles and those that the file names.

    A file may be an edit of the stored clusters, even if it lacks their column of articles.
    """
    if not dataset.is_wikipedia:
        return {}
    articles = defaultdict(set, store.read_clustering_articles(connection, dataset))
    fold_counts: dict[str, int] = {}
    for (word, _), rows in matched.items():
        for row in rows:
            articles[word].update(row.article_ids)
            if row.example_folds:
                fold_counts[word] = max(row.example_folds, fold_counts.get(word, 0))
    for word, page_ids in store.read_articles_of_folds(connection, dataset, fold_counts).items():
        articles[word] |= page_ids
    return {word: page_ids for word, page_ids in articles.items() if page_ids}


def _normalize_label(row: Row, matcher: Matcher) -> str:
    """Return a key that is equal for all spellings of one cluster's name."""
    if _WHOLE_NUMBER.fullmatch(row.cluster):
        return str(int(Decimal(row.cluster.replace(",", "."))))
    label = normalize_form(row.cluster, matcher.dataset.language)
    # Two senses may differ only in case, and each may name a cluster.
    senses = matcher.example_counts[matcher.get_word(row)]
    matching_senses = [
        s for s in senses if senses[s] and normalize_form(s, matcher.dataset.language) == label
    ]
    return row.cluster if len(matching_senses) > 1 else label


def _iter_members(matched: RowsBySense, matcher: Matcher) -> Iterator[Member]:
    """A cluster keeps the name that the file gives it. A numbered one is named after its senses."""
    clusters: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (word, sense), rows in matched.items():
        clusters[word, _normalize_label(rows[0], matcher)].append(sense)
    for (word, label), senses in clusters.items():
        name = matched[word, senses[0]][0].cluster
        if not any(map(str.isalpha, label)):
            counts = {sense: matcher.example_counts[word][sense] for sense in senses}
            name = store.format_cluster_name(
                {s: count for s, count in counts.items() if count} or counts
            )
        yield from (Member(word, sense, name) for sense in senses)
