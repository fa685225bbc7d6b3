"""Platt scaling: map a system's top probability to the frequency with which it is correct.

The inputs are the log odds and their inverse hyperbolic sine. The second grows slowly, which
suits Naive Bayes, whose log odds grow with the length of the context.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
lazy from scipy.optimize import minimize

from wikisense.features.matrices import Floats

# The intercept and two slopes that leave probabilities unchanged. A weak prior pulls towards them.
IDENTITY = (0.0, 1.0, 0.0)
PRIOR_PRECISION = 0.1
MIN_PROBABILITY = 1e-7  # the resolution of float32 near 1


def calibrate_probabilities(probabilities: Floats, coefficients: Sequence[float]) -> Floats:
    return compute_sigmoid(_build_inputs(probabilities) @ coefficients)


def fit_calibration(probabilities: Floats, is_correct: NDArray[np.bool_]) -> list[float]:
    """Fit a non-decreasing map to held-out predictions, and return its coefficients."""
    inputs = _build_inputs(probabilities)
    # Platt's smoothed targets keep a small sample without errors from giving certainty.
    correct_count, error_count = is_correct.sum(), (~is_correct).sum()
    targets = np.where(is_correct, (correct_count + 1) / (correct_count + 2), 1 / (error_count + 2))

    def compute_loss(coefficients: Floats) -> tuple[float, Floats]:
        log_odds, deviations = inputs @ coefficients, coefficients - IDENTITY
        loss = (np.logaddexp(0, log_odds) - targets * log_odds).sum()
        gradient = inputs.T @ (compute_sigmoid(log_odds) - targets) + PRIOR_PRECISION * deviations
        return loss + PRIOR_PRECISION * (deviations @ deviations) / 2, gradient

    result = minimize(compute_loss, IDENTITY, jac=True, bounds=[(None, None), (0, None), (0, None)])
    return [round(float(coefficient), 4) for coefficient in result.x]


def _build_inputs(probabilities: Floats) -> Floats:
    clipped = probabilities.astype(np.float64).clip(MIN_PROBABILITY, 1 - MIN_PROBABILITY)
    log_odds = np.log(clipped / (1 - clipped))
    return np.column_stack([np.ones(len(log_odds)), log_odds, np.arcsinh(log_odds)])


def compute_sigmoid(log_odds: Floats) -> Floats:
    probabilities: Floats = np.exp(-np.logaddexp(0, -log_odds))
    return probabilities
