"""Rules that combine several classifiers' probabilities into one.

Each takes `outputs`, indexed by classifier, row and sense, and a weight for each classifier.
The first classifier is the reference language's.
"""

from collections.abc import Callable
from typing import Literal

import numpy as np
lazy from scipy.optimize import minimize

from wikisense.features.matrices import Floats, Integers
from wikisense.models.system import softmax

Rule = Literal[
    "weighted-sum", "product", "max", "min", "median", "vote", "dempster-shafer", "owa", "learned"
]

# Small enough to affect only ties.
TIE_BREAK = 1e-6
# Dempster's rule is undefined for two fully reliable classifiers that disagree.
MAX_RELIABILITY = 0.9
# The fuzzy quantifier "most" rises from 0 to 1 between these fractions of the classifiers.
MOST_QUANTIFIER = (0.3, 0.8)
# Added before taking logarithms, as Naive Bayes is overconfident.
MIN_PROBABILITY = 1e-3
# The mean and the standard deviation of the Gaussian prior on learned weights.
PRIOR_SUPPORT_WEIGHT = 0.3
PRIOR_DEVIATION = 0.3


def combine(rule: Rule, outputs: Floats, weights: Floats) -> Floats:
    outputs = outputs.astype(np.float64).clip(min=1e-30)
    scores = _normalize_rows(_RULES[rule](outputs, weights))
    return _normalize_rows(scores + TIE_BREAK * _compute_weighted_sum(outputs, weights))


def fit_weights(outputs: Floats, labels: Integers) -> Floats:
    """Return the MAP weights of the rule `learned`, given held-out `outputs` and `labels`."""
    logs = np.log(outputs.astype(np.float64) + MIN_PROBABILITY)
    one_hot = np.eye(outputs.shape[2])[labels]
    prior_means = np.r_[1, np.full(len(outputs) - 1, PRIOR_SUPPORT_WEIGHT)]

    def compute_loss(weights: Floats) -> tuple[float, Floats]:
        probabilities = softmax(np.tensordot(weights, logs, 1))
        z_scores = (weights - prior_means) / PRIOR_DEVIATION
        value = (z_scores**2).sum() / 2 - (one_hot * np.log(probabilities + 1e-300)).sum()
        return value, z_scores / PRIOR_DEVIATION + np.tensordot(logs, probabilities - one_hot, 2)

    weights: Floats = minimize(
        compute_loss, prior_means, jac=True, bounds=[(0, None)] * len(prior_means)
    ).x
    return weights


def _normalize_rows(scores: Floats) -> Floats:
    probabilities: Floats = scores / scores.sum(axis=1, keepdims=True)
    return probabilities


def _compute_weighted_sum(outputs: Floats, weights: Floats) -> Floats:
    return np.tensordot(weights, outputs, 1)


def _count_votes(outputs: Floats, weights: Floats) -> Floats:
    votes: Floats = np.eye(outputs.shape[2])[outputs.argmax(axis=2)].sum(axis=0)
    return votes


def _combine_dempster_shafer(outputs: Floats, weights: Floats) -> Floats:
    """Combine discounted masses, and divide the mass of the full set equally among senses."""
    reliability = MAX_RELIABILITY * weights[:, None, None]
    ignorance = (1 - reliability).prod()
    beliefs = (reliability * outputs + 1 - reliability).prod(axis=0) - ignorance
    pignistic: Floats = beliefs + ignorance / outputs.shape[2]
    return pignistic


def _compute_ordered_weighted_average(outputs: Floats, weights: Floats) -> Floats:
    """Weight each sense's probabilities by their rank instead of by classifier."""
    by_rank = np.diff(np.interp(np.linspace(0, 1, len(outputs) + 1), MOST_QUANTIFIER, (0, 1)))
    return np.tensordot(by_rank, np.sort(outputs, axis=0)[::-1], 1)


_RULES: dict[Rule, Callable[[Floats, Floats], Floats]] = {
    "weighted-sum": _compute_weighted_sum,
    "product": lambda outputs, _: softmax(np.log(outputs).sum(axis=0)),
    "max": lambda outputs, _: outputs.max(axis=0),
    "min": lambda outputs, _: outputs.min(axis=0),
    "median": lambda outputs, _: np.median(outputs, axis=0),
    "vote": _count_votes,
    "dempster-shafer": _combine_dempster_shafer,
    "owa": _compute_ordered_weighted_average,
    "learned": lambda outputs, weights: softmax(
        np.tensordot(weights, np.log(outputs + MIN_PROBABILITY), 1)
    ),
}
