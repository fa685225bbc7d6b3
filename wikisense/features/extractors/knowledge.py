"""Features of the knowledge-based systems: the graph's terms and phrases near a word."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import chain, zip_longest
from typing import Any, ClassVar, NamedTuple

import numpy as np

from wikisense.errors import NotFoundError
from wikisense.features.extractor import Extractor, FeatureVector, Occurrence, build_config_schema
from wikisense.features.knowledge.builder import build_phrase_matcher
from wikisense.features.knowledge.graph import GRAPH_SCHEMA, KEYWORD, ContextTerms, KnowledgeGraph
from wikisense.features.matrices import (
    FeatureMatrix,
    HashedBagOfWords,
    Hashes,
    Integers,
    find_indices,
    hash_features,
)
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.stems import get_stemmer_name
from wikisense.nlp.tokens import Tokens, extract_normalized_words, is_word
from wikisense.runtime.schema import Nullable, Omittable
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.features.knowledge.wikipedia import read_inventory_version, read_wikipedia
lazy from wikisense.features.knowledge.wordnet import read_wordnet
lazy from wikisense.features.knowledge.wordnet_files import find_wordnet

WIKIPEDIA = "knowledge:wikipedia"
SOURCES = ("wikipedia", "wikipedia-without-examples", "wordnet")

MAX_NEAREST = 50  # terms, and phrases
MAX_KEYWORDS = 30
# Separates the nearby terms from the document's keywords in a bag.
_KEYWORD_SEPARATOR = "#"


class _Matches(NamedTuple):
    """A paragraph's terms, or its phrases, in order. Each covers the tokens [first:last]."""

    firsts: list[int]
    lasts: list[int]
    names: list[str]
    stems: list[str]

    def find_nearest(self, first: int, last: int, target_stem: str) -> list[str]:
        """Return distinct names outside a span by distance, alternating after and before it."""
        left, right = bisect_right(self.lasts, first), bisect_left(self.firsts, last)
        before, after = range(left)[::-1][:MAX_NEAREST], range(right, len(self.names))[:MAX_NEAREST]
        positions = chain.from_iterable(zip_longest(after, before))
        names, stems = self.names, self.stems
        distinct = dict.fromkeys(
            [names[i] for i in positions if i is not None and stems[i] != target_stem]
        )
        return list(distinct)[:MAX_NEAREST]


class _VocabularyIndex:
    """Maps feature hashes to indices in a vocabulary."""

    def __init__(self, names: Sequence[str]) -> None:
        self._separator_index = len(names)
        self._hashes, first = np.unique(
            hash_features([*names, _KEYWORD_SEPARATOR]), return_index=True
        )
        self._indices = np.r_[first, -1]

    def look_up(self, hashes: Hashes) -> Integers:
        """Return the index of each hash, or -1 if it is unknown."""
        indices: Integers = self._indices[find_indices(hashes, self._hashes)]
        return indices

    def decode_bags(self, bags: HashedBagOfWords) -> ContextTerms:
        indices = self.look_up(bags.feature_ids)
        contexts = np.arange(len(bags.row_lengths)).repeat(bags.row_lengths)
        is_separator = indices == self._separator_index
        ranks = np.arange(len(indices)) - (bags.row_lengths.cumsum() - bags.row_lengths)[contexts]
        ranks[is_separator.cumsum() > contexts] = KEYWORD
        return ContextTerms(len(bags.row_lengths), contexts, indices, ranks).select(
            (indices >= 0) & ~is_separator
        )


