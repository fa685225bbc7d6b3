"""A system fitted on part of its training examples, for learning curves."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.features.training_set import TrainingSet
from wikisense.models.system import Purpose, System


@dataclass
class SubsampledEstimator(System):
    inner: System
    percent: int

    @property
    def needs_examples(self) -> bool:  # type: ignore[override]
        return self.inner.needs_examples

    def get_required_features(self, purpose: Purpose) -> FeatureRequirements:
        return self.inner.get_required_features(purpose)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the inner system's settings, which are those that a run records."""
        return self.inner.get_params()

    def fit_word(self, data: TrainingSet) -> Self:
        self._fitted = self.inner.clone().fit_word(data.take(self.sample_rows(data)))
        self.classes_ = self._fitted.classes_
        return self

    def sample_rows(self, data: TrainingSet) -> NDArray[np.bool_]:
        """Drop examples in the order of their hashes, so that the samples are nested."""
        examples = np.flatnonzero(data.roles == ExampleType.EXAMPLE)
        shuffled = examples[data.content_keys[examples].argsort(kind="stable")]
        is_sampled = np.ones(len(data.roles), bool)
        is_sampled[shuffled[math.ceil(Fraction(self.percent, 100) * len(examples)) :]] = False
        return is_sampled

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        self._fitted = self.inner.clone().fit(X, self.classes_[labels], groups=groups, roles=roles)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return self._fitted.predict_proba(X)
