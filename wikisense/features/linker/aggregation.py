"""The reduce step: aggregate one shard's records into a shard of the knowledge base."""

import numpy as np

from wikisense.features.linker.extraction import FIRST_WORD, INFLECTED_LINK, NAME
from wikisense.features.linker.knowledge_base import (
    CANDIDATE,
    ENTITY,
    EXACT_TITLE,
    FORM,
    WEIGHTED_TERM,
    encode_counts,
)
from wikisense.features.linker.phrase_keys import hash_page_ids
from wikisense.features.linker.tables import (
    Array,
    ListColumn,
    Table,
    make_records,
    mark_run_starts,
    rank_within_groups,
)
from wikisense.features.linker.token_batch import Case
from wikisense.features.linker.vocabulary import NO_TERM, Vocabulary, count_pairs

MAX_STORED_CANDIDATES = 24
MAX_PARTIAL_CANDIDATES = 4
MIN_PARTIAL_LINKS = 2
MAX_TERMS = 96
MAX_NEIGHBORS = 256
MAX_ARTICLES = 48
# A token without candidates is stored for its statistics if this many articles contain it.
_MIN_TOKEN_ARTICLES = 2


def aggregate_forms(anchors: Table, frequencies: Table) -> Table:
    keys, rows = np.unique(np.append(anchors.keys, frequencies.keys), return_inverse=True)
    anchor_rows, frequency_rows = np.split(rows, [len(anchors.keys)])
    counts = frequencies.records

    def sum_counts(values: Array) -> Array:
        return np.bincount(frequency_rows, values, len(keys))

    def sum_by_case(values: Array) -> Array:
        cells = frequency_rows * len(Case) + counts["case"]
        return np.bincount(cells, values, len(keys) * len(Case)).reshape(-1, len(Case))

    articles, occurrences = sum_by_case(counts["articles"]), sum_counts(counts["occurrences"])
    records = make_records(
        FORM,
        articles=encode_counts(articles),
        linking_articles=encode_counts(sum_by_case(counts["linking_articles"])),
        occurrences=encode_counts(occurrences),
        adjacent_links=encode_counts(
            np.stack(list(map(sum_counts, counts["adjacent_links"].T)), 1)
        ),
    )
    candidates = _aggregate_candidates(anchor_rows, anchors.records, len(keys))
    is_frequent_token = (occurrences > 0) & (articles.sum(axis=1) >= _MIN_TOKEN_ARTICLES)
    table = Table(keys, records, {"candidates": candidates})
    return table.take(np.flatnonzero((candidates.lengths > 0) | is_frequent_token))


def _aggregate_candidates(rows: Array, anchors: Array, form_count: int) -> ListColumn:
    order = np.lexsort([anchors["entity"], rows])
    rows, anchors = rows[order], anchors.take(order)
    is_start = mark_run_starts(rows, anchors["entity"])
    pairs, pair_count = is_start.cumsum() - 1, int(is_start.sum())
    cells = pairs * (NAME + 1) + anchors["column"]
    counts = np.bincount(cells, minlength=pair_count * (NAME + 1)).reshape(-1, NAME + 1)
    sources = np.zeros(pair_count, np.uint8)
    np.bitwise_or.at(sources, pairs, anchors["sources"])
    candidates = make_records(
        CANDIDATE,
        entity=anchors["entity"][is_start],
        links=encode_counts(counts[:, : len(Case)]),
        inflected_links=encode_counts(counts[:, INFLECTED_LINK]),
        partial_links=encode_counts(counts[:, FIRST_WORD:NAME]),
        sources=sources,
    )
    # A title counts as half a link, and the form's own article is never dropped.
    scores = counts[:, :FIRST_WORD].sum(axis=1) + 0.5 * (sources > 0)
    scores[sources & EXACT_TITLE > 0] = np.inf
    rows, partial_links = rows[is_start], counts[:, FIRST_WORD:NAME].sum(axis=1)
    partial = np.flatnonzero((scores == 0) & (partial_links >= MIN_PARTIAL_LINKS))
    top = _select_top(
        rows[partial], partial, partial_links[partial], MAX_PARTIAL_CANDIDATES, form_count
    )
    scores[top.values] = np.minimum(partial_links[top.values] / 10, 1.5)
    rows, candidates, scores = (values[scores > 0] for values in (rows, candidates, scores))
    return _select_top(rows, candidates, scores, MAX_STORED_CANDIDATES, form_count)


def aggregate_entities(contexts: Table, vocabulary: Vocabulary) -> Table:
    keys, rows = np.unique(contexts.keys, return_inverse=True)
    records, count = contexts.records, len(keys)
    is_link = records["is_link"]

    article_rows, page_ids, _ = count_pairs(rows[is_link], records["page_id"][is_link])
    statistics = make_records(
        ENTITY,
        links=encode_counts(np.bincount(rows, is_link, count)),
        lowercase_links=encode_counts(np.bincount(rows, records["is_lowercase"], count)),
        articles=encode_counts(np.bincount(article_rows, minlength=count)),
    )
    # All entities sample their articles in the same order, so that the samples intersect.
    priorities = (hash_page_ids(page_ids) >> 32).astype(np.float64)
    articles = _select_top(article_rows, page_ids.astype("<u4"), priorities, MAX_ARTICLES, count)

    has_term = records["terms"] != NO_TERM
    term_rows, terms, counts = count_pairs(rows.repeat(has_term.sum(1)), records["terms"][has_term])
    weights = counts**0.75 * vocabulary.get_idf(terms)
    weights /= np.sqrt(np.bincount(term_rows, weights**2))[term_rows]
    weighted = make_records(WEIGHTED_TERM, term=terms, weight=weights)

    has_neighbor = is_link[:, None] & (records["neighbors"] != NO_TERM)
    neighbor_rows, ids, counts = count_pairs(
        rows.repeat(has_neighbor.sum(axis=1)), records["neighbors"][has_neighbor]
    )
    neighbors = make_records(WEIGHTED_TERM, term=ids, weight=encode_counts(counts))
    lists = {
        "terms": _select_top(term_rows, weighted, weights, MAX_TERMS, count),
        "neighbors": _select_top(neighbor_rows, neighbors, counts, MAX_NEIGHBORS, count),
        "articles": articles,
    }
    return Table(keys, statistics, lists)


def _select_top(rows: Array, values: Array, scores: Array, limit: int, count: int) -> ListColumn:
    """Keep the `limit` highest-scoring values of each of the sorted `rows`, in their order."""
    excess = np.flatnonzero(np.bincount(rows)[rows] > limit)
    excess = excess[np.lexsort([-scores[excess], rows[excess]])]
    is_selected = np.ones(len(rows), bool)
    is_selected[excess[rank_within_groups(rows[excess]) >= limit]] = False
    return ListColumn.from_rows(rows[is_selected], values[is_selected], count)
