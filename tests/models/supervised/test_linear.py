"""The default system: its training rows, calibration and limits."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.made_up_words import answers, fitted, made_up
from wikisense.errors import InvalidArgumentError
from wikisense.models.supervised.linear import MAX_EXAMPLES, Linear
from wikisense.runtime.serialization import deserialize, serialize


def test_topic_vectors_alone_separate_the_senses():
    senses = [0] * 20 + [1] * 8 + [2] * 5
    system = fitted(Linear(), made_up(senses), senses)
    assert answers(system, made_up([2, 0, 1], seed=1, noise=0.1)) == [2, 0, 1]


def test_word_features_suffice_without_a_wiki():
    def remove_topics(X):
        table = replace(X["topics"], vectors=X["topics"].vectors[:, :0])
        return replace(X, tables={"topics": table})

    senses = [0] * 9 + [1] * 4
    system = fitted(Linear(), remove_topics(made_up(senses, cues=True)), senses)
    assert answers(system, remove_topics(made_up([1, 0], cues=True))) == [1, 0]


@pytest.mark.parametrize("role", ["related", "description"])
def test_non_example_rows_contribute_unseen_topics(role):
    X = made_up([0] * 6 + [1] * 6 + [2, 2, 3, 3], noise=0.05)
    senses, roles = [0] * 6 + [1] * 6 + [0, 0, 1, 1], ["example"] * 12 + [role] * 4
    unseen = made_up([2, 3], noise=0)
    assert fitted(Linear(), X, senses, roles).predict_proba(unseen).diagonal().min() > 0.8
    deaf = Linear().with_settings({f"{role}_weight": 0})
    assert fitted(deaf, X, senses, roles).predict_proba(unseen).max() < 0.65


@pytest.mark.parametrize("noise", [0.6, 1.0, 3.0])
def test_confidence_is_close_to_accuracy(noise):
    senses = np.arange(900) % 3
    system = fitted(Linear(), made_up(senses, noise=noise), senses)
    probabilities = system.predict_proba(made_up(senses, seed=1, noise=noise))
    accuracy = (probabilities.argmax(axis=1) == senses).mean()
    assert probabilities.max(axis=1).mean() == pytest.approx(accuracy, abs=0.05)


@settings(max_examples=25)
@given(st.lists(st.integers(0, 4), min_size=1, max_size=25))
def test_probabilities_are_unchanged_by_serialization(senses):
    X = made_up(senses)
    system = fitted(Linear(), X, senses)
    probabilities = system.predict_proba(X)
    assert probabilities.shape == (len(senses), len(set(senses)))
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-6)
    restored = Linear().from_state(deserialize(serialize(system.get_state())))
    np.testing.assert_array_equal(restored.predict_proba(X), probabilities)


@pytest.mark.parametrize(
    ("counts", "kept"),
    [([30, 5], [30, 5]), ([6_000, 18], [1_000, 18]), ([2_000] * 7 + [10], [570] * 7 + [10])],
)
def test_subsampled_examples_are_reweighted(counts, kept):
    labels = np.arange(len(counts)).repeat(counts)
    weights = Linear(example_weight=1)._compute_sample_weights(
        labels, np.full(len(labels), "example")
    )
    assert np.bincount(labels[weights > 0]).tolist() == kept
    assert sum(kept) <= MAX_EXAMPLES
    np.testing.assert_allclose(np.bincount(labels, weights), counts)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("example_weight", "0"),
        ("related_weight", "-1"),
        ("description_weight", "inf"),
        ("prior_discount", "nan"),
        ("max_examples_per_sense", "0"),
    ],
)
def test_a_setting_out_of_range_is_refused(name, value):
    with pytest.raises(InvalidArgumentError, match=f"Cannot set {name} to"):
        Linear().with_settings({name: value})
