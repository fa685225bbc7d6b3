"""The source-independent knowledge graph that the knowledge-based methods read."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from wikisense.features.knowledge.ragged_array import Indices, RaggedArray, Weights, sum_by_index
from wikisense.runtime.schema import Array, ListOf, Schema
from wikisense.runtime.serialization import State

# The concept of a sense that the source lacks. It has no gloss and no relations.
UNKNOWN = 0
KEYWORD = -1
KEYWORD_WEIGHT = 0.35


def _build_ragged_schema(offsets: str | None, items: str) -> Schema:
    return Array("i", offsets), Array("i", items), Array("f", items)


GRAPH_SCHEMA = {
    "language": str,
    "stop_words": ListOf(str),
    "headwords": ListOf(str, "senses"),
    "sense_names": ListOf(str, "senses"),
    "sense_concepts": Array("i", "senses"),
    "sense_frequencies": Array("f", "senses"),
    "terms": ListOf(str),
    "glosses": _build_ragged_schema("concept_offsets", "gloss_items"),
    "phrases": ListOf(str),
    "meanings": _build_ragged_schema(None, "meaning_items"),
    "relations": _build_ragged_schema("concept_offsets", "relation_items"),
    "graph": _build_ragged_schema("concept_offsets", "graph_items"),
    "category_names": ListOf(str),
    "categories": _build_ragged_schema("concept_offsets", "category_items"),
}


class Sense(NamedTuple):
    name: str  # a title, or a sense key
    concept: int  # its article or synset
    frequency: float


class ContextTerms(NamedTuple):
    """The terms or phrases of several contexts. Each array has an entry per occurrence."""

    context_count: int
    contexts: Indices  # ascending
    ids: Indices  # in the `KnowledgeGraph`
    # The rank by distance from the word, from 0, or KEYWORD for a keyword of the document.
    ranks: Indices

    @property
    def weights(self) -> Weights:
        return np.where(self.ranks == KEYWORD, KEYWORD_WEIGHT, (1 + abs(self.ranks) // 2) ** -0.5)

    def select(self, mask: NDArray[np.bool_]) -> ContextTerms:
        return ContextTerms(self.context_count, *(column[mask] for column in self[1:]))

    def select_nearest(self, count: int) -> ContextTerms:
        return self.select((self.ranks != KEYWORD) & (self.ranks < count))

    def split_by_context(self) -> list[Indices]:
        """Return the `ids` of each context."""
        return np.split(self.ids, self.contexts.searchsorted(range(1, self.context_count)))

    def sum_by_context(self, values: Weights) -> Weights:
        """Sum the rows of `values`, one per occurrence, by context."""
        sums = np.zeros((self.context_count, values.shape[1]))
        np.add.at(sums, self.contexts, values)
        return sums


@dataclass(frozen=True, eq=False)
class KnowledgeGraph:
    """Concepts with integer ids, and their senses, glosses, relations and categories."""

    language: str
    stop_words: list[str]

    # One entry for each sense: sorted by headword, and then in the source's own order.
    headwords: list[str]
    sense_names: list[str]
    sense_concepts: Indices
    sense_frequencies: Weights

    # Stems, and their counts in each concept's gloss.
    terms: list[str]
    glosses: RaggedArray

    # Normalized words and phrases, and the probability of each concept given each of them.
    phrases: list[str]
    meanings: RaggedArray

    # Both are symmetric. `graph` adds an edge from a concept to what its gloss mentions.
    relations: RaggedArray
    graph: RaggedArray

    category_names: list[str]
    categories: RaggedArray

    @property
    def concept_count(self) -> int:
        return self.glosses.row_count

    def senses(self, headword: str) -> list[Sense]:
        first = bisect_left(self.headwords, headword)
        entries = slice(first, bisect_right(self.headwords, headword, first))
        concepts, frequencies = self.sense_concepts[entries], self.sense_frequencies[entries]
        return list(
            map(
                Sense,
                self.sense_names[entries],
                concepts.tolist(),
                frequencies.tolist(),
                strict=False,
            )
        )

    @cached_property
    def idf(self) -> Weights:
        """Each term's inverse frequency among the glosses."""
        counts = np.bincount(self.glosses.items, minlength=len(self.terms))
        idf: Weights = np.log(self.concept_count / counts)
        return idf

    @cached_property
    def degrees(self) -> Weights:
        """The weight of each concept's edges in `graph`."""
        rows = np.arange(self.concept_count).repeat(np.diff(self.graph.starts))
        return sum_by_index(rows, self.graph.weights, self.concept_count)

    @cached_property
    def volume(self) -> float:
        return float(self.degrees.sum())

    def get_state(self) -> State:
        return {
            "language": self.language,
            "stop_words": self.stop_words,
            "headwords": self.headwords,
            "sense_names": self.sense_names,
            "sense_concepts": self.sense_concepts,
            "sense_frequencies": self.sense_frequencies,
            "terms": self.terms,
            "glosses": self.glosses,
            "phrases": self.phrases,
            "meanings": self.meanings,
            "relations": self.relations,
            "graph": self.graph,
            "category_names": self.category_names,
            "categories": self.categories,
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        """`state` matches GRAPH_SCHEMA. Raises ValueError if an index is out of range."""
        graph = cls(
            language=state["language"],
            stop_words=state["stop_words"],
            headwords=state["headwords"],
            sense_names=state["sense_names"],
            sense_concepts=state["sense_concepts"],
            sense_frequencies=state["sense_frequencies"],
            terms=state["terms"],
            glosses=RaggedArray(*state["glosses"]),
            phrases=state["phrases"],
            meanings=RaggedArray(*state["meanings"]),
            relations=RaggedArray(*state["relations"]),
            graph=RaggedArray(*state["graph"]),
            category_names=state["category_names"],
            categories=RaggedArray(*state["categories"]),
        )
        graph.glosses.validate_indices(len(graph.terms))
        graph.categories.validate_indices(len(graph.category_names))
        for table in (graph.meanings, graph.relations, graph.graph):
            table.validate_indices(graph.concept_count)
        return graph


def normalize_headword(title: str) -> str:
    """Return an article's headword: its title without underscores or case."""
    return title.replace("_", " ").casefold()
