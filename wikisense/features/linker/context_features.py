"""Features that compare a candidate entity with the text around its mention."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from wikisense.features.linker.candidates import Candidates
from wikisense.features.linker.knowledge_base import KnowledgeBase, decode_counts
from wikisense.features.linker.phrase_keys import hash_page_ids
from wikisense.features.linker.tables import Array, ListColumn, Table
from wikisense.features.linker.token_batch import NEIGHBOR_KINDS, Spans, TokenBatch
from wikisense.features.linker.vocabulary import count_pairs, make_term_matrix
from wikisense.features.matrices import l2_normalize_rows

type Features = dict[str, Array]
type Matrix = csr_array[Any]


@dataclass(frozen=True)
class Pairs:
    """The (mention, candidate) pairs to score, grouped by mention."""

    mentions: Spans
    mention_forms: Array
    # Its values index the arrays of `Candidates`.
    by_mention: ListColumn
    mention_rows: Array
    # Indices into `entities` and `titles`, which have a row for each distinct candidate entity.
    entity_rows: Array
    candidate_entity_rows: Array
    entities: Table
    titles: Table


def compute_text_features(kb: KnowledgeBase, batch: TokenBatch, pairs: Pairs) -> Features:
    """Compare the terms and LSA vectors of each scope with those of the entity's contexts."""
    vocabulary, mentions = kb.vocabulary, pairs.mentions
    stored = pairs.entities.lists["terms"]
    entity_terms = make_term_matrix(
        ListColumn(stored.offsets, stored.values["term"]), stored.values["weight"]
    )
    entity_vectors = vocabulary.embed(entity_terms)
    linking_vectors, article_vectors = _embed_articles(kb, pairs)
    title_terms = _find_unmentioned_title_terms(kb, batch, pairs)
    title_weights = vocabulary.get_idf(title_terms.values)
    title_rows, pair_count = title_terms.rows, len(pairs.mention_rows)
    title_total = np.bincount(title_rows, title_weights, pair_count)

    windows = batch.get_windows(mentions)
    window_rows = np.arange(len(mentions)).repeat(windows.shape[1])
    scopes = {
        "window": (window_rows, windows.ravel(), np.arange(len(mentions)), len(mentions)),
        "paragraph": (
            batch.paragraphs,
            batch.terms,
            batch.paragraphs[mentions.firsts],
            len(batch.paragraph_tokens),
        ),
        "document": (
            batch.documents,
            batch.terms,
            batch.documents[mentions.firsts],
            batch.document_count,
        ),
    }
    features: Features = {"title_extra_weight": np.log1p(title_total)}
    for name, (rows, terms, mention_scopes, scope_count) in scopes.items():
        matrix = vocabulary.count_terms(rows, terms, scope_count)
        scope_rows, vectors = mention_scopes[pairs.mention_rows], vocabulary.embed(matrix)
        features[f"{name}_length"] = np.log1p(np.diff(matrix.indptr))[scope_rows]
        in_scope = _get_elements(matrix, scope_rows[title_rows], title_terms.values) > 0
        matched = np.bincount(title_rows, title_weights * in_scope, pair_count)
        features[f"{name}_title_fraction"] = matched / title_total.clip(min=1e-6)
        features[f"{name}_title_weight"] = np.log1p(matched)

        scope_rows, entity_rows, inverse = _deduplicate(scope_rows, pairs.entity_rows)
        if name == "document":
            overlap = _multiply_rows(entity_terms, entity_rows, matrix, scope_rows)
        else:
            overlap = _multiply_rows(matrix, scope_rows, entity_terms, entity_rows)
        norms = np.sqrt(matrix.power(2).sum(axis=1)).clip(min=1e-6)
        features[f"{name}_overlap"] = np.sqrt(overlap / norms[scope_rows])[inverse]
        scope_vectors = vectors[scope_rows]
        targets = {
            "context": entity_vectors,
            "linking": linking_vectors,
            "article": article_vectors,
        }
        for target, target_vectors in targets.items():
            if name == "document" or target == "context" or (name, target) == ("window", "linking"):
                cosines = np.vecdot(scope_vectors, target_vectors[entity_rows])
                features[f"{name}_{target}_cosine"] = cosines[inverse]
    features["has_text"] = article_vectors.any(axis=1)[pairs.entity_rows]
    return features


def compute_neighbor_features(batch: TokenBatch, pairs: Pairs, candidates: Candidates) -> Features:
    """Count the entity's links that have the same neighbors as the mention."""
    stored = pairs.entities.lists["neighbors"]
    counts = make_term_matrix(
        ListColumn(stored.offsets, stored.values["term"]), decode_counts(stored.values["weight"])
    )
    rows, mention_rows = pairs.by_mention.values, pairs.mention_rows
    prior = candidates.prior[rows]
    features = {}
    for kind, ids in zip(NEIGHBOR_KINDS, batch.get_neighbor_terms(pairs.mentions).T, strict=True):
        count = _get_elements(counts, pairs.entity_rows, ids[mention_rows])
        link_counts = candidates.form_links if "form" in kind else candidates.entity_links
        rate = count / (link_counts[rows] + 1)
        features[f"{kind}_count"] = np.log1p(count)
        features[f"{kind}_rate"] = np.sqrt(rate)
        mean_rate = np.bincount(mention_rows, rate * prior)[mention_rows]
        features[f"{kind}_rate_above_mean"] = np.sqrt(rate) - np.sqrt(mean_rate)
    return features