class KnowledgeExtractor(Extractor):
    reads_documents = True
    state_schema: ClassVar = {
        "tools": build_config_schema(stemmer=Nullable(str), source=str, checksum=Omittable(str)),
        "knowledge": GRAPH_SCHEMA,
        "data_version": Nullable(str),
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.knowledge = KnowledgeGraph.from_state(state["knowledge"])
        self._data_version = state["data_version"]
        self._stem = self.get_stemmer()
        self._stop_words = frozenset(self.knowledge.stop_words)

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        if argument not in SOURCES:
            raise NotFoundError(
                f"There is no extractor knowledge:{argument}. Sources: {', '.join(SOURCES)}."
            )
        return {
            "revision": cls.revision,
            "language": dataset.language,
            "stemmer": get_stemmer_name(dataset.language),
            "source": argument,
        } | ({"checksum": find_wordnet().checksum} if argument == "wordnet" else {})

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        if config["source"] == "wordnet":
            return {
                "knowledge": read_wordnet(find_wordnet().directory).get_state(),
                "data_version": None,
            }
        knowledge = read_wikipedia(dataset, with_examples=config["source"] == "wikipedia")
        return {"knowledge": knowledge.get_state(), "data_version": read_inventory_version(dataset)}

    def is_up_to_date(self, dataset: DatasetSpec) -> bool:
        return self._data_version is None or self._data_version == read_inventory_version(dataset)

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        paragraphs: dict[str, tuple[_Matches, _Matches]] = {}
        extract_keywords = cache(self._extract_keywords)
        features = []
        for paragraph, start, end, document in occurrences:
            if paragraph.text not in paragraphs:
                paragraphs[paragraph.text] = self._match_paragraph(paragraph)
            first, last = paragraph.get_token_span(start, end)
            # Exclude the word's other occurrences, which would favour its most frequent sense.
            target_stem = " ".join(self._stem(paragraph.normalized[first:last]))
            terms, phrases = (
                matches.find_nearest(first, last, target_stem)
                for matches in paragraphs[paragraph.text]
            )
            keywords = extract_keywords(document) if document != paragraph.text else {}
            phrases += [
                _KEYWORD_SEPARATOR,
                *(word for stem, word in keywords.items() if stem != target_stem),
            ]
            terms += [_KEYWORD_SEPARATOR, *(stem for stem in keywords if stem != target_stem)]
            features.append(FeatureVector(phrases, terms))
        return features

    def get_phrases(self, table: FeatureMatrix) -> ContextTerms:
        return self._phrase_index.decode_bags(table.local)

    def get_terms(self, table: FeatureMatrix) -> ContextTerms:
        return self._term_index.decode_bags(table.context)

    def _match_paragraph(self, paragraph: Tokens) -> tuple[_Matches, _Matches]:
        positions = [i for i, token in enumerate(paragraph.normalized) if is_word(token)]
        words = [paragraph.normalized[i] for i in positions]
        stems = self._stem(words)
        content_indices = [i for i, word in enumerate(words) if word not in self._stop_words]
        firsts, terms = [positions[i] for i in content_indices], [stems[i] for i in content_indices]
        spans = list(self._matcher.find(words))
        return _Matches(firsts, [first + 1 for first in firsts], terms, terms), _Matches(
            [positions[i] for i, _, _ in spans],
            [positions[j - 1] + 1 for _, j, _ in spans],
            [self.knowledge.phrases[phrase] for _, _, phrase in spans],
            [" ".join(stems[i:j]) for i, j, _ in spans],
        )

    def _extract_keywords(self, document: str) -> dict[str, str]:
        """Return the stems with the highest tf-idf, each with its most frequent word."""
        counts = Counter(extract_normalized_words(document, self.language))
        words = [word for word, _ in counts.most_common() if word not in self._stop_words]
        terms = self._term_index.look_up(hash_features(self._stem(words)))
        known, firsts, inverse = np.unique(terms, return_index=True, return_inverse=True)
        frequencies = np.bincount(inverse, [counts[word] for word in words])[known >= 0]
        known, firsts = known[known >= 0], firsts[known >= 0]
        best = np.argsort(-np.log1p(frequencies) * self.knowledge.idf[known], kind="stable")
        return {self.knowledge.terms[known[i]]: words[firsts[i]] for i in best[:MAX_KEYWORDS]}

    @cached_property
    def _matcher(self) -> PhraseMatcher[int]:
        return build_phrase_matcher(self.knowledge.phrases)

    @cached_property
    def _term_index(self) -> _VocabularyIndex:
        return _VocabularyIndex(self.knowledge.terms)

    @cached_property
    def _phrase_index(self) -> _VocabularyIndex:
        return _VocabularyIndex(self.knowledge.phrases)
