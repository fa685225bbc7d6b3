"""The map step: turn a batch of names, entities or articles into keyed records."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from wikisense.features.linker.articles import LinkedBatch
from wikisense.features.linker.knowledge_base import SCHEMAS
from wikisense.features.linker.phrase_keys import (
    MAX_PHRASE_TOKENS,
    PrefixFilter,
    hash_page_ids,
    hash_prefixes,
    hash_strings,
)
from wikisense.features.linker.tables import (
    Array,
    ListColumn,
    Schema,
    Table,
    compute_offsets,
    make_records,
    rank_within_groups,
)
from wikisense.features.linker.token_batch import (
    NEIGHBOR_KINDS,
    WINDOW_TERMS,
    Case,
    Spans,
    TokenBatch,
    can_inflect,
)
from wikisense.features.linker.vocabulary import NO_TERM, Vocabulary, count_pairs
from wikisense.nlp.tokens import tokenize

_WINDOW_SIZE = 2 * WINDOW_TERMS
# The start of an entity's own article counts as this many contexts.
_LEAD_WINDOWS = 3
_MAX_NAME_WORDS = 3

# `column` is the link's `Case`, or one of these.
INFLECTED_LINK, FIRST_WORD, LAST_WORD, NAME = range(len(Case), len(Case) + 4)
ANCHOR = np.dtype([("entity", "<u8"), ("column", "u1"), ("sources", "u1")])
FREQUENCY = np.dtype(
    [
        ("case", "u1"),
        ("articles", "<u2"),
        ("linking_articles", "<u2"),
        ("occurrences", "<u4"),
        ("adjacent_links", "<u2", 2),
    ]
)
CONTEXT = np.dtype(
    [
        ("page_id", "<u4"),
        ("is_link", "?"),
        ("is_lowercase", "?"),
        ("neighbors", "<i4", len(NEIGHBOR_KINDS)),
        ("terms", "<i4", _WINDOW_SIZE),
    ]
)
RECORD_SCHEMAS = {
    "anchors": Schema(ANCHOR),
    "frequencies": Schema(FREQUENCY),
    "contexts": Schema(CONTEXT),
    "spellings": Schema(np.dtype("u1"), {"form": np.dtype("u1")}),
    "titles": SCHEMAS["titles"],
    "articles": SCHEMAS["articles"],
}


class AnchorRow(NamedTuple):
    form: str
    name: str | None
    sense: str
    sources: int


def extract_names(
    rows: Sequence[AnchorRow], vocabulary: Vocabulary
) -> tuple[dict[str, Table], Array]:
    """Return the records of some rows of `senses.anchors`, and the keys of their prefixes."""
    batch, spans = _tokenize_phrases([row.name or row.form for row in rows], vocabulary)
    lengths = spans.lasts - spans.firsts
    keys, sources = batch.get_span_keys(spans), np.array([row.sources for row in rows])
    entities = hash_strings(row.sense for row in rows)
    names = Table(keys, make_records(ANCHOR, entity=entities, column=NAME, sources=sources))
    forms = _encode_strings([row.form for row in rows])
    spellings = Table(keys, np.zeros(len(keys), np.uint8), {"form": forms})

    detectable = spans.take(lengths <= MAX_PHRASE_TOKENS)
    prefixes = [
        prefix_keys
        for token_keys in (batch.keys, batch.lemma_keys)
        for _, prefix_keys in hash_prefixes(token_keys, detectable.firsts, detectable.lasts)
    ]
    prefixes.append(batch.keys[spans.lasts[(lengths > 1) & (lengths <= _MAX_NAME_WORDS)] - 1])
    tables = {"anchors": names.take(np.flatnonzero(sources * lengths)), "spellings": spellings}
    return tables, np.unique(np.concatenate([keys[:0], *prefixes]))


def extract_titles(
    rows: Sequence[tuple[int | None, dict[str, Any]]], vocabulary: Vocabulary
) -> dict[str, Table]:
    """Return the records of entities, each given as its page id and its `EntityDetails`."""
    titles = [details["sense"] for _, details in rows]
    batch, spans = _tokenize_phrases(titles, vocabulary)
    is_term = batch.terms != NO_TERM
    title_rows, terms, _ = count_pairs(batch.paragraphs[is_term], batch.terms[is_term])
    records = make_records(
        SCHEMAS["titles"].record,
        page_id=[page_id or 0 for page_id, _ in rows],
        spelling=batch.get_spelling_keys(spans),
        has_qualifier=[title.endswith(")") for title in titles],
    )
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lists = {
        "terms": ListColumn.from_rows(title_rows, terms.astype(np.int32), len(rows)),
        "details": _encode_strings([encode(details) for _, details in rows]),
    }
    return {"titles": Table(hash_strings(titles), records, lists)}


def extract_anchors(linked: LinkedBatch) -> Table:
    """Return a record for each link under its form, its lemma, and a name's first and last word."""
    batch, spans = linked.tokens, linked.spans
    keys, lemma_keys = batch.get_span_keys(spans), batch.get_lemma_keys(spans)
    cases = batch.classify_cases(spans)
    is_inflected = (keys != lemma_keys) & can_inflect(spans, cases)
    lengths = spans.lasts - spans.firsts
    is_capitalized = (batch.cases == Case.CAPITALIZED) | (batch.cases == Case.INITIAL)
    is_name = (lengths > 1) & (lengths <= _MAX_NAME_WORDS)
    is_name &= batch.count_in_spans(is_capitalized, spans) == lengths
    tables = [Table(keys, make_records(ANCHOR, entity=linked.entities, column=cases))]
    for column, other_keys, mask in (
        (INFLECTED_LINK, lemma_keys, is_inflected),
        (FIRST_WORD, batch.keys[spans.firsts], is_name),
        (LAST_WORD, batch.keys[spans.lasts - 1], is_name),
    ):
        records = make_records(ANCHOR, entity=linked.entities[mask], column=column)
        tables.append(Table(other_keys[mask], records))
    return Table.concatenate(tables)