def compute_graph_features(
    batch: TokenBatch, pairs: Pairs, candidates: Candidates, spans: Spans, context: Array
) -> Features:
    """Relate the entity to the document's other mentions, through the articles that link both.

    `context` has the indices of the detected spans among `spans`.
    """
    entity_count, forms = len(pairs.entities.keys), candidates.forms
    # A form supports each of its candidates once in a document.
    notability = np.sqrt(candidates.statistics.link_probability)[candidates.form_rows]
    weights = (candidates.prior * notability).astype(np.float32)
    form_weights = csr_array(
        (weights, pairs.candidate_entity_rows, candidates.by_form.offsets),
        shape=(len(forms.keys), entity_count),
    )
    documents, form_rows, _ = count_pairs(
        batch.documents[spans.firsts[context]], forms.indices[context]
    )
    document_forms = csr_array(
        (np.ones(len(documents), np.float32), (documents, form_rows)),
        shape=(batch.document_count, len(forms.keys)),
    )
    support = document_forms @ form_weights
    support.sum_duplicates()
    document_rows = batch.documents[pairs.mentions.firsts][pairs.mention_rows]
    mention_forms = pairs.mention_forms[pairs.mention_rows]
    from_mention_form = weights[pairs.by_mention.values] * _get_elements(
        document_forms, document_rows, mention_forms
    )
    from_all_forms = _get_elements(support, document_rows, pairs.entity_rows)
    features = {
        "other_mentions": np.sqrt((from_all_forms - from_mention_form).clip(min=0).round(5))
    }

    # An article's score is the weight of the document's entities that it links, or is.
    linking, page_ids = pairs.entities.lists["articles"], pairs.titles.records["page_id"]
    has_page = np.flatnonzero(page_ids)
    pages, columns = np.unique(np.append(linking.values, page_ids[has_page]), return_inverse=True)
    postings = csr_array(
        (np.ones(len(columns), np.float32), (np.append(linking.rows, has_page), columns)),
        shape=(entity_count, len(pages)),
    ).sign()
    specificity = 1 / np.sqrt(1 + np.log1p(decode_counts(pairs.entities.records["articles"])))
    support.data = support.data.clip(max=1) * specificity[support.indices]
    article_scores = support @ postings
    article_scores.sum_duplicates()

    document_rows, entity_rows, inverse = _deduplicate(document_rows, pairs.entity_rows)
    entity_weight = _get_elements(support, document_rows, entity_rows)
    articles = ListColumn(postings.indptr, postings.indices).take(entity_rows)
    rows = articles.rows
    scores = (
        _get_elements(article_scores, document_rows[rows], articles.values) - entity_weight[rows]
    )
    scores = scores.clip(min=0).round(5)
    best = np.zeros(len(entity_rows), np.float32)
    np.maximum.at(best, rows, scores)
    total = np.bincount(rows, scores**2, len(entity_rows))
    is_entity_page = pages[articles.values] == page_ids[entity_rows][rows]
    graph = {
        "graph_max": best,
        "graph_total": np.sqrt(total),
        "graph_mean": np.bincount(rows, scores, len(entity_rows)) / articles.lengths.clip(min=1),
        "graph_own": np.bincount(rows, scores * is_entity_page, len(entity_rows)),
    }
    return features | {name: np.log1p(4 * values)[inverse] for name, values in graph.items()}


def _embed_articles(kb: KnowledgeBase, pairs: Pairs) -> tuple[Array, Array]:
    """Return each entity's mean vector of its linking articles, and its own article's vector."""
    linking, page_ids = pairs.entities.lists["articles"], pairs.titles.records["page_id"]
    keys, rows = np.unique(hash_page_ids(np.append(linking.values, page_ids)), return_inverse=True)
    vectors = l2_normalize_rows(kb.articles.look_up(keys).records["vector"].astype(np.float32))
    linking_rows, page_rows = np.split(rows, [len(linking.values)])
    matrix = csr_array(
        (np.ones(len(linking_rows), np.float32), linking_rows, linking.offsets),
        shape=(len(page_ids), len(keys)),
    )
    totals: Array = matrix @ vectors + vectors[page_rows]
    return l2_normalize_rows(totals), vectors[page_rows]


def _find_unmentioned_title_terms(kb: KnowledgeBase, batch: TokenBatch, pairs: Pairs) -> ListColumn:
    """Return, for each pair, the terms of the entity's title that are not in the mention."""
    mentions = pairs.mentions
    tokens = ListColumn(np.stack([mentions.firsts, mentions.lasts], 1).ravel(), batch.terms)
    mention_terms = tokens.take(2 * np.arange(len(mentions)))
    matrix = kb.vocabulary.count_terms(mention_terms.rows, mention_terms.values, len(mentions))
    terms = pairs.titles.lists["terms"].take(pairs.entity_rows)
    rows = terms.rows
    is_extra = _get_elements(matrix, pairs.mention_rows[rows], terms.values) == 0
    return ListColumn.from_rows(rows[is_extra], terms.values[is_extra], len(pairs.entity_rows))


def _deduplicate(rows: Array, columns: Array) -> tuple[Array, Array, Array]:
    """Return the distinct (row, column) pairs, and the index of each input pair among them."""
    distinct, inverse = np.unique(rows.astype(np.int64) << 32 | columns, return_inverse=True)
    return distinct >> 32, distinct & 0xFFFFFFFF, inverse


def _multiply_rows(left: Matrix, left_rows: Array, right: Matrix, right_rows: Array) -> Array:
    """Return the dot product of each pair of rows, in time linear in the size of `left`'s."""
    terms = left[left_rows]
    terms.data *= _get_elements(right, right_rows.repeat(np.diff(terms.indptr)), terms.indices)
    products: Array = terms.sum(axis=1)
    return products


def _get_elements(matrix: Matrix, rows: Array, columns: Array) -> Array:
    if not len(rows):
        return np.zeros(0, np.float32)
    return np.asarray(matrix[rows.astype(np.int32), columns.astype(np.int32)])
