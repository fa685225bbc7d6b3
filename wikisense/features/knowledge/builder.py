"""Assemble a `KnowledgeGraph` from senses, glosses and relations."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from operator import itemgetter
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from wikisense.features.knowledge.graph import UNKNOWN, KnowledgeGraph
from wikisense.features.knowledge.ragged_array import RaggedArray
from wikisense.nlp.content_words import load_stop_words
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.stems import get_stemmer
from wikisense.nlp.tokens import extract_normalized_words

# Less probable meanings of a word are dropped as noise: in a context, and in a gloss.
MIN_MEANING_PROBABILITY = 0.05
MIN_MENTION_PROBABILITY = 0.2
MENTION_WEIGHT = 0.5  # relative to an explicit relation
MAX_GLOSS_WORDS = 150


class _SparseMatrixBuilder:
    """Collects matrix entries in typed arrays, as a wiki has millions."""

    def __init__(self) -> None:
        self.rows, self.columns, self.weights = array("i"), array("i"), array("f")

    def add(self, row: int, column: int, weight: float = 1.0) -> None:
        self.rows.append(row)
        self.columns.append(column)
        self.weights.append(weight)

    def to_matrix(self, height: int, width: int) -> csr_array[Any]:
        coordinates = np.array(self.rows), np.array(self.columns)
        return csr_array((np.array(self.weights), coordinates), shape=(height, width))


def _create_id_map() -> defaultdict[str, int]:
    return defaultdict(count().__next__)


class KnowledgeBuilder:
    """Accepts facts in any order. Concepts are identified by source-specific strings."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.concepts = _create_id_map()
        assert self.concepts[""] == UNKNOWN
        self._stop_words = load_stop_words(language)
        self._phrases, self._category_names = _create_id_map(), _create_id_map()
        self._senses: list[tuple[str, str, int, float]] = []
        self._glosses: defaultdict[int, str] = defaultdict(str)
        self._definitions: dict[int, str] = {}
        self._meanings, self._relations, self._categories = (
            _SparseMatrixBuilder(),
            _SparseMatrixBuilder(),
            _SparseMatrixBuilder(),
        )

    def add_sense(self, headword: str, name: str, concept: str, frequency: float = 1) -> None:
        self._senses.append((headword, name, self.concepts[concept], frequency))

    def add_gloss(self, concept: str, text: str) -> None:
        self._glosses[self.concepts[concept]] += f" {text}"

    def add_mentions(self, concept: str, text: str) -> None:
        """Give the concept an edge to the likely meanings of each word and phrase in a text."""
        self._definitions[self.concepts[concept]] = text

    def add_meaning(self, phrase: str, concept: str, frequency: float = 1) -> None:
        words = extract_normalized_words(phrase, self.language)
        if not self._stop_words.issuperset(words) and not "".join(words).isdigit():
            self._meanings.add(self._phrases[" ".join(words)], self.concepts[concept], frequency)

    def add_relation(self, concept: str, other: str) -> None:
        if concept != other:
            self._relations.add(self.concepts[concept], self.concepts[other])

    def add_category(self, concept: str, category: str) -> None:
        self._categories.add(self.concepts[concept], self._category_names[category])

    def build(self) -> KnowledgeGraph:
        size = len(self.concepts)
        self._senses.sort(key=itemgetter(0))
        terms, glosses = self._index_glosses()
        counts = self._meanings.to_matrix(len(self._phrases), size)
        meanings = _normalize_counts(counts, MIN_MEANING_PROBABILITY)
        relations = self._relations.to_matrix(size, size)
        relations = (relations + relations.T).sign()
        mentioned = self._find_mentions().to_matrix(len(self._phrases)) @ _normalize_counts(
            counts, MIN_MENTION_PROBABILITY
        )
        mentioned = (MENTION_WEIGHT * mentioned).minimum(1)
        mentioned.setdiag(0)
        return KnowledgeGraph(
            language=self.language,
            stop_words=sorted(self._stop_words),
            headwords=[sense[0] for sense in self._senses],
            sense_names=[sense[1] for sense in self._senses],
            sense_concepts=np.array([sense[2] for sense in self._senses], np.int32),
            sense_frequencies=np.array([sense[3] for sense in self._senses], np.float32),
            terms=terms,
            glosses=glosses,
            phrases=list(self._phrases),
            meanings=RaggedArray.from_matrix(meanings),
            relations=RaggedArray.from_matrix(relations),
            graph=RaggedArray.from_matrix(relations.maximum(mentioned).maximum(mentioned.T)),
            category_names=list(self._category_names),
            categories=RaggedArray.from_matrix(
                self._categories.to_matrix(size, len(self._category_names)).sign()
            ),
        )

    def _index_glosses(self) -> tuple[list[str], RaggedArray]:
        term_ids, stem = _create_id_map(), get_stemmer(self.language)
        glosses = []
        for concept in range(len(self.concepts)):
            words = extract_normalized_words(self._glosses.get(concept, ""), self.language)[
                :MAX_GLOSS_WORDS
            ]
            stems = stem([word for word in words if word not in self._stop_words])
            glosses.append([term_ids[term] for term in stems])
        return list(term_ids), RaggedArray.from_matrix(
            RaggedArray.from_lists(glosses).to_matrix(len(term_ids))
        )

    def _find_mentions(self) -> RaggedArray:
        """Return the phrases in each concept's definition."""
        matcher = build_phrase_matcher(self._phrases)
        mentions: list[Sequence[int]] = [()] * len(self.concepts)
        for concept, text in self._definitions.items():
            matches = matcher.find(extract_normalized_words(text, self.language))
            mentions[concept] = sorted({phrase for _, _, phrase in matches})
        return RaggedArray.from_lists(mentions)


def _normalize_counts(counts: csr_array[Any], min_probability: float) -> csr_array[Any]:
    probabilities = counts.copy()
    probabilities.data /= counts.sum(axis=1).repeat(np.diff(counts.indptr))
    probabilities.data[probabilities.data < min_probability] = 0
    probabilities.eliminate_zeros()
    return probabilities


def build_phrase_matcher(phrases: Iterable[str]) -> PhraseMatcher[int]:
    return PhraseMatcher({tuple(phrase.split(" ")): n for n, phrase in enumerate(phrases)})
