"""The rules that combine classifiers."""

from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikisense.models.multilingual.combination import Rule, combine, fit_weights

OUTPUTS = np.array([[[0.9, 0.1]], [[0.4, 0.6]], [[0.2, 0.8]]])
WEIGHTS = np.array([1, 0.5, 0.25])


@pytest.mark.parametrize(
    ("rule", "first_sense"),
    [
        ("weighted-sum", 1.15 / 1.75),
        ("product", 0.072 / 0.12),
        ("max", 0.9 / 1.7),
        ("min", 0.2 / 0.3),
        ("median", 0.4),
        ("vote", 1 / 3),
        # By rank, "most" of three gives the weights 1/15, 10/15 and 4/15.
        ("owa", 5.7 / (5.7 + 7.2)),
        # 0.91 * 0.73 * 0.82 and 0.19 * 0.82 * 0.955, less half of 0.1 * 0.55 * 0.775 each.
        ("dempster-shafer", 0.5234135 / 0.65089),
    ],
)
def test_each_rule_gives_the_expected_value(rule, first_sense):
    assert combine(rule, OUTPUTS, WEIGHTS)[0, 0] == pytest.approx(first_sense, abs=1e-4)


def test_a_tied_vote_goes_to_the_weighted_sum():
    outputs = np.array([[[0.1, 0.9]], [[0.6, 0.4]]])
    assert combine("vote", outputs, np.ones(2)).argmax() == 1


@pytest.mark.parametrize("rule", get_args(Rule))
@settings(max_examples=15)
@given(st.integers(0, 999), st.integers(1, 5), st.sampled_from([0.001, 1]))
def test_rules_give_probabilities_and_follow_a_unanimous_answer(rule, seed, count, evenness):
    random = np.random.default_rng(seed)
    outputs = random.dirichlet([evenness] * 3, (count, 20)).astype(np.float32)
    combined = combine(rule, outputs, np.r_[1, random.random(count - 1)])
    assert combined.min() >= 0
    assert combined.sum(axis=1) == pytest.approx(1)
    best = outputs.argmax(axis=2)
    agreed = (best == best[0]).all(axis=0)
    assert (combined.argmax(axis=1) == best[0])[agreed].all()


def test_learned_weights_favour_the_classifier_that_is_right():
    random = np.random.default_rng(0)
    labels = random.integers(2, size=200)
    right, guessing = np.eye(2)[labels] * 0.6 + 0.2, random.dirichlet([1, 1], 200)
    outputs = np.array([guessing, right])
    weights = fit_weights(outputs, labels)
    assert weights[1] > 5 * weights[0]
    assert (combine("learned", outputs, weights).argmax(axis=1) == labels).all()
