"""`linear`, with an encoder's vectors beside its features."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from annotated_types import Interval
from numpy.typing import NDArray

from wikisense.encoder.files import get_default_encoder
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.extractors.encoder import VIEWS, format_extractor_name
from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.supervised.design_matrix import DesignMatrix
from wikisense.models.supervised.linear import Fit, Linear, Problem
from wikisense.models.system import Purpose, StateField, softmax
from wikisense.runtime.schema import Array

# The variance of each view among a word's examples. The topic vector has length one.
VARIANCES = {"word": 1.0, "window": 0.08}
# Each word is fitted once per scale of VARIANCES, and the fits are averaged by held-out error,
# because some words' senses differ in topic and others' in grammar.
VARIANCE_SCALES = (0.15, 1.6)
EVIDENCE_PER_EXAMPLE = 0.25
# Limits the amplification of rounding errors when a word's vectors are nearly identical.
MIN_VARIANCE = 0.01


@dataclass
class Neural(Linear):
    """Calibrated least squares on an encoder's vectors and the features of `linear`."""

    state_fields: ClassVar = {
        **Linear.state_fields,
        "centre": StateField("centre_", Array("f", None)),
        "scales": StateField("scales_", Array("f", len(VIEWS))),
    }

    # Lower than in `linear`: more features need stronger regularisation.
    example_weight: Annotated[float, Interval(ge=0.001, le=100)] = 0.8
    # A Hugging Face name or a directory. None is WIKISENSE_ENCODER, or else the default.
    encoder: str | None = None

    @property
    def extractors(self) -> tuple[str, ...]:
        return *super().extractors, self.encoder_extractor

    @property
    def encoder_extractor(self) -> str:
        return format_extractor_name(self.encoder or get_default_encoder())

    def get_required_features(self, purpose: Purpose) -> FeatureRequirements:
        """Encode only the examples, as encoding is the slow part."""
        return {
            **super().get_required_features(purpose),
            self.encoder_extractor: {ExampleType.EXAMPLE},
        }

    def fit_columns(self, X: FeatureBatch, is_example: NDArray[np.bool_]) -> None:
        """Standardize each view, as the mean and variance differ widely among encoders."""
        super().fit_columns(X, is_example)
        vectors = X[self.encoder_extractor].vectors[is_example]
        self.centre_ = vectors.mean(axis=0)
        variances = vectors.var(axis=0).reshape(len(VIEWS), -1).sum(axis=1).clip(min=MIN_VARIANCE)
        self.scales_ = np.sqrt([VARIANCES[view] for view in VIEWS] / variances).astype(np.float32)

    def build_design_matrix(self, X: FeatureBatch) -> DesignMatrix:
        sparse, topics = super().build_design_matrix(X)
        return DesignMatrix(
            sparse,
            np.hstack([topics, self._standardize_vectors(X[self.encoder_extractor].vectors)]),
        )

    def _solve(self, design: DesignMatrix, problem: Problem) -> Fit:
        fits = [self._solve_with_scale(scale, design, problem) for scale in VARIANCE_SCALES]
        is_example = problem.roles == ExampleType.EXAMPLE
        errors = [np.square(fit.held_out - problem.targets)[is_example].sum() for fit in fits]
        mixture_weights = softmax(-EVIDENCE_PER_EXAMPLE * is_example.sum() * np.log(errors))
        return Fit(
            *(np.tensordot(mixture_weights, parts, axes=1) for parts in zip(*fits, strict=True))
        )

    def _solve_with_scale(self, scale: float, design: DesignMatrix, problem: Problem) -> Fit:
        """Fit with the encoder's columns scaled, and return weights for the unscaled columns."""
        encoded = slice(-len(self.centre_), None)
        dense = design.dense.copy()
        dense[:, encoded] *= scale**0.5
        fit = super()._solve(DesignMatrix(design.sparse, dense), problem)
        fit.weights[encoded] *= scale**0.5
        return fit

    def _standardize_vectors(self, vectors: Floats) -> Floats:
        """Center and scale `vectors`. Rows that were not encoded stay zero, which is the mean."""
        scales = self.scales_.repeat(len(self.centre_) // len(VIEWS))
        return np.where(vectors.any(axis=1, keepdims=True), (vectors - self.centre_) * scales, 0)
