"""Yarowsky's category model: the words that are typical of each category's contexts."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from wikisense.features.knowledge.graph import KnowledgeGraph
from wikisense.features.knowledge.ragged_array import Indices, RaggedArray, Weights, sum_by_index
from wikisense.features.knowledge.roget import read_roget
from wikisense.models.knowledge.overlap import build_extended_glosses
from wikisense.nlp.stems import get_stemmer

MIN_COUNT = 2
SMOOTHING_WORDS = 200  # of the background distribution, added to each category's counts
SALIENT_WORDS = 3_000
# Caps the influence of a frequent word on its category.
GLOSSES_PER_THESAURUS_WORD = 20
# A sense without a category gets the best-scoring categories for its top tf-idf terms.
TYPICAL_TERMS = 50
INFERRED_CATEGORY_COUNT = 3


@dataclass(frozen=True, eq=False)
class CategoryModel:
    knowledge: KnowledgeGraph
    # For each category and salient term: log(P(term | category) / P(term)).
    weights: RaggedArray
    # The categories of a thesaurus that list each stem. None for the source's own categories.
    listings: dict[str, list[int]] | None

    def find_categories(self, word: str, concept: int) -> Indices:
        """Return a sense's explicit categories, or else the best for its extended gloss."""
        if self.listings is None:
            explicit = self.knowledge.categories.get_row(concept)
            if len(
                explicit := explicit[
                    self.weights.starts[explicit + 1] > self.weights.starts[explicit]
                ]
            ):
                return explicit
        scores = _score_categories(self, concept)
        [stem] = get_stemmer(self.knowledge.language)([word.partition(".")[0]])
        if listed := (self.listings or {}).get(stem):
            best = np.array(listed)[[scores[listed].argmax()]]
        else:
            best = np.argsort(-scores, kind="stable")[:INFERRED_CATEGORY_COUNT]
        matching: Indices = best[scores[best] > 0]
        return matching

    @cached_property
    def by_term(self) -> RaggedArray:
        return RaggedArray.from_matrix(self.weights.to_matrix(len(self.knowledge.terms)).T)


@lru_cache(maxsize=64)  # for a word's other folds
def _score_categories(model: CategoryModel, concept: int) -> Weights:
    """Score the concept's extended gloss in each category."""
    knowledge = model.knowledge
    _, terms, counts = build_extended_glosses(knowledge, np.array([concept]), knowledge.graph)
    terms, inverse = np.unique(terms, return_inverse=True)
    tf_idf = np.log1p(np.bincount(inverse, counts)) * knowledge.idf[terms]
    typical = np.argsort(-tf_idf, kind="stable")[:TYPICAL_TERMS]
    term_indices, categories, weights = model.by_term.gather(terms[typical])
    return sum_by_index(
        categories, weights * tf_idf[typical][term_indices], model.weights.row_count
    )


def get_category_model(knowledge: KnowledgeGraph, thesaurus: Path | None) -> CategoryModel:
    """A category's contexts are its members' glosses, or the glosses that use its words."""
    return _build_category_model(knowledge, thesaurus, thesaurus and thesaurus.stat().st_mtime_ns)


@lru_cache(maxsize=2)
def _build_category_model(
    knowledge: KnowledgeGraph, thesaurus: Path | None, _: object
) -> CategoryModel:
    glosses = knowledge.glosses.to_matrix(len(knowledge.terms))
    if thesaurus is None:
        members = knowledge.categories.to_matrix(len(knowledge.category_names)).T
        return CategoryModel(knowledge, _compute_salient_terms(members @ glosses, glosses), None)

    stem = get_stemmer(knowledge.language)
    term_ids = {term: term_id for term_id, term in enumerate(knowledge.terms)}
    categories = [sorted(set(stem(list(words)))) for words in read_roget(thesaurus).values()]
    listings: dict[str, list[int]] = {}
    for category, stems in enumerate(categories):
        for listed in stems:
            listings.setdefault(listed, []).append(category)
    words = RaggedArray.from_lists(
        [[term_ids[s] for s in stems if s in term_ids] for stems in categories]
    )
    uses = glosses.sign()
    sample_fractions = (GLOSSES_PER_THESAURUS_WORD / uses.sum(axis=0)[words.items]).clip(max=1)
    members = words._replace(weights=sample_fractions).to_matrix(len(term_ids)) @ uses.T
    return CategoryModel(knowledge, _compute_salient_terms(members @ glosses, glosses), listings)


def _compute_salient_terms(counts: Any, glosses: csr_array[Any]) -> RaggedArray:
    """Weight the terms that are more frequent in a category's contexts than in all glosses."""
    table = counts.tocoo()
    background = (glosses.sum(axis=0) / glosses.sum())[table.col]
    sizes = table.sum(axis=1)[table.row]
    probabilities = (table.data + SMOOTHING_WORDS * background) / (sizes + SMOOTHING_WORDS)
    weights = np.log(probabilities / background)
    selected = np.flatnonzero((table.data >= MIN_COUNT) & (weights > 0))
    selected = selected[np.lexsort((-(probabilities * weights)[selected], table.row[selected]))]
    rows = table.row[selected]
    selected = selected[np.arange(len(selected)) - rows.searchsorted(rows) < SALIENT_WORDS]
    return RaggedArray.from_matrix(
        csr_array((weights[selected], (table.row[selected], table.col[selected])), table.shape)
    )
