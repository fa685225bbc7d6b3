"""The default system: a calibrated least-squares classifier on words and topic vectors."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from annotated_types import Interval
from numpy.typing import NDArray

from wikisense.features.extractor import ExampleType
from wikisense.features.extractors.topics import VIEWS
from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings, l2_normalize_rows
from wikisense.models.supervised.design_matrix import (
    DesignMatrix,
    build_design_matrix,
    build_vocabularies,
    validate_feature_names,
)
from wikisense.models.system import StateField, System, softmax
from wikisense.runtime.schema import Array, ListOf
lazy from wikisense.models.supervised.ridge import solve

# Held-out predictions choose the softmax's inverse temperature, under a log-normal prior.
PRIOR_INVERSE_TEMPERATURE = 4.6
PRIOR_LOG_DEVIATION = 0.2
INVERSE_TEMPERATURES = PRIOR_INVERSE_TEMPERATURE * np.exp(np.linspace(-1, 1, 21))
# The squared lengths of two constant features. The second lets each role have its own intercept.
OFFSET = 0.05
ROLE_OFFSET = 0.05
# Fitting needs quadratic memory and cubic time in the number of rows.
MAX_EXAMPLES = 4_000


class Problem(NamedTuple):
    """The targets and metadata of the training rows."""

    targets: Floats
    weights: Floats
    groups: Integers
    roles: Strings


class Fit(NamedTuple):
    weights: Floats
    intercepts: Floats
    held_out: Floats


@dataclass
class Linear(System):
    """Calibrated least squares on nearby words and topic vectors."""

    roles = frozenset({ExampleType.EXAMPLE, ExampleType.RELATED, ExampleType.DESCRIPTION})
    state_fields: ClassVar = {
        "vocabularies": StateField("vocabularies_", ListOf(Array("u", None))),
        "weights": StateField("weights_", Array("f", None, "classes")),
        "intercepts": StateField("intercepts_", Array("f", "classes")),
    }

    example_weight: Annotated[float, Interval(ge=0.001, le=100)] = 1.1
    related_weight: Annotated[float, Interval(ge=0, le=100)] = 0.7
    description_weight: Annotated[float, Interval(ge=0, le=100)] = 2.5
    # Regularisation biases scores towards the more frequent sense; this offsets part of that.
    prior_discount: Annotated[float, Interval(ge=0, le=1)] = 0.045
    max_examples_per_sense: Annotated[int, Interval(ge=1, le=MAX_EXAMPLES)] = 1_000
    # Further extractors, whose features are added as columns.
    features: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        validate_feature_names(self.features)

    @property
    def extractors(self) -> tuple[str, ...]:
        return "topics", *self.features

    def get_calibration_system(self) -> None:
        """Each word's inverse temperature is fitted on held-out predictions already."""

    def fit_columns(self, X: FeatureBatch, is_example: NDArray[np.bool_]) -> None:
        self.vocabularies_ = build_vocabularies(X, self.features)

    def build_design_matrix(self, X: FeatureBatch) -> DesignMatrix:
        """Sum the three topic vectors: a topic counts equally in any part of the document."""
        topics = l2_normalize_rows(np.sum(np.hsplit(X["topics"].vectors, len(VIEWS)), axis=0))
        return build_design_matrix(X, self.vocabularies_, self.features, topics)

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        counts = np.bincount(labels[roles == ExampleType.EXAMPLE])
        weights = self._compute_sample_weights(labels, roles)
        if not (used := weights > 0).all():
            X, labels, groups, roles = X.take(used), labels[used], groups[used], roles[used]
        is_example = roles == ExampleType.EXAMPLE

        self.fit_columns(X, is_example)
        targets = np.eye(len(counts))[labels]
        fit = self._solve(
            self.build_design_matrix(X), Problem(targets, weights[used], groups, roles)
        )

        discount = self.prior_discount * np.log(counts + 1)
        inverse_temperature = _fit_inverse_temperature(
            fit.held_out[is_example] - discount, labels[is_example]
        )
        self.weights_ = (fit.weights * inverse_temperature).astype(np.float32)
        self.intercepts_ = (fit.intercepts - discount) * inverse_temperature

    def _solve(self, design: DesignMatrix, problem: Problem) -> Fit:
        targets, weights, groups, roles = problem
        offsets = OFFSET + ROLE_OFFSET * (roles[:, None] == roles)
        dual_coefficients, held_out = solve(
            design.compute_gram_matrix() + offsets, targets, weights, groups
        )
        intercepts = (OFFSET + ROLE_OFFSET * (roles == ExampleType.EXAMPLE)) @ dual_coefficients
        return Fit(design.compute_weights(dual_coefficients), intercepts, held_out)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return softmax(self.build_design_matrix(X).compute_scores(self.weights_) + self.intercepts_)

    def _compute_sample_weights(self, labels: Integers, roles: Strings) -> Floats:
        """Weight rows by role. Senses above the sample size are subsampled and reweighted."""
        weights = np.select(
            [roles == ExampleType.EXAMPLE, roles == ExampleType.RELATED],
            [self.example_weight, self.related_weight],
            self.description_weight,
        )
        counts = np.bincount(labels[roles == ExampleType.EXAMPLE])
        cap = _compute_sample_size(counts, self.max_examples_per_sense)
        for label in np.flatnonzero(counts > cap):
            rows = np.flatnonzero((labels == label) & (roles == ExampleType.EXAMPLE))
            weights[rows] *= len(rows) / cap
            weights[np.random.default_rng(0).permutation(rows)[cap:]] = 0
        return weights


def _compute_sample_size(counts: Integers, max_size: int) -> int:
    """Return the largest per-sense sample size that keeps the total within MAX_EXAMPLES."""

    def count_examples(size: int) -> int:
        return int(counts.clip(max=size).sum())

    sizes = range(1, max_size + 1)
    return max(1, bisect_right(sizes, MAX_EXAMPLES, key=count_examples))


def _fit_inverse_temperature(scores: Floats, labels: Integers) -> float:
    probabilities = softmax(INVERSE_TEMPERATURES[:, None, None] * scores)
    log_likelihood = np.log(probabilities[:, np.arange(len(labels)), labels].clip(min=1e-12)).sum(
        axis=1
    )
    log_prior = (
        -0.5 * (np.log(INVERSE_TEMPERATURES / PRIOR_INVERSE_TEMPERATURE) / PRIOR_LOG_DEVIATION) ** 2
    )
    return float(INVERSE_TEMPERATURES[(log_likelihood + log_prior).argmax()])


SYSTEMS = {"linear": Linear()}
