"""Lesk's method: the words that a context shares with a sense's gloss."""

import numpy as np
from numpy.typing import NDArray

from wikisense.features.knowledge.graph import ContextTerms, KnowledgeGraph
from wikisense.features.knowledge.ragged_array import (
    Indices,
    Items,
    RaggedArray,
    Weights,
    sum_by_index,
)


def count_shared_terms(
    knowledge: KnowledgeGraph, concepts: Indices, terms: ContextTerms
) -> Weights:
    """Count the terms that each context shares with each concept's gloss."""
    counts = build_term_table(knowledge.glosses.gather(concepts), len(concepts), terms)
    return terms.sum_by_context(counts.clip(max=1))


def compute_extended_overlap(
    knowledge: KnowledgeGraph, concepts: Indices, relations: RaggedArray, terms: ContextTerms
) -> Weights:
    """Sum the tf-idf weights of each context's terms in each concept's extended gloss."""
    term_mask = np.zeros(len(knowledge.terms), bool)
    term_mask[terms.ids] = True
    glosses = build_extended_glosses(knowledge, concepts, relations, term_mask)
    weights = terms.weights * knowledge.idf[terms.ids]
    return terms.sum_by_context(
        np.log1p(build_term_table(glosses, len(concepts), terms)) * weights[:, None]
    )


def build_extended_glosses(
    knowledge: KnowledgeGraph,
    concepts: Indices,
    relations: RaggedArray,
    term_mask: NDArray[np.bool_] | None = None,
) -> Items:
    """Join each concept's gloss with those of the concepts that it is related to."""
    concept_indices, related, strengths = relations.gather(concepts)
    concept_indices = np.concatenate([np.arange(len(concepts)), concept_indices])
    strengths = np.concatenate([np.ones(len(concepts)), strengths])
    gloss_indices, terms, counts = knowledge.glosses.gather(
        np.concatenate([concepts, related]), term_mask
    )
    return concept_indices[gloss_indices], terms, counts * strengths[gloss_indices]


def build_term_table(bags: Items, size: int, context_terms: ContextTerms) -> Weights:
    """Return the weight of each of `context_terms` (rows) in each of `size` bags (columns)."""
    concept_indices, terms, weights = bags
    sorted_ids = np.sort(context_terms.ids)
    rows = sorted_ids.searchsorted(terms)
    is_in_context = sorted_ids.searchsorted(terms, "right") > rows
    table = sum_by_index(
        rows * size + concept_indices, weights * is_in_context, (len(sorted_ids) + 1) * size
    )
    return table.reshape(-1, size)[sorted_ids.searchsorted(context_terms.ids)]
