"""Baselines that do not read the context."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

import numpy as np
from annotated_types import Ge

from wikisense.features.matrices import FeatureBatch, Floats, hash_features
from wikisense.features.training_set import TrainingSet
from wikisense.models.knowledge.base import KnowledgeBased
from wikisense.models.system import StateField
from wikisense.runtime.schema import Nullable, Omittable


@dataclass
class FirstSense(KnowledgeBased):
    """Predicts WordNet's first sense, or for other inventories the most frequent sense."""

    reads_context = False

    def _score_senses(self, X: FeatureBatch) -> Floats:
        return np.tile(np.eye(len(self.concepts_))[0], (len(X), 1))


@dataclass
class RandomSense(KnowledgeBased):
    """Predicts a sense uniformly at random."""

    state_fields: ClassVar = {
        **KnowledgeBased.state_fields,
        "fold": StateField("fold_", Omittable(Nullable(int))),
    }
    reads_context = False

    seed: Annotated[int, Ge(0)] = 0

    def fit_word(self, data: TrainingSet) -> Self:
        self.fold_ = data.held_out_fold
        return super().fit_word(data)

    def _score_senses(self, X: FeatureBatch) -> Floats:
        seed_text = f"{X.word} {getattr(self, 'fold_', None)}"
        class_count = len(self.classes_)
        sampled_labels = np.random.default_rng([self.seed, *hash_features([seed_text])]).integers(
            class_count, size=len(X)
        )
        scores: Floats = (sampled_labels[:, None] == self.class_of_).astype(float)
        return scores

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return super()._predict_proba(X) / len(self.classes_)


SYSTEMS = {"first-sense": FirstSense(), "random": RandomSense()}
