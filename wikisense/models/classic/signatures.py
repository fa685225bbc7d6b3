"""Topic signatures: the words that are more frequent with one sense than with the others."""

import numpy as np

from wikisense.features.matrices import Floats


def compute_signature_weights(counts: Floats) -> Floats:
    """Return how far each count in a matrix of words by senses exceeds its expected value.

    The weight is Pearson's residual, (count - expected) / sqrt(expected), or 0 if that is negative.
    So a sense has a signature only if another sense has contexts to compare it with.
    """
    counts = counts.astype(np.float64)
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / max(counts.sum(), 1)
    residuals: Floats = (counts - expected) / np.sqrt(expected).clip(min=1e-9)
    return residuals.clip(min=0).astype(np.float32)


def select_top_weights(weights: Floats, size: int) -> Floats:
    """Keep each column's `size` greatest weights."""
    ranks = np.argsort(-weights, axis=0, kind="stable").argsort(axis=0)
    return np.where(ranks < size, weights, 0)
