"""WikiMuSense: a classifier for each language, trained on that language's own Wikipedia."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

import numpy as np
from annotated_types import Ge, Le

from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.features.training_set import TrainingSet
from wikisense.models.multilingual.base import Translating
from wikisense.models.multilingual.combination import Rule, combine, fit_weights
from wikisense.models.system import Purpose, StateField, System
from wikisense.runtime.schema import Array, MapOf
from wikisense.runtime.serialization import State

# `learned` holds out each of this many parts of the training articles in turn.
INNER_FOLDS = 3


@dataclass
class Mu(Translating):
    """The thesis's WikiMuSense: classifiers trained on other wikis vote on translations."""

    state_fields: ClassVar = {
        "reference": StateField("reference_", dict),
        "supporters": StateField("supporters_", MapOf(dict)),
        "weights": StateField("weights_", Array("f", None)),
    }

    # "auto" is the thesis's weighted sum for the base `mono`, and "learned" for any other.
    rule: Literal["auto", Rule] = "auto"
    # Each word uses only this many of the languages: those that need the fewest translations.
    languages: Annotated[int, Ge(1)] | None = None
    # If false, training translates nothing and uses only senses that all supporting wikis have.
    fill_gaps: bool = True
    # Use this fraction of each balanced sample, and at most this multiple of the reference count.
    support_share: Annotated[float, Ge(0), Le(1)] = 1.0
    support_ratio: Annotated[float, Ge(0), Le(1000)] | None = None

    @property
    def effective_rule(self) -> Rule:
        """Resolve "auto": the thesis's weights overweight the supporters of a stronger base."""
        if self.rule != "auto":
            return self.rule
        return "weighted-sum" if self.base == "mono" else "learned"

    def get_calibration_system(self) -> System | None:
        """Learned weights are fitted on held-out predictions already.

        Any other rule takes the base's calibration: its own would need every example translated.
        """
        if self.effective_rule == "learned":
            return None
        return self.classifier.get_calibration_system()

    def from_state(self, state: State) -> Self:
        system = super().from_state(state)
        if len(system.classes_) > 1:
            reference, supporters = system._fitted
            if not (
                np.array_equal(reference.classes_, system.classes_)
                and supporters.keys() <= set(self.support)
                and len(system.weights_) == 1 + len(supporters)
            ):
                raise ValueError("the classifiers of mu do not match its senses or languages")
        return system

    def should_translate_all(self, purpose: Purpose) -> bool:
        return purpose == "evaluate" or self.effective_rule == "learned"

    def fit_word(self, data: TrainingSet) -> Self:
        self._fit_classifiers(data)
        if self.effective_rule == "learned" and len(self.classes_) > 1 and self.supporters_:
            self.weights_: Floats = self._fit_weights(data)
        return self

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        """Train the reference language's classifier."""
        X, senses = X.select_extractors(self.classifier.extractors), self.classes_[labels]
        fitted = self.classifier.clone().fit(X, senses, groups=groups, roles=roles)
        self.reference_ = fitted.get_state()
        self.supporters_: dict[str, State] = {}
        self.weights_ = np.ones(1)
        vars(self).pop("_fitted", None)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        outputs = self._predict_by_language(X)
        return combine(self.effective_rule, np.array(list(outputs.values())), self.weights_)

    def _predict_by_language(self, X: FeatureBatch) -> dict[str | None, Floats]:
        """Return each language's probabilities; under None, the reference language's."""
        reference, supporters = self._fitted
        reference_output = reference.predict_proba(X)
        outputs: dict[str | None, Floats] = {None: reference_output}
        for lang, supporter in supporters.items():
            # Redistribute the probability mass of the supporter's senses; leave the others.
            columns = self.classes_.searchsorted(supporter.classes_)
            supporter_output = supporter.predict_proba(self.select_translation(X, lang))
            outputs[lang] = reference_output.copy()
            outputs[lang][:, columns] = supporter_output * reference_output[:, columns].sum(
                axis=1, keepdims=True
            )
        return outputs

    @cached_property
    def _fitted(self) -> tuple[System, dict[str, System]]:
        restore = self.classifier.from_state
        return restore(self.reference_), {k: restore(v) for k, v in self.supporters_.items()}

    def _fit_classifiers(self, data: TrainingSet) -> None:
        super().fit_word(data)
        reference_count = (data.roles == ExampleType.EXAMPLE).sum()
        for lang, support in data.support.items():
            rows = support.take(np.isin(support.senses, self.classes_))
            if len(set(rows.senses)) > 1:
                fitted = self.classifier.clone().fit(
                    rows.contexts, rows.senses, groups=rows.page_ids
                )
                self.supporters_[lang] = fitted.get_state()
                self.weights_ = np.r_[self.weights_, min(1, len(rows.senses) / reference_count)]

    def _fit_weights(self, data: TrainingSet) -> Floats:
        """Fit the weights on cross-validated predictions within the training articles."""
        is_example = data.roles == ExampleType.EXAMPLE
        articles = np.unique(data.page_ids[is_example])
        outputs = [np.zeros((len(self.weights_), 0, len(self.classes_)))]
        senses = [data.senses[:0]]
        for fold in range(INNER_FOLDS):
            is_held_out = np.isin(data.page_ids, articles[fold::INNER_FOLDS])
            inner, is_tested = self.clone(), is_example & is_held_out
            inner._fit_classifiers(data.take(~is_held_out))
            if is_tested.any() and np.array_equal(inner.classes_, self.classes_):
                by_lang = inner._predict_by_language(data.contexts.take(is_tested))
                langs = (None, *self.supporters_)
                outputs.append(np.array([by_lang.get(lang, by_lang[None]) for lang in langs]))
                senses.append(data.senses[is_tested])
        labels = self.classes_.searchsorted(np.concatenate(senses))
        return fit_weights(np.concatenate(outputs, axis=1), labels)


SYSTEMS = {"mu": Mu()}
