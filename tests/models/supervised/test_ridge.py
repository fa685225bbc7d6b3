"""The solver matches scikit-learn, and its held-out predictions match refitting."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Ridge

from wikisense.models.supervised.ridge import HELD_OUT_FOLDS, solve


def generate_problem(seed, rows):
    random = np.random.default_rng(seed)
    return (
        random.normal(size=(rows, 7)),
        random.normal(size=(rows, 3)),
        random.uniform(0.1, 5, rows),
    )


def fit_reference(X, targets, weights):
    return Ridge(alpha=1, fit_intercept=False).fit(X, targets, weights)


@settings(max_examples=20)
@given(st.integers(0, 999), st.integers(1, 30))
def test_the_weights_are_those_of_weighted_ridge_regression(seed, rows):
    X, targets, weights = generate_problem(seed, rows)
    dual_coefficients, _ = solve(X @ X.T, targets, weights, np.arange(rows))
    np.testing.assert_allclose(
        dual_coefficients.T @ X, fit_reference(X, targets, weights).coef_, atol=1e-9
    )


@settings(max_examples=20)
@given(st.integers(0, 999), st.integers(2, HELD_OUT_FOLDS))
def test_held_out_predictions_come_from_the_other_groups(seed, group_count):
    X, targets, weights = generate_problem(seed, 20)
    groups = np.arange(20) % group_count * 1_000
    _, held_out = solve(X @ X.T, targets, weights, groups)
    for group in set(groups):
        is_in_group = groups == group
        others = fit_reference(X[~is_in_group], targets[~is_in_group], weights[~is_in_group])
        np.testing.assert_allclose(held_out[is_in_group], others.predict(X[is_in_group]), atol=1e-9)


def test_held_out_predictions_ignore_the_targets_of_their_group():
    X, targets, weights = generate_problem(0, 60)
    groups = np.arange(60) // 2
    changed = np.where((groups == 17)[:, None], 100, targets)
    before, after = (solve(X @ X.T, y, weights, groups).held_out for y in (targets, changed))
    np.testing.assert_allclose(before[groups == 17], after[groups == 17], atol=1e-9)
    assert not np.allclose(before, after)
