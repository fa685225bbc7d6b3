"""Weighted ridge regression in its dual form.

The dual is fast because a word has far fewer examples than features. Its inverse also gives the
cross-validated predictions for calibration in closed form.
"""

from typing import NamedTuple

import numpy as np
from scipy.linalg import lapack

from wikisense.features.matrices import Floats, Integers

HELD_OUT_FOLDS = 8


class Solution(NamedTuple):
    # A model's weights are the transposed features times `duals`.
    duals: Floats
    # Each row's prediction by a model fitted without its group.
    held_out: Floats


def solve(gram_matrix: Floats, targets: Floats, weights: Floats, groups: Integers) -> Solution:
    """Fit `targets` with sample `weights`. Rows of one group are held out together."""
    regularised = gram_matrix.astype(np.float64) + np.diag(1 / weights)
    upper, _ = lapack.dpotri(lapack.dpotrf(regularised)[0])
    inverse = upper + np.triu(upper, 1).T
    duals = inverse @ targets

    folds = np.unique(groups, return_inverse=True)[1] % HELD_OUT_FOLDS
    held_out = targets.astype(np.float64)
    for fold in np.unique(folds):
        rows = np.flatnonzero(folds == fold)
        held_out[rows] -= np.linalg.solve(inverse[np.ix_(rows, rows)], duals[rows])
    return Solution(duals, held_out)
