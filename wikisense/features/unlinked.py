"""Search a sample of a wiki's articles for the inventory's words, linked or not."""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from xxhash import xxh3_64_intdigest

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.bulk import copy_rows
from wikisense.db.database import Connection
from wikisense.db.locks import acquire_advisory_lock
from wikisense.db.tables import features
from wikisense.features.articles import batch_articles, sample_articles
from wikisense.nlp.boundaries import MentionBoundaries
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.executors import map_tasks
from wikisense.runtime.progress import show_progress
from wikisense.runtime.serialization import compute_fingerprint

MAX_OCCURRENCES = 300  # stored for each word

# A random key, file_id, page_id, paragraph_no, char_start, char_end
type _Location = tuple[int, int, int, int, int, int]

_PARAGRAPHS = """
    with spans as (
        select page_id, paragraph_no, array_agg(char_start) as starts, array_agg(char_end) as ends
        from raw.links where lang = %(lang)s and page_id = any(%(articles)s)
        group by page_id, paragraph_no
    )
    select file_id, page_id, paragraph_no, text, coalesce(starts, '{}'), coalesce(ends, '{}')
    from raw.paragraphs left join spans using (page_id, paragraph_no)
    where lang = %(lang)s and page_id = any(%(articles)s)
"""


@dataclass
class _FormStatistics:
    """The counts of one form, and a sample of its unlinked occurrences."""

    occurrence_count: int = 0
    link_count: int = 0
    unlinked: list[_Location] = field(default_factory=list)

    def add(self, other: _FormStatistics) -> None:
        self.occurrence_count += other.occurrence_count
        self.link_count += other.link_count
        self.unlinked = sorted(self.unlinked + other.unlinked)[:MAX_OCCURRENCES]


def ensure_scan(dataset: DatasetSpec, jobs: int | None) -> None:
    """Fill `features.unlinked` and `features.form_counts`, if the wiki or its forms are new."""
    assert dataset.wiki
    with dataset.db.connect() as connection:
        acquire_advisory_lock(connection, f"scan {dataset.lang}")
        query = "select form, word from senses.forms where lang = %s order by form"
        words: dict[str, str] = dict(connection.execute(query, [dataset.lang]).fetchall())
        scan = [dataset.lang, compute_fingerprint(dataset.wiki.version, words)]
        query = "select from features.scans where lang = %s and inputs = %s"
        if connection.execute(query, scan).rowcount:
            return

        statistics_by_form = {form: _FormStatistics() for form in words}
        batches = batch_articles(sample_articles(dataset))
        scan_batch = partial(_scan_articles, dataset.with_words(()), list(words))
        with show_progress(f"Finding unlinked words ({dataset.lang})", len(batches)) as advance:
            for statistics in map_tasks(scan_batch, batches, jobs=jobs if len(batches) > 1 else 1):
                for form, form_statistics in statistics.items():
                    statistics_by_form[form].add(form_statistics)
                advance(1)
        dataset.pin.check()
        connection.execute("delete from features.scans where lang = %s", [dataset.lang])
        connection.execute("insert into features.scans values (%s, %s)", scan)
        _store_statistics(connection, dataset.lang, words, statistics_by_form)


def _scan_articles(
    dataset: DatasetSpec, forms: Sequence[str], articles: Sequence[int]
) -> dict[str, _FormStatistics]:
    matcher = PhraseMatcher({tuple(tokenize(form, dataset.language).keys): form for form in forms})
    statistics_by_form: dict[str, _FormStatistics] = defaultdict(_FormStatistics)
    with dataset.db.connect() as connection:
        rows = connection.execute(
            _PARAGRAPHS, {"lang": dataset.lang, "articles": articles}, binary=True
        )
        for file_id, page_id, paragraph_no, text, link_starts, link_ends in rows:
            tokens = tokenize(text, dataset.language)
            links = list(zip(link_starts, link_ends, strict=True))
            boundaries = MentionBoundaries(tokens, dataset.language)
            for first, last, form in matcher.find(tokens.keys, boundaries.allows_span):
                span = tokens.starts[first], tokens.ends[last - 1]
                link = next(
                    (link for link in links if link[0] < span[1] and span[0] < link[1]), None
                )
                statistics = statistics_by_form[form]
                statistics.occurrence_count += 1
                if link == span:
                    statistics.link_count += 1
                elif not link:
                    key = xxh3_64_intdigest(b"%d %d %d" % (page_id, paragraph_no, span[0]))
                    statistics.unlinked.append((key, file_id, page_id, paragraph_no, *span))
    return statistics_by_form


def _store_statistics(
    connection: Connection,
    lang: str,
    words: Mapping[str, str],
    statistics_by_form: Mapping[str, _FormStatistics],
) -> None:
    counts = (
        (lang, words[form], form, f.occurrence_count, f.link_count)
        for form, f in statistics_by_form.items()
    )
    by_word: dict[str, list[_Location]] = defaultdict(list)
    for form, statistics in statistics_by_form.items():
        by_word[words[form]] += statistics.unlinked
    unlinked = (
        (lang, word, sample_rank, *location[1:])
        for word, locations in by_word.items()
        for sample_rank, location in enumerate(heapq.nsmallest(MAX_OCCURRENCES, locations))
    )
    copy_rows(connection, features.form_counts, counts)
    copy_rows(connection, features.unlinked, unlinked)
    connection.execute("analyze features.form_counts, features.unlinked")
