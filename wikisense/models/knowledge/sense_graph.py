"""The subgraph of a knowledge graph that connects the senses of a text's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy.sparse import csr_array
lazy import igraph

from wikisense.features.knowledge.graph import KnowledgeGraph
from wikisense.features.knowledge.ragged_array import Indices

# Paths through hubs such as "person" or "United States" would connect unrelated senses.
MAX_INTERMEDIATE_DEGREE = 200


@dataclass(frozen=True)
class SenseGraph:
    """Vertex ids start at 0: the senses of each word in order, then intermediate concepts."""

    words: list[range]
    vertex_count: int
    edges: Indices  # two columns

    @cached_property
    def graph(self) -> Any:
        return igraph.Graph(self.vertex_count, self.edges.tolist())

    def select_interpretation(self, senses: Sequence[int]) -> SenseGraph:
        """Return the graph that is left when each word has only the given sense."""
        is_excluded = np.arange(self.vertex_count) < self.words[-1].stop
        is_excluded[list(senses)] = False
        edges = self.edges[~is_excluded[self.edges].any(axis=1)]
        return _prune_graph([[sense] for sense in senses], self.vertex_count, edges)


def build_sense_graph(
    knowledge: KnowledgeGraph, concepts: Indices, phrases: Indices, max_path: int
) -> SenseGraph:
    """Keep the paths of up to `max_path` edges between senses of different words.

    The first word has `concepts`, and each other is one of `phrases`.
    """
    words, seen = [concepts.tolist()], set(concepts.tolist())
    for phrase in phrases:
        if new_concepts := [
            c for c in knowledge.meanings.get_row(phrase).tolist() if c not in seen
        ]:
            words.append(new_concepts)
            seen.update(new_concepts)
    senses = np.concatenate(words)
    word_indices = np.arange(len(words)).repeat(list(map(len, words)))

    # Every vertex of a path is within half its length of one end.
    vertices, starts = senses, knowledge.graph.starts
    for _ in range(max_path // 2):
        frontier = np.setdiff1d(knowledge.graph.gather(vertices)[1], vertices)
        frontier = frontier[starts[frontier + 1] - starts[frontier] <= MAX_INTERMEDIATE_DEGREE]
        vertices = np.concatenate([vertices, frontier])
    tails, neighbours, _ = knowledge.graph.gather(vertices)
    vertex_ids = np.zeros(knowledge.concept_count, np.int32)
    vertex_ids[vertices] = np.arange(1, len(vertices) + 1)
    heads = vertex_ids[neighbours] - 1
    edges = np.column_stack([tails, heads])[heads > tails]

    edges = edges[_compute_path_lengths(edges, len(vertices), word_indices, max_path) <= max_path]
    groups = [np.flatnonzero(word_indices == word).tolist() for word in range(len(words))]
    return _prune_graph(groups, len(vertices), edges)


def _compute_path_lengths(edges: Indices, size: int, word_indices: Indices, limit: int) -> Indices:
    """Return the length of the shortest path through each edge that connects two words."""
    symmetric_edges = tuple(np.concatenate([edges, edges[:, ::-1]]).T)
    adjacency = csr_array(
        (np.ones(2 * len(edges), np.float32), symmetric_edges), shape=(size, size)
    )
    # A column for each word, and an extra one so that there are always at least two.
    distances = np.full((size, word_indices[-1] + 2), limit, np.int8)
    distances[np.arange(len(word_indices)), word_indices] = 0
    for step in range(1, limit):
        is_reached = (adjacency @ (distances < step) > 0) & (distances > step)
        is_reached[: len(word_indices)] = False  # A path ends at the first sense that it meets.
        distances[is_reached] = step
    nearest_word = distances.argmin(axis=1)
    best, second = np.sort(distances, axis=1)[:, :2].T
    u, v = edges.T
    same_word_lengths = np.minimum(best[u] + second[v], second[u] + best[v])
    ends: Indices = np.where(
        nearest_word[u] == nearest_word[v], same_word_lengths, best[u] + best[v]
    )
    return 1 + ends


def _prune_graph(words: Sequence[Sequence[int]], size: int, edges: Indices) -> SenseGraph:
    """Iteratively remove leaves that are not senses, and renumber the vertices."""
    senses = np.concatenate(words)
    while True:
        is_kept = np.bincount(edges.ravel(), minlength=size) > 1
        is_kept[senses] = True
        if (is_used := is_kept[edges].all(axis=1)).all():
            break
        edges = edges[is_used]
    ends = np.cumsum(list(map(len, words))).tolist()
    ranges = [range(end - len(word), end) for word, end in zip(words, ends, strict=True)]
    return SenseGraph(ranges, int(is_kept.sum()), (is_kept.cumsum() - 1)[edges])
