"""Any scikit-learn classifier, on the features of `linear`.

A fitted classifier can be stored only as a pickle, which runs code when read and breaks between
releases of scikit-learn. So a model keeps its training matrix, and is refitted on first use.
"""

import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pkgutil import resolve_name
from typing import Any, ClassVar, Self

import numpy as np
from scipy.sparse import csr_array
lazy from sklearn.base import ClassifierMixin, clone
lazy from sklearn.exceptions import ConvergenceWarning

from wikisense.errors import InvalidArgumentError
from wikisense.features.knowledge.ragged_array import RaggedArray
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings
from wikisense.models.supervised.design_matrix import (
    DesignMatrix,
    build_design_matrix,
    build_vocabularies,
    validate_feature_names,
)
from wikisense.models.system import StateField, System, softmax
from wikisense.runtime.schema import Array, ListOf, Omittable
from wikisense.runtime.serialization import State, is_json

# The matrix is stored, and an SVM's time is at least quadratic in its rows.
MAX_EXAMPLES = 10_000
# For a classifier that rejects sparse input: 1 GB of float32.
MAX_DENSE_CELLS = 250_000_000


@dataclass
class Classifier(System):
    """A scikit-learn classifier on the features of `linear`.

    `estimator` is a classifier, or the path of its class, to be called with `parameters`.
    """

    state_fields: ClassVar = {
        "vocabularies": StateField("vocabularies_", ListOf(Array("u", None))),
        # Format 1 has no `bags`: all its columns are in `matrix`.
        "bags": StateField(
            "bags_", Omittable((Array("i", None), Array("i", "items"), Array("f", "items")))
        ),
        "matrix": StateField("matrix_", Array("f", "rows", None)),
        "labels": StateField("labels_", Array("i", "rows")),
    }

    estimator: Any
    parameters: Mapping[str, Any] = field(default_factory=dict)
    # Further extractors, whose features are added as columns.
    features: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        validate_feature_names(self.features)

    @classmethod
    def from_estimator(cls, estimator: Any) -> Self:
        """Describe the classifier in JSON if possible, so that any process can use it."""
        estimator_class, parameters = type(estimator), estimator.get_params(deep=False)
        if estimator_class.__module__.startswith("sklearn.") and is_json(parameters):
            # The public package, as private modules move between releases.
            package = estimator_class.__module__.partition("._")[0]
            return cls(f"{package}:{estimator_class.__name__}", parameters)
        return cls(estimator)

    @property
    def extractors(self) -> tuple[str, ...]:
        return "topics", *self.features

    def from_state(self, state: State) -> Self:
        system = super().from_state(state)
        if hasattr(system, "bags_"):
            RaggedArray(*system.bags_).validate_indices(sum(map(len, system.vocabularies_)))
        return system

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        if len(labels) > MAX_EXAMPLES:
            rows = _sample_stratified(labels)
            X, labels = X.take(rows), labels[rows]
        self.vocabularies_ = build_vocabularies(X, self.features)
        sparse, dense = self._build_design_matrix(X)
        self.bags_ = RaggedArray.from_matrix(sparse)
        self.matrix_ = dense.astype(np.float16)
        self.labels_ = labels
        vars(self).pop("_fitted", None)
        try:
            self._fitted  # noqa: B018  (fitted now, so that an unusable model is never stored)
        except InvalidArgumentError as error:
            raise InvalidArgumentError(f"Cannot train {X.word!r}. {error}") from error

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        estimator, is_sparse = self._fitted
        sparse = self._build_design_matrix(X).to_sparse()
        matrix = sparse if is_sparse else sparse.toarray()
        if hasattr(estimator, "predict_proba"):
            return np.asarray(estimator.predict_proba(matrix))
        if hasattr(estimator, "decision_function"):
            margins = estimator.decision_function(matrix)
            return softmax(np.c_[-margins, margins] if margins.ndim == 1 else margins)
        one_hot: Floats = np.eye(len(self.classes_))[estimator.predict(matrix)]
        return one_hot

    def _build_design_matrix(self, X: FeatureBatch) -> DesignMatrix:
        return build_design_matrix(X, self.vocabularies_, self.features, X["topics"].vectors)

    @cached_property
    def _fitted(self) -> tuple[Any, bool]:
        """The fitted estimator, and whether it takes sparse input."""
        matrix, is_sparse = self.matrix_.astype(np.float32), False
        try:
            estimator = self._build_estimator()
            if hasattr(self, "bags_"):
                bags = RaggedArray(*self.bags_).to_matrix(sum(map(len, self.vocabularies_)))
                is_sparse = _can_fit_sparse(estimator)
                matrix = _convert_matrix(DesignMatrix(bags, matrix).to_sparse(), is_sparse)
            with warnings.catch_warnings():
                if self.parameters == SYSTEMS["mlp"].parameters:  # It stops early by design.
                    warnings.simplefilter("ignore", ConvergenceWarning)
                return estimator.fit(matrix, self.labels_), is_sparse
        except (TypeError, ValueError) as error:
            raise InvalidArgumentError(
                f"{self.estimator} cannot learn from these features: {error}\n"
                "Change its parameters, or choose another classifier."
            ) from error

    def _build_estimator(self) -> Any:
        if isinstance(self.estimator, str):
            estimator = _resolve_classifier(self.estimator)(**self.parameters)
        else:
            estimator = clone(self.estimator)
        for name, value in estimator.get_params().items():
            if name.endswith("random_state") and value is None:
                estimator.set_params(**{name: 0})  # so that every fit gives the same model
            if name.endswith("n_neighbors"):
                estimator.set_params(**{name: min(value, len(self.labels_))})
        return estimator


