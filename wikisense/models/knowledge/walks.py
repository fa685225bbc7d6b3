"""Personalised PageRank between senses and context words.

The lift of s from t is the PageRank of s, personalised on t, divided by the stationary
probability of s. On an undirected graph it is symmetric, so one walk from each sense serves
every context.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array, vstack

from wikisense.features.knowledge.graph import KnowledgeGraph
from wikisense.features.knowledge.ragged_array import Indices, Weights


def compute_lifts(
    knowledge: KnowledgeGraph, concepts: Indices, phrases: Indices, damping: float, tolerance: float
) -> Weights:
    """Return the lift of each concept, in a row for each phrase: the mean over its meanings."""
    distinct, inverse = np.unique(phrases, return_inverse=True)
    phrase_indices, meanings, probabilities = knowledge.meanings.gather(distinct)
    degrees = knowledge.degrees
    weights = probabilities * knowledge.volume / degrees[meanings].clip(min=1)
    by_meaning = csr_array(
        (weights, (np.arange(len(phrase_indices)), phrase_indices)),
        (len(phrase_indices), len(distinct)),
    )
    steps = _simulate_walks(knowledge, tuple(concepts.tolist()), damping, tolerance)
    arrivals = (steps[:, meanings] @ by_meaning).tocoo()
    cell_indices = arrivals.col * len(concepts) + arrivals.row % len(concepts)
    visits = np.bincount(cell_indices, arrivals.data, len(distinct) * len(concepts))
    values: Weights = (1 - damping) * visits.reshape(-1, len(concepts))[inverse]
    return values


@lru_cache(maxsize=2)  # for a word's other folds
def _simulate_walks(
    knowledge: KnowledgeGraph, concepts: tuple[int, ...], damping: float, tolerance: float
) -> csr_array[Any]:
    """Return the probability mass after each step, as one block of rows per step.

    Mass below `tolerance` per edge is not propagated, as in Andersen, Chung and Lang's
    approximation, so the cost is independent of the graph's size.
    """
    transitions = _build_transition_matrix(knowledge, damping)
    size = len(concepts)
    start = np.ones(size, np.float32), np.array(concepts, np.int32), np.arange(size + 1, dtype="i")
    steps = [csr_array(start, shape=(size, knowledge.concept_count))]
    while True:
        active = steps[-1].copy()
        edge_counts = transitions.indptr[active.indices + 1] - transitions.indptr[active.indices]
        active.data[active.data < tolerance * edge_counts] = 0
        active.eliminate_zeros()
        if not active.nnz:
            return csr_array(vstack(steps, format="csr"))
        steps.append(active @ transitions)


@lru_cache(maxsize=2)
def _build_transition_matrix(knowledge: KnowledgeGraph, damping: float) -> csr_array[Any]:
    matrix = knowledge.graph.to_matrix(knowledge.concept_count)
    matrix.data *= damping / knowledge.degrees.repeat(np.diff(matrix.indptr))
    return matrix
