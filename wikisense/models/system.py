"""The base class of all systems."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, NamedTuple, Self, get_type_hints

import numpy as np
from numpy.typing import ArrayLike
lazy import pydantic
lazy from sklearn.utils import ClassifierTags, Tags, TargetTags

from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.features.training_set import TrainingSet
from wikisense.runtime.names import parse_names
from wikisense.runtime.schema import Array, Omittable, Schema, validate_state
from wikisense.runtime.serialization import State
from wikisense.runtime.text import sanitize_text

type Purpose = Literal["evaluate", "train"]
# A sense with its probability, or (None, None) for an abstention.
type Prediction = tuple[str, float] | tuple[None, None]


class StateField(NamedTuple):
    """The attribute that holds one stored value. The dimension "classes" counts the senses."""

    attribute: str
    schema: Schema


_CLASSES = {"classes": StateField("classes_", Array("U", "classes"))}


@dataclass
class System(ABC):
    """A classifier for one word. Subclasses implement `_fit` and `_predict_proba`.

    Dataclass fields are its settings, as `get_params`, `set_params` and `sklearn.clone` see them.
    Fitted values go in attributes that end in an underscore, as arrays or JSON values: a stored
    model keeps nothing else.
    """

    # If false, it can be tested on a word that has no training examples.
    needs_examples: ClassVar[bool] = True
    # Whether `fit` alone trains it, so that `trans` and `mu` can use it as their base.
    fits_features_alone: ClassVar[bool] = True
    # The fitted state by stored name. None stores every attribute that ends in an underscore.
    state_fields: ClassVar[Mapping[str, StateField] | None] = None

    @property
    def extractors(self) -> tuple[str, ...]:
        """The extractors whose features it reads to predict."""
        return ()

    @property
    def roles(self) -> frozenset[ExampleType]:
        """The example types that it is fitted on."""
        return frozenset({ExampleType.EXAMPLE})

    def get_required_features(self, purpose: Purpose) -> FeatureRequirements:
        """Return the features that must be in the store for a run."""
        return dict.fromkeys(self.extractors, self.roles)

    def get_calibration_system(self) -> System | None:
        """Return the system whose held-out predictions calibrate this one, if it needs that."""
        return self

    def fit_word(self, data: TrainingSet) -> Self:
        """Fit on a word's training rows. `data` holds no test row."""
        rows = data.match_roles(self.roles)
        X = data.contexts.select_extractors(self.extractors).take(rows)
        return self.fit(X, data.senses[rows], groups=data.page_ids[rows], roles=data.roles[rows])

    def fit(
        self,
        X: FeatureBatch,
        y: ArrayLike,
        *,
        groups: Integers | None = None,
        roles: Strings | None = None,
    ) -> Self:
        """Fit on the senses that the examples have.

        `groups` are the rows' articles. By default each row is an example in its own article.
        """
        senses = np.asarray(y)
        groups = np.arange(len(senses)) if groups is None else groups
        roles = np.full(len(senses), ExampleType.EXAMPLE.value) if roles is None else roles
        self.classes_: Strings = np.unique(senses[roles == ExampleType.EXAMPLE])
        if len(self.classes_) > 1:
            self._fit_senses(X, senses, groups, roles)
        return self

    def _fit_senses(self, X: FeatureBatch, y: Strings, groups: Integers, roles: Strings) -> None:
        """Encode the labels, and drop the rows whose sense is not in `classes_`."""
        usable = np.isin(y, self.classes_)
        labels = self.classes_.searchsorted(y[usable])
        self._fit(X if usable.all() else X.take(usable), labels, groups[usable], roles[usable])

    def predict_proba(self, X: FeatureBatch) -> Floats:
        """Return a probability for each row and each of `classes_`. A zero row is an abstention."""
        if len(self.classes_) > 1:
            return self._predict_proba(X)
        return np.ones((len(X), len(self.classes_)))

    def predict(self, X: FeatureBatch) -> list[Prediction]:
        """Return each row's most probable sense and its probability, or (None, None)."""
        probabilities = self.predict_proba(X)
        if not probabilities.size:
            return [(None, None)] * len(X)
        senses = self.classes_[probabilities.argmax(axis=1)].tolist()
        predictions = zip(senses, probabilities.max(axis=1).tolist(), strict=True)
        return [prediction if prediction[1] else (None, None) for prediction in predictions]

    @abstractmethod
    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        """Learn from two or more senses, numbered as in `classes_`."""

    @abstractmethod
    def _predict_proba(self, X: FeatureBatch) -> Floats: ...

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Return the settings. `deep` is accepted for scikit-learn; none is a nested estimator."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **params: Any) -> Self:
        """Validate and change settings in place, and discard any fitted state."""
        self.__dict__ = vars(self.with_settings(params))
        return self

    def with_settings(self, settings: Mapping[str, Any]) -> Self:
        """Return an unfitted system with these settings, which may be given as text."""
        if not settings:
            return self.clone()
        if unknown := settings.keys() - self.get_params().keys():
            raise InvalidArgumentError(
                f"There is no setting {min(unknown)!r:.80} in {type(self).__name__}."
            )
        types, validated = get_type_hints(type(self), include_extras=True), {}
        for name, value in settings.items():
            if isinstance(value, str) and types[name] == tuple[str, ...]:
                value = parse_names(value)
            try:
                validated[name] = pydantic.TypeAdapter(types[name]).validate_python(value)
            except pydantic.ValidationError as error:
                raise InvalidArgumentError(
                    f"Cannot set {name} to {value!r:.200}. {error.errors()[0]['msg']}."
                ) from None
            if (
                text := json.dumps(value, ensure_ascii=False, skipkeys=True, default=repr)
            ) != sanitize_text(text) or "\\u0000" in text:
                raise InvalidArgumentError(f"Cannot set {name}: it has NUL or invalid UTF-8.")
        return replace(self, **validated)

    def clone(self) -> Self:
        """Return an unfitted system with the same settings."""
        return replace(self)

    def __sklearn_clone__(self) -> Self:
        return self.clone()

    def __sklearn_tags__(self) -> Tags:
        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())

    def get_state(self) -> State:
        """Return the fitted state, under the names that a stored model uses."""
        attributes = vars(self)
        if self.state_fields is None:
            return {name: value for name, value in attributes.items() if name.endswith("_")}
        return {
            name: attributes[field.attribute]
            for name, field in (_CLASSES | dict(self.state_fields)).items()
            if field.attribute in attributes
        }

    def from_state(self, state: State) -> Self:
        """Return a fitted copy of this system. Raises ValueError if `state` is invalid."""
        system = self.clone()
        if self.state_fields is None:
            validate_state(state.get("classes_"), _CLASSES["classes"].schema, "classes_")
            vars(system).update({name: state[name] for name in state if name.endswith("_")})
            return system
        # Format 1 has the same names with a trailing underscore.
        state = {name.removesuffix("_"): value for name, value in state.items()}
        state_fields = _CLASSES | dict(self.state_fields)
        schema = {name: field.schema for name, field in state_fields.items()}
        if np.size(state.get("classes", ())) < 2:  # Such a word needs no classifier.
            schema = {name: Omittable(object) for name in schema} | {"classes": schema["classes"]}
        validate_state(state, schema, "system")
        vars(system).update({state_fields[name].attribute: state[name] for name in state})
        return system


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return probabilities
