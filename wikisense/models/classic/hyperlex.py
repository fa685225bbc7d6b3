"""HyperLex: senses are the hubs of the co-occurrence graph of the target's contexts."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.sparse import csr_array, triu
from scipy.sparse.csgraph import dijkstra, minimum_spanning_tree

from wikisense.features.matrices import Floats, Integers
from wikisense.models.classic.presence import BinaryMatrix

MAX_EDGE_WEIGHT = 0.9
# SciPy reads a weight of zero as no edge.
_EPSILON = 1e-9


@dataclass(frozen=True)
class Hubs:
    """The hubs' columns, and what each word (a row) adds to each hub's score."""

    columns: Integers
    scores: Floats


def find_hubs(
    contexts: BinaryMatrix,
    *,
    min_pair_count: int,
    min_lift: float,
    min_neighbours: int,
    max_mean_weight: float,
    max_hubs: int,
) -> Hubs:
    frequencies = contexts.sum(axis=0)
    graph = build_cooccurrence_graph(contexts, min_pair_count, min_lift)
    hubs = _select_root_hubs(graph, frequencies, min_neighbours, max_mean_weight, max_hubs)
    return Hubs(hubs, _compute_hub_scores(graph, hubs))


def build_cooccurrence_graph(
    contexts: BinaryMatrix, min_pair_count: int, min_lift: float
) -> csr_array[Any]:
    """Join words A and B with the weight 1 - max(P(A|B), P(B|A)): 0 if one implies the other."""
    frequencies = contexts.sum(axis=0).astype(np.float64)
    pairs = triu(contexts.T @ contexts, k=1, format="coo")
    weights = 1 - pairs.data / np.minimum(frequencies[pairs.row], frequencies[pairs.col])
    expected_counts = frequencies[pairs.row] * frequencies[pairs.col] / contexts.shape[0]
    is_edge = pairs.data >= np.maximum(min_pair_count, min_lift * expected_counts)
    is_edge &= weights <= MAX_EDGE_WEIGHT
    upper = csr_array(
        (weights[is_edge] + 2 * _EPSILON, (pairs.row[is_edge], pairs.col[is_edge])), pairs.shape
    )
    return csr_array(upper + upper.T)


def _select_root_hubs(
    graph: csr_array[Any],
    frequencies: Integers,
    min_neighbours: int,
    max_mean_weight: float,
    max_hubs: int,
) -> Integers:
    """Select, by descending frequency, words with enough close, unassigned neighbours."""
    hubs: list[int] = []
    is_free = np.diff(graph.indptr) > 0
    by_frequency = np.argsort(-frequencies, kind="stable")
    for word in by_frequency[np.diff(graph.indptr)[by_frequency] >= min_neighbours]:
        edges = slice(graph.indptr[word], graph.indptr[word + 1])
        is_free_neighbour = is_free[graph.indices[edges]]
        if not is_free[word] or is_free_neighbour.sum() < min_neighbours:
            continue
        neighbours, weights = (
            graph.indices[edges][is_free_neighbour],
            graph.data[edges][is_free_neighbour],
        )
        most_frequent = np.argsort(-frequencies[neighbours], kind="stable")[:min_neighbours]
        if weights[most_frequent].mean() < max_mean_weight:
            hubs.append(word)
            is_free[word] = is_free[neighbours] = False
            if len(hubs) == max_hubs:
                break
    return np.array(hubs, np.int64)


def _compute_hub_scores(graph: csr_array[Any], hubs: Integers) -> Floats:
    """Score words by distance from each hub in a minimum spanning tree rooted at the target."""
    target = graph.shape[0]
    edges = graph.tocoo()
    rooted = csr_array(
        (
            np.r_[edges.data, np.full(len(hubs), _EPSILON)],
            (
                np.r_[edges.row, np.full(len(hubs), target)].astype(np.int32),
                np.r_[edges.col, hubs].astype(np.int32),
            ),
        ),
        (target + 1, target + 1),
    )
    subtrees = minimum_spanning_tree(rooted)[:target, :target]
    distances = dijkstra(subtrees, directed=False, indices=hubs)
    scores: Floats = (1 / (1 + distances)).T.astype(np.float32)
    return scores