def extract_link_contexts(linked: LinkedBatch, page_ids: Array) -> Table:
    """Return the context of each link, under its target."""
    batch, spans = linked.tokens, linked.spans
    links = make_records(
        CONTEXT,
        page_id=page_ids[batch.documents[spans.firsts]],
        is_link=True,
        is_lowercase=batch.classify_cases(spans) == Case.LOWER,
        neighbors=batch.get_neighbor_terms(spans),
        terms=batch.get_windows(spans),
    )
    return Table(linked.entities, links)


def extract_lead_contexts(batch: TokenBatch, page_ids: Array, titles: Sequence[str]) -> Table:
    """Return the first terms of each article, under its own title."""
    documents, terms = (values[batch.terms != NO_TERM] for values in (batch.documents, batch.terms))
    ranks = rank_within_groups(documents)
    lead_terms = np.full((len(titles), _LEAD_WINDOWS * _WINDOW_SIZE), NO_TERM)
    is_lead = ranks < lead_terms.shape[1]
    lead_terms[documents[is_lead], ranks[is_lead]] = terms[is_lead]
    leads = make_records(
        CONTEXT, page_id=page_ids.repeat(_LEAD_WINDOWS), terms=lead_terms.reshape(-1, _WINDOW_SIZE)
    )
    return Table(hash_strings(titles).repeat(_LEAD_WINDOWS), leads)


def extract_article_vectors(batch: TokenBatch, page_ids: Array) -> Table:
    vocabulary = batch.vocabulary
    vectors = vocabulary.embed(vocabulary.count_terms(batch.documents, batch.terms, len(page_ids)))
    scales = 127 / np.abs(vectors).max(axis=1, keepdims=True).clip(min=1e-9)
    records = make_records(SCHEMAS["articles"].record, vector=np.rint(vectors * scales))
    return Table(hash_page_ids(page_ids), records)


def extract_frequencies(linked: LinkedBatch, prefixes: PrefixFilter) -> Table:
    """Count the articles that contain, and that link, each token and each possible form."""
    batch, links = linked.tokens, linked.spans
    matches = Spans(*prefixes.find_phrases(batch.keys, batch.paragraph_ends))
    phrases, tokens = matches.take(matches.lasts - matches.firsts > 1), np.arange(len(batch))
    spans = Spans(
        np.concatenate([tokens, phrases.firsts, links.firsts]),
        np.concatenate([tokens + 1, phrases.lasts, links.lasts]),
    )
    keys, key_rows = np.unique(batch.get_span_keys(spans), return_inverse=True)
    groups = key_rows * len(Case) + batch.classify_cases(spans)
    documents, link_rows = batch.documents[spans.firsts], slice(len(spans) - len(links), None)

    def count_groups(selected: Array) -> Array:
        return np.bincount(selected, minlength=len(keys) * len(Case))

    articles = count_groups(count_pairs(groups, documents)[0])
    neighbors = batch.find_neighbors(links)
    adjacent = [count_groups(groups[side[side >= 0]]) for side in neighbors.T]
    records = make_records(
        FREQUENCY,
        case=np.tile(np.arange(len(Case)), len(keys)),
        articles=articles,
        linking_articles=count_groups(count_pairs(groups[link_rows], documents[link_rows])[0]),
        occurrences=count_groups(groups[: len(batch)]),
        adjacent_links=np.stack(adjacent, axis=1).clip(max=2**16 - 1),
    )
    return Table(keys.repeat(len(Case)), records).take(np.flatnonzero(articles))


def _tokenize_phrases(phrases: Sequence[str], vocabulary: Vocabulary) -> tuple[TokenBatch, Spans]:
    batch = TokenBatch([[tokenize(phrase, vocabulary.language) for phrase in phrases]], vocabulary)
    return batch, Spans(batch.paragraph_offsets[:-1], batch.paragraph_offsets[1:])


def _encode_strings(strings: Sequence[str]) -> ListColumn:
    encoded = [string.encode() for string in strings]
    offsets = compute_offsets(np.array(list(map(len, encoded))))
    return ListColumn(offsets, np.frombuffer(b"".join(encoded), np.uint8))
