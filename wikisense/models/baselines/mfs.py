"""The most-frequent-sense baseline."""

from typing import ClassVar

import numpy as np

from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.models.system import StateField, System
from wikisense.runtime.schema import Array


class MostFrequentSense(System):
    """Predicts the sense with the most examples. Ties are broken by name."""

    state_fields: ClassVar = {
        "priors": StateField("priors_", Array("f", "classes")),
    }

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        self.priors_ = np.bincount(labels) / len(labels)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return np.tile(self.priors_, (len(X), 1))


SYSTEMS = {"mfs": MostFrequentSense()}
