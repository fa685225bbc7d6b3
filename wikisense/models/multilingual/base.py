"""What `trans` and `mu` share: a base classifier, and features of translations."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.matrices import FeatureBatch
from wikisense.models.system import Purpose, System
lazy from wikisense.models.registry import find_system


def format_translated_name(lang: str, extractor: str) -> str:
    return f"translated:{lang}:{extractor}"


@dataclass
class Translating(System):
    fits_features_alone = False

    # Language codes. Empty means all other loaded wikis.
    support: tuple[str, ...] = ()
    # The name of the base classifier.
    base: str = "mono"
    base_settings: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def classifier(self) -> System:
        base = find_system(self.base)
        if not (base.fits_features_alone and base.extractors):
            raise InvalidArgumentError(
                f"{self.base} cannot be the base: it does not learn from features alone. "
                "Choose one such as mono, linear or svm."
            )
        if unknown := sorted(self.base_settings.keys() - base.get_params().keys()):
            raise InvalidArgumentError(f"There is no setting {unknown[0]!r} in {self.base}.")
        return base.with_settings(self.base_settings)

    @property
    def extractors(self) -> tuple[str, ...]:
        base_extractors = self.classifier.extractors
        return (
            *base_extractors,
            *(
                format_translated_name(lang, name)
                for lang in self.support
                for name in base_extractors
            ),
        )

    @property
    def roles(self) -> frozenset[ExampleType]:
        return self.classifier.roles

    @abstractmethod
    def should_translate_all(self, purpose: Purpose) -> bool:
        """Whether every example must be translated."""

    def get_required_features(self, purpose: Purpose) -> FeatureRequirements:
        roles = {ExampleType.EXAMPLE} if self.should_translate_all(purpose) else set()
        return dict.fromkeys(self.extractors, roles) | dict(
            self.classifier.get_required_features(purpose)
        )

    def select_translation(self, X: FeatureBatch, lang: str) -> FeatureBatch:
        """Return the features of the translations, under the base classifier's extractor names."""
        tables = {
            name: X[format_translated_name(lang, name)] for name in self.classifier.extractors
        }
        return replace(X, tables=tables)
