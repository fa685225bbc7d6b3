"""The base class of the knowledge-based systems."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal, Self, cast

import numpy as np
from annotated_types import Ge

from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.knowledge.graph import UNKNOWN, KnowledgeGraph, Sense, normalize_headword
from wikisense.features.matrices import FeatureBatch, FeatureMatrix, Floats, Integers, Strings
from wikisense.features.training_set import TrainingSet
from wikisense.models.system import Purpose, StateField, System
from wikisense.runtime.schema import Array
lazy from wikisense.features.extractors.knowledge import KnowledgeExtractor
lazy from wikisense.features.knowledge.wordnet import get_senses

Count = Annotated[int, Ge(1)]

PSEUDOCOUNT = 0.5  # to each sense's count


@dataclass
class KnowledgeBased(System):
    """Scores a word's senses from a knowledge graph, so a sense needs no examples."""

    needs_examples = False
    fits_features_alone = False
    # If false, the source is read only to list WordNet's senses.
    reads_context: ClassVar[bool] = True
    state_fields: ClassVar = {
        "class_of": StateField("class_of_", Array("i", "senses")),
        "concepts": StateField("concepts_", Array("i", "senses")),
        "frequencies": StateField("frequencies_", Array("f", "senses")),
    }

    source: Literal["auto", "wikipedia", "wordnet"] = "auto"

    @property
    def extractors(self) -> tuple[str, ...]:
        return tuple(self.get_required_features("train"))

    def get_required_features(self, purpose: Purpose) -> FeatureRequirements:
        if self.source == "wordnet":
            return {"knowledge:wordnet": self.roles}
        name = "knowledge:wikipedia" + ("-without-examples" if purpose == "evaluate" else "")
        return {name: self.roles} if self.reads_context else {}

    def require_extras(self) -> None:
        """Raise MissingDependencyError if these settings need a library that is not installed."""

    def fit_word(self, data: TrainingSet) -> Self:
        """List the word's senses. Its examples are only counted."""
        if self.source == "wordnet":
            return self.fit_wordnet(data.contexts, data.clusters)
        counts = Counter(data.senses[data.roles == ExampleType.EXAMPLE].tolist())
        inventory = data.inventory or list(counts)
        labels = {sense: label for sense, label in data.clusters.items() if label in inventory}
        labels = labels or {sense: sense for sense in inventory}
        return self._set_senses(
            data.contexts, self._build_article_senses(data.contexts, labels, counts), labels
        )

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        counts = Counter(self.classes_[labels].tolist())
        if self.source == "wordnet":
            self.fit_wordnet(X)
        else:
            self._set_senses(
                X, self._build_article_senses(X, {name: name for name in counts}, counts), {}
            )

    def fit_wordnet(self, X: FeatureBatch, clusters: Mapping[str, str] | None = None) -> Self:
        """Take the word's senses from WordNet, which needs no examples at all."""
        return self._set_senses(
            X, get_senses(get_knowledge_features(X)[0].knowledge, X.word), clusters or {}
        )

    def _build_article_senses(
        self, X: FeatureBatch, labels: Mapping[str, str], counts: Mapping[str, int]
    ) -> list[Sense]:
        """Return the senses by descending count. A cluster's count is split among its senses."""
        sizes = Counter(labels.values())
        senses = [
            Sense(
                name,
                _find_article_concept(get_knowledge_features(X)[0].knowledge, X.word, name)
                if self.reads_context
                else UNKNOWN,
                (counts.get(label, 0) + PSEUDOCOUNT) / sizes[label],
            )
            for name, label in labels.items()
        ]
        return sorted(
            senses, key=lambda s: (-counts.get(labels[s.name], 0), labels[s.name], s.name)
        )

    def _set_senses(
        self, X: FeatureBatch, senses: Sequence[Sense], labels: Mapping[str, str]
    ) -> Self:
        names = [labels.get(sense.name, sense.name) for sense in senses]
        self.classes_ = np.array(sorted(set(names)), np.str_)
        self.class_of_ = self.classes_.searchsorted(np.array(names, np.str_))
        self.concepts_ = np.array([sense.concept for sense in senses], np.int32)
        self.frequencies_ = np.array([sense.frequency for sense in senses])
        return self

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        scores = self._score_senses(X) @ np.eye(len(self.classes_))[self.class_of_]
        totals = scores.sum(axis=1, keepdims=True)
        # Abstain if all senses have the same score.
        is_discriminative = scores.max(axis=1, keepdims=True) > totals * (1 + 1e-9) / len(
            self.classes_
        )
        probabilities: Floats = is_discriminative * scores / totals.clip(min=1e-300)
        return probabilities

    @abstractmethod
    def _score_senses(self, X: FeatureBatch) -> Floats:
        """Return a score of 0 or more for each row and each of `concepts_`."""


def get_knowledge_features(X: FeatureBatch) -> tuple[KnowledgeExtractor, FeatureMatrix]:
    """Return the knowledge extractor of `X`, and its features."""
    [name] = (name for name in X.tables if name.startswith("knowledge:"))
    return cast("KnowledgeExtractor", X.extractors[name]), X[name]


def _find_article_concept(wikipedia: KnowledgeGraph, word: str, name: str) -> int:
    """Look up a title that may be lowercased, underscored or prefixed: bank_bank_(law)."""
    candidates = wikipedia.senses(normalize_headword(name.removeprefix(f"{word}_")))
    candidates = wikipedia.senses(normalize_headword(name)) or candidates
    exact = [sense.concept for sense in candidates if sense.name == name]
    by_degree = sorted((sense.concept for sense in candidates), key=lambda c: -wikipedia.degrees[c])
    return [*exact, *by_degree, UNKNOWN][0]
