"""WikiTransSense: one classifier on the joined features of a sentence and its translations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from wikisense.features.matrices import (
    FeatureBatch,
    FeatureMatrix,
    Floats,
    HashedBagOfWords,
    Integers,
    Strings,
    hash_features,
)
from wikisense.models.multilingual.base import Translating
from wikisense.models.system import Purpose, StateField, System
from wikisense.runtime.serialization import State

# The norm of the concatenated translation vectors, relative to the original's.
VECTOR_WEIGHT = 0.5


@dataclass
class Trans(Translating):
    """The thesis's WikiTransSense: features of the sentence and of its translations."""

    state_fields: ClassVar = {
        "learned": StateField("learned_", dict),
    }

    def should_translate_all(self, purpose: Purpose) -> bool:
        return True

    def from_state(self, state: State) -> Self:
        system = super().from_state(state)
        if len(system.classes_) > 1 and not np.array_equal(
            system._fitted.classes_, system.classes_
        ):
            raise ValueError("the base classifier has other senses than its system")
        return system

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        senses = self.classes_[labels]
        fitted = self.classifier.clone().fit(
            self._join_features(X), senses, groups=groups, roles=roles
        )
        self.learned_ = fitted.get_state()
        vars(self).pop("_fitted", None)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return self._fitted.predict_proba(self._join_features(X))

    @cached_property
    def _fitted(self) -> System:
        return self.classifier.from_state(self.learned_)

    def _join_features(self, X: FeatureBatch) -> FeatureBatch:
        others = [self.select_translation(X, lang) for lang in self.support]
        weight = VECTOR_WEIGHT / len(others) ** 0.5
        tables = {
            name: FeatureMatrix(
                self._join_bags(X[name].local, [other[name].local for other in others]),
                self._join_bags(X[name].context, [other[name].context for other in others]),
                np.hstack([X[name].vectors, *(other[name].vectors * weight for other in others)]),
            )
            for name in self.classifier.extractors
        }
        return replace(X, tables=tables)

    def _join_bags(
        self, original: HashedBagOfWords, others: Sequence[HashedBagOfWords]
    ) -> HashedBagOfWords:
        """Concatenate each row's bags, salting hashes by language to keep features distinct."""
        salted = (
            b.feature_ids ^ salt
            for b, salt in zip(others, hash_features(self.support), strict=True)
        )
        row_lengths = np.array([bags.row_lengths for bags in (original, *others)])
        rows = np.tile(np.arange(row_lengths.shape[1]), len(row_lengths)).repeat(
            row_lengths.ravel()
        )
        names = np.concatenate([original.feature_ids, *salted])
        return HashedBagOfWords(names[rows.argsort(kind="stable")], row_lengths.sum(axis=0))


SYSTEMS = {"trans": Trans()}
