"""Decision lists: the highest-ranked matching rule determines the sense."""

from typing import NamedTuple

import numpy as np

from wikisense.features.matrices import Floats, Integers
from wikisense.models.classic.presence import BinaryMatrix

UNLABELLED = -1


class Rules(NamedTuple):
    """Each rule's feature, as a column, and how many contexts of each sense have it."""

    columns: Integers
    counts: Floats


def count_features_by_sense(contexts: BinaryMatrix, labels: Integers, sense_count: int) -> Floats:
    """Count each feature's contexts of each sense."""
    counts: Floats = contexts.T @ (labels[:, None] == np.arange(sense_count)).astype(np.float32)
    return counts


def compute_log_odds(counts: Floats, smoothing: float) -> Floats:
    """Return each feature's log odds of its most frequent sense, against all other senses."""
    best = counts.max(axis=1)
    odds: Floats = (best + smoothing) / (counts.sum(axis=1) - best + smoothing)
    return np.log(odds)


def fit_rules(
    contexts: BinaryMatrix, labels: Integers, sense_count: int, smoothing: float
) -> Rules:
    """Return the features that favour one sense, strongest first. Ties keep the columns' order."""
    counts = count_features_by_sense(contexts, labels, sense_count)
    scores = compute_log_odds(counts, smoothing)
    informative = np.flatnonzero(scores > 0)
    order = informative[np.argsort(-scores[informative], kind="stable")]
    return Rules(order, counts[order])


def find_first_matches(contexts: BinaryMatrix, columns: Integers) -> Integers:
    """Return the index in `columns` of each context's first matching feature, or -1."""
    no_match = len(columns)
    ranks = np.full(contexts.shape[1], no_match)
    ranks[columns] = np.arange(no_match)
    first = np.minimum.reduceat(np.r_[ranks[contexts.indices], no_match], contexts.indptr[:-1])
    return np.where((np.diff(contexts.indptr) > 0) & (first < no_match), first, -1)
