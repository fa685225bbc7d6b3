"""Find the spans that are known forms, and the candidate entities of each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wikisense.features.linker.knowledge_base import EXACT_TITLE, KnowledgeBase, decode_counts
from wikisense.features.linker.tables import (
    Array,
    ListColumn,
    mark_run_starts,
    rank_within_groups,
)
from wikisense.features.linker.token_batch import Case, Spans, TokenBatch, can_inflect

MAX_CANDIDATES = 12
# Below this, a form is almost always a function word.
MIN_LINK_PROBABILITY = 0.0008
# For each case of a mention, the cases of the counts that apply to it.
_MATCHING_CASES = np.array([[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [1, 1, 0, 1]], np.float32)


@dataclass(frozen=True)
class Forms:
    """The distinct (key, lemma key, case) of some spans. `indices` maps the spans to them."""

    indices: Array
    keys: Array
    lemma_keys: Array
    cases: Array

    @classmethod
    def from_spans(cls, batch: TokenBatch, spans: Spans) -> Forms:
        keys, cases = batch.get_span_keys(spans), batch.classify_cases(spans)
        lemma_keys = np.where(can_inflect(spans, cases), batch.get_lemma_keys(spans), keys)
        _, examples, indices = np.unique(
            keys + cases.astype(np.uint64), return_index=True, return_inverse=True
        )
        return cls(indices, keys[examples], lemma_keys[examples], cases[examples])


@dataclass(frozen=True)
class FormStatistics:
    """An element for each of some `Forms`."""

    has_candidates: Array
    # Of the articles that contain the form in this case, the fraction that link it.
    link_probability: Array
    # The same for the lemma, in any case.
    lemma_link_probability: Array
    article_count: Array
    lowercase_fraction: Array


def read_form_statistics(kb: KnowledgeBase, forms: Forms) -> FormStatistics:
    keys, rows = np.unique(np.append(forms.keys, forms.lemma_keys), return_inverse=True)
    table = kb.forms.look_up(keys, ["candidates"])
    exact, lemma = rows.reshape(2, -1)
    articles, linking = (decode_counts(table.records[n]) for n in ("articles", "linking_articles"))
    is_known = table.lists["candidates"].lengths > 0

    # Each estimate is smoothed towards a more general one.
    overall = (linking.sum(axis=1) + 0.5) / (articles.sum(axis=1) + 2) * is_known
    inflected = (linking[exact].sum(axis=1) + 2 * overall[lemma]) / (
        articles[exact].sum(axis=1) + 2
    )
    general = np.where(is_known[exact], overall[exact], inflected)
    weights = _MATCHING_CASES[forms.cases]
    article_count = (articles[exact] * weights).sum(axis=1)
    in_case = ((linking[exact] * weights).sum(axis=1) + 2 * general) / (article_count + 2)
    cased = articles[exact, : Case.INITIAL]
    return FormStatistics(
        has_candidates=is_known[exact] | is_known[lemma],
        link_probability=in_case.clip(max=1),
        lemma_link_probability=overall[lemma].clip(max=1),
        article_count=article_count,
        lowercase_fraction=(cased[:, Case.LOWER] + 0.1) / (cased.sum(axis=1) + 1),
    )


def detect_spans(kb: KnowledgeBase, batch: TokenBatch) -> Spans:
    """Return every span that is a known form or an inflection of one, in order. They overlap."""
    exact, by_lemma = (
        Spans(*kb.prefixes.find_phrases(keys, batch.paragraph_ends))
        for keys in (batch.keys, batch.lemma_keys)
    )
    spans = exact.concatenate(by_lemma).deduplicate()
    spans = spans.take(batch.count_in_spans(batch.is_word, spans) > 0)
    forms = Forms.from_spans(batch, spans)
    statistics = read_form_statistics(kb, forms)
    is_linkable = statistics.has_candidates & (statistics.link_probability >= MIN_LINK_PROBABILITY)
    return spans.take(is_linkable[forms.indices])


@dataclass(frozen=True)
class Candidates:
    """The candidates of each of some `Forms`, by descending prior.

    The arrays after `by_form` have an element per candidate.
    """

    forms: Forms
    statistics: FormStatistics
    # Its values are entity keys.
    by_form: ListColumn
    case_links: Array
    form_links: Array
    # Links from every form of the lemma.
    lemma_links: Array
    # Links from names that begin, and that end, with the form: two columns.
    partial_links: Array
    sources: Array
    lemma_sources: Array
    entity_links: Array
    prior: Array

    @cached_property
    def form_rows(self) -> Array:
        return self.by_form.rows


def generate_candidates(kb: KnowledgeBase, batch: TokenBatch, spans: Spans) -> Candidates:
    forms = Forms.from_spans(batch, spans)
    keys, rows = np.unique(np.append(forms.keys, forms.lemma_keys), return_inverse=True)
    stored = kb.forms.look_up(keys, ["candidates"]).lists["candidates"].take(rows)
    is_of_lemma, form_rows = np.divmod(stored.rows, max(1, len(forms.keys)))
    order = np.lexsort([stored.values["entity"], form_rows])
    records, is_of_lemma, form_rows = (
        stored.values.take(order),
        is_of_lemma[order],
        form_rows[order],
    )
    is_start = mark_run_starts(form_rows, records["entity"])
    pairs = is_start.cumsum() - 1

    def sum_pairs(values: Array, of_lemma: bool) -> Array:
        return np.bincount(pairs, values * (is_of_lemma == of_lemma)).astype(np.float32)

    links = decode_counts(records["links"])
    case_links = sum_pairs((links * _MATCHING_CASES[forms.cases[form_rows]]).sum(axis=1), False)
    form_links = sum_pairs(links.sum(axis=1), False)
    lemma_links = sum_pairs(links.sum(axis=1) + decode_counts(records["inflected_links"]), True)
    sources, lemma_sources = (
        sum_pairs(records["sources"], of_lemma).astype(np.uint8) for of_lemma in (False, True)
    )
    partial_links = np.stack(
        [sum_pairs(counts, False) for counts in decode_counts(records["partial_links"]).T], axis=1
    )
    form_rows, entities = form_rows[is_start], records["entity"][is_start]

    entity_keys, entity_rows = np.unique(entities, return_inverse=True)
    entity_links = decode_counts(kb.entities.look_up(entity_keys).records["links"])[entity_rows]
    has_article = kb.titles.look_up(entity_keys).records["page_id"][entity_rows] > 0
    # A title without an article is known only from links, which may all be held out.
    exists = has_article | (entity_links > 0)
    # Only a name can be short for a longer one.
    statistics = read_form_statistics(kb, forms)
    is_name = (forms.cases == Case.CAPITALIZED) | (
        (forms.cases == Case.INITIAL) & (statistics.lowercase_fraction < 0.5)
    )
    is_partial = is_name[form_rows] & partial_links.any(axis=1)
    exists &= is_partial | (form_links + lemma_links > 0) | (sources | lemma_sources > 0)
    # The most frequent target of the form comes first. The other terms only break ties.
    popularity = entity_links / (entity_links + 20)
    is_primary_topic = ((sources | lemma_sources) & EXACT_TITLE > 0).astype(np.float32)
    tiebreak = (lemma_links + 2 * is_primary_topic + popularity + 0.05).astype(np.float64)
    scores = form_links + 0.9 * tiebreak / (tiebreak + 5)

    selected = np.flatnonzero(exists)
    priority = (scores + case_links + 1e6 * is_primary_topic)[selected]
    selected = selected[np.lexsort([-priority, form_rows[selected]])]
    selected = selected[rank_within_groups(form_rows[selected]) < MAX_CANDIDATES]
    selected = selected[np.lexsort([-scores[selected], form_rows[selected]])]
    form_rows = form_rows[selected]
    return Candidates(
        forms,
        statistics,
        ListColumn.from_rows(form_rows, entities[selected], len(forms.keys)),
        case_links[selected],
        form_links[selected],
        lemma_links[selected],
        partial_links[selected],
        sources[selected],
        lemma_sources[selected],
        entity_links[selected],
        prior=scores[selected] / np.bincount(form_rows, scores[selected])[form_rows],
    )