def _can_fit_sparse(estimator: Any) -> bool:
    get_tags = getattr(estimator, "__sklearn_tags__", None)
    return bool(get_tags and get_tags().input_tags.sparse)


def _convert_matrix(matrix: csr_array[Any], is_sparse: bool) -> Any:
    if is_sparse:
        return matrix
    row_count, column_count = matrix.shape
    if row_count * column_count > MAX_DENSE_CELLS:
        raise ValueError(
            f"it needs a dense matrix, and {row_count:,} by {column_count:,} exceeds "
            f"{MAX_DENSE_CELLS:,} cells. Put TruncatedSVD before it in a pipeline."
        )
    return matrix.toarray()


def _resolve_classifier(path: str) -> Any:
    """`path` may come from a model file, which must not be able to run other code."""
    if re.fullmatch(r"sklearn(\.[a-z]\w*)+:\w+", path):
        with suppress(ImportError, AttributeError, TypeError):
            if issubclass(classifier_class := resolve_name(path), ClassifierMixin):
                return classifier_class
    raise InvalidArgumentError(
        f"{path!r} is no scikit-learn classifier. Give one such as sklearn.svm:LinearSVC."
    )


def _sample_stratified(labels: Integers) -> Integers:
    """Sample about MAX_EXAMPLES rows: the same fraction of each sense, and at least one."""
    shuffled = np.random.default_rng(0).permutation(len(labels))
    sizes = np.ceil(np.bincount(labels) * MAX_EXAMPLES / len(labels)).astype(int)
    samples = [shuffled[labels[shuffled] == label][:size] for label, size in enumerate(sizes)]
    return np.sort(np.concatenate(samples))


SYSTEMS = {
    "svm": Classifier("sklearn.svm:SVC", {"kernel": "linear", "class_weight": "balanced"}),
    "knn": Classifier(
        "sklearn.neighbors:KNeighborsClassifier", {"metric": "cosine", "weights": "distance"}
    ),
    "tree": Classifier("sklearn.tree:DecisionTreeClassifier", {"min_samples_leaf": 2}),
    "mlp": Classifier(
        "sklearn.neural_network:MLPClassifier",
        {"hidden_layer_sizes": [32], "solver": "lbfgs", "alpha": 0.3, "max_iter": 30},
    ),
    "boosting": Classifier(
        "sklearn.ensemble:GradientBoostingClassifier",
        {"n_estimators": 30, "learning_rate": 0.2, "max_features": "sqrt"},
    ),
}
