"""Navigli and Lapata's measures of how well a sense is connected in a text's graph."""

from collections.abc import Callable
from functools import cache
from typing import Literal

import numpy as np

from wikisense.models.knowledge.sense_graph import SenseGraph

Measure = Literal[
    "degree",
    "eigenvector",
    "key-player",
    "betweenness",
    "maximum-flow",
    "compactness",
    "entropy",
    "edge-density",
]

MAX_SWEEPS = 3


def score_senses(senses: SenseGraph, measure: Measure) -> list[float]:
    """Score each sense of the first word. Those that no path reaches get 0."""
    degrees = senses.graph.degree(senses.words[0])
    if not any(degrees):
        return [0.0] * len(degrees)
    scores = (
        _search_interpretations(senses, GLOBAL_MEASURES[measure])
        if measure in GLOBAL_MEASURES
        else LOCAL_MEASURES[measure](senses)
    )
    return [score if degree else 0.0 for score, degree in zip(scores, degrees, strict=True)]


def _compute_maximum_flow(senses: SenseGraph) -> list[float]:
    """Count the edge-disjoint paths to each sense of the other words."""
    graph, word_senses = senses.graph, senses.words[0]
    components = graph.connected_components().membership
    others = range(word_senses.stop, senses.words[-1].stop)
    return [
        sum(graph.maxflow_value(s, t) for t in others if components[s] == components[t])
        for s in word_senses
    ]


LOCAL_MEASURES: dict[str, Callable[[SenseGraph], list[float]]] = {
    "degree": lambda senses: senses.graph.degree(senses.words[0]),
    # PageRank is the eigenvector centrality that is defined on a disconnected graph.
    "eigenvector": lambda senses: senses.graph.pagerank(senses.words[0]),
    "key-player": lambda senses: senses.graph.harmonic_centrality(senses.words[0]),
    "betweenness": lambda senses: senses.graph.betweenness(senses.words[0]),
    "maximum-flow": _compute_maximum_flow,
}


def _compute_compactness(senses: SenseGraph) -> float:
    """Return 0 without edges, 1 for a complete graph. Disconnected pairs are `size` apart."""
    size = senses.vertex_count
    lengths = senses.graph.path_length_hist(directed=False)
    total = sum(length * count for length, _, count in lengths.bins()) + size * lengths.unconnected
    pairs = size * (size - 1) / 2
    return float((size * pairs - total) / (size * pairs - pairs))


def _compute_entropy(senses: SenseGraph) -> float:
    """Return the entropy of the degree distribution, normalized to [0, 1]."""
    probabilities = np.unique(senses.edges, return_counts=True)[1] / senses.edges.size
    return float(-(probabilities * np.log(probabilities)).sum() / np.log(senses.vertex_count))


def _compute_edge_density(senses: SenseGraph) -> float:
    return 2 * len(senses.edges) / (senses.vertex_count * (senses.vertex_count - 1))


GLOBAL_MEASURES: dict[str, Callable[[SenseGraph], float]] = {
    "compactness": _compute_compactness,
    "entropy": _compute_entropy,
    "edge-density": _compute_edge_density,
}


def _search_interpretations(
    senses: SenseGraph, measure: Callable[[SenseGraph], float]
) -> list[float]:
    """Score the first word's senses within a locally optimal interpretation.

    The search is coordinate ascent, from each word's sense of highest degree.
    """
    degrees = senses.graph.degree()
    candidates = [[s for s in word if degrees[s]] for word in senses.words]
    candidates = [word_senses for word_senses in candidates if word_senses]
    selected = [max(word_senses, key=degrees.__getitem__) for word_senses in candidates]

    @cache
    def score(*interpretation: int) -> float:
        return measure(senses.select_interpretation(interpretation))

    for _ in range(MAX_SWEEPS):
        previous = list(selected)
        for word, word_senses in enumerate(candidates):
            scores = [
                score(*selected[:word], sense, *selected[word + 1 :]) for sense in word_senses
            ]
            selected[word] = word_senses[int(np.argmax(scores))]
        if selected == previous:
            break
    return [score(sense, *selected[1:]) if degrees[sense] else 0.0 for sense in senses.words[0]]
