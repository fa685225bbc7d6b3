"""Base classes of the classic systems."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import FeatureBatch, Integers, Strings
from wikisense.models.classic.decision_list import UNLABELLED
from wikisense.models.system import System


@dataclass(frozen=True)
class Rule:
    """A feature that indicates a sense: `support` of its `count` contexts have that sense."""

    feature: str
    sense: str
    weight: float
    support: int
    count: int


class RuleBasedModel(System):
    """A system whose trained model can be read as rules."""

    fits_features_alone = False

    @abstractmethod
    def rules(self) -> list[Rule]:
        """Return the rules, strongest first."""


class LearnsFromUnlabelled(System):
    """A system whose `_fit` also receives non-example rows, labelled UNLABELLED."""

    roles = frozenset({ExampleType.EXAMPLE, ExampleType.UNLINKED})

    def _fit_senses(self, X: FeatureBatch, y: Strings, groups: Integers, roles: Strings) -> None:
        is_example = roles == ExampleType.EXAMPLE
        self._fit(X, np.where(is_example, self.classes_.searchsorted(y), UNLABELLED), groups, roles)
