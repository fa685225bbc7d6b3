"""Run a set of models on occurrences of their words."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from wikisense.features.extractor import Extractor, Occurrence
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.models.format.artifact import ModelArtifact
from wikisense.models.format.word_model import WordModel

MAX_CACHED_WORDS = 5_000


class WordGroup(NamedTuple):
    """The occurrences of one word, and their indices in the batch."""

    model: WordModel
    indices: list[int]
    occurrences: list[Occurrence]
    contexts: FeatureBatch


class Predictor:
    def __init__(self, models: ModelArtifact) -> None:
        self._models = models
        self._cache: dict[str, WordModel] = {}

    def __reduce__(self) -> tuple[type, tuple[ModelArtifact]]:
        return Predictor, (self._models,)

    def extract_word_groups(
        self, words: Sequence[str], occurrences: Sequence[Occurrence]
    ) -> Iterator[WordGroup]:
        """Extract the features of all `occurrences` at once, and yield them grouped by word."""
        if not words:
            return
        indices_by_word = defaultdict(list)
        for index, word in enumerate(words):
            indices_by_word[word].append(index)
        models = self._load_word_models(indices_by_word)
        features = {name: each.extract(occurrences) for name, each in self._extractors.items()}
        for word, indices in indices_by_word.items():
            matrices = {
                name: FeatureMatrix.from_vectors([rows[i] for i in indices])
                for name, rows in features.items()
            }
            contexts = FeatureBatch(word, len(indices), matrices, self._extractors)
            yield WordGroup(models[word], indices, [occurrences[i] for i in indices], contexts)

    def get_word_model(self, word: str) -> WordModel:
        return self._cache.get(word) or self._load_word_models([word])[word]

    @cached_property
    def _extractors(self) -> dict[str, Extractor]:
        return self._models.read_extractors()

    def _load_word_models(self, words: Collection[str]) -> dict[str, WordModel]:
        models = {word: model for word in words if (model := self._cache.get(word))}
        if missing := [word for word in words if word not in models]:
            models |= self._models.read_word_models(missing)
            # The cache is replaced and never mutated, so that threads can share the predictor.
            self._cache = models | self._cache if len(self._cache) < MAX_CACHED_WORDS else models
        return models
