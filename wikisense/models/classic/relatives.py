"""Monosemous relatives: learn a sense from the unambiguous anchors of its article."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

import numpy as np
from annotated_types import Ge

from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.features.training_set import TrainingSet
from wikisense.models.classic.base import Rule, RuleBasedModel
from wikisense.models.classic.decision_list import count_features_by_sense
from wikisense.models.classic.presence import EXTRACTOR, binarize_features, build_vocabulary
from wikisense.models.classic.signatures import compute_signature_weights, select_top_weights
from wikisense.models.system import StateField
from wikisense.runtime.schema import Array, ListOf, Omittable


@dataclass
class Relatives(RuleBasedModel):
    """Topic signatures from the contexts of monosemous relatives. It reads no example's label."""

    needs_examples = False
    extractors = (EXTRACTOR,)
    roles = frozenset({ExampleType.EXAMPLE, ExampleType.RELATED})
    state_fields: ClassVar = {
        "words": StateField("words_", Array("u", "words")),
        "weights": StateField("weights_", Array("f", "words", "classes")),
        "counts": StateField("counts_", Array("f", "words", "classes")),
        "names": StateField("names_", Omittable(ListOf(str, "words"))),
    }

    signature_size: Annotated[int, Ge(1)] = 300

    def fit_word(self, data: TrainingSet) -> Self:
        data = data.take(np.isin(data.example_ids, list(data.monosemous_example_ids)))
        self.classes_ = np.unique(np.array([*(data.inventory or ()), *data.senses], np.str_))
        self._fit(data.contexts, self.classes_.searchsorted(data.senses), data.page_ids, data.roles)
        if data.feature_names is not None:
            self.names_ = [data.feature_names[id_] for id_ in self.words_.tolist()]
        return self

    def rules(self) -> list[Rule]:
        rules = [
            Rule(
                self.names_[word],
                str(self.classes_[sense]),
                float(self.weights_[word, sense]),
                int(self.counts_[word, sense]),
                int(self.counts_[word].sum()),
            )
            for word, sense in np.argwhere(self.weights_)
        ]
        return sorted(rules, key=lambda rule: (-rule.weight, rule.feature))

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        words = build_vocabulary(X[EXTRACTOR], local=False)
        counts = count_features_by_sense(
            binarize_features(X[EXTRACTOR], words), labels, len(self.classes_)
        )
        weights = select_top_weights(compute_signature_weights(counts), self.signature_size)
        is_used = weights.any(axis=1)
        self.words_, self.weights_, self.counts_ = words[is_used], weights[is_used], counts[is_used]

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        scores: Floats = binarize_features(X[EXTRACTOR], self.words_) @ self.weights_
        probabilities: Floats = scores / scores.sum(axis=1, keepdims=True).clip(min=1e-9)
        return probabilities


SYSTEMS = {"relatives": Relatives()}
