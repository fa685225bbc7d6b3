"""scikit-learn's classifiers as systems."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from tests.made_up_words import answers, fitted, made_up
from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import FeatureVector
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.models.registry import find_system, restore_system
from wikisense.models.supervised import classifier
from wikisense.models.supervised.classifier import SYSTEMS, Classifier
from wikisense.runtime.serialization import deserialize, serialize

SENSES = [0] * 14 + [1] * 10 + [2] * 8


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_named_classifier_learns_and_is_the_same_once_stored(name):
    system = fitted(find_system(name), made_up(SENSES, noise=0.1), SENSES)
    assert answers(system, made_up([2, 0, 1], seed=1, noise=0.05)) == [2, 0, 1]

    stored = deserialize(serialize({"settings": system.get_params(), "state": system.get_state()}))
    restored = restore_system(name, stored["settings"]).from_state(stored["state"])
    unclear = made_up(SENSES, seed=2, noise=1)
    np.testing.assert_array_equal(restored.predict_proba(unclear), system.predict_proba(unclear))


@pytest.mark.parametrize("name", SYSTEMS)
def test_one_example_of_each_sense_is_enough(name):
    X = made_up([0, 1])
    probabilities = fitted(find_system(name), X, [0, 1]).predict_proba(X)
    np.testing.assert_allclose(probabilities.sum(axis=1), [1, 1], atol=1e-6)


def test_a_frequent_word_learns_from_a_sample_with_every_sense(monkeypatch):
    monkeypatch.setattr(classifier, "MAX_EXAMPLES", 10)
    senses = [0] * 30 + [1] * 19 + [2]
    system = fitted(find_system("svm"), made_up(senses, noise=0.1), senses)
    assert np.bincount(system.labels_).tolist() == [6, 4, 1]
    assert answers(system, made_up([1, 0], seed=1, noise=0.05)) == [1, 0]


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize(
    "estimator", [LinearSVC(), make_pipeline(StandardScaler(), LogisticRegression())]
)
def test_any_classifier_is_accepted_and_left_unfitted(estimator, count):
    senses = list(range(count)) * 10
    system = fitted(Classifier.from_estimator(estimator), made_up(senses, noise=0.1), senses)
    assert answers(system, made_up([1, 0], seed=1, noise=0.05)) == [1, 0]
    assert not hasattr(estimator, "classes_")


@pytest.mark.parametrize("estimator", [LinearSVC(C=10), GaussianNB()], ids=["sparse", "dense"])
def test_rare_features_reach_the_classifier(estimator):
    def build_batch(cues):
        frequent = [f"frequent{index}" for index in range(200)]
        rows = [FeatureVector([], [*frequent, f"cue{cue}"]) for cue in cues]
        return FeatureBatch("bar", len(rows), {"topics": FeatureMatrix.from_vectors(rows)}, {})

    system = fitted(Classifier.from_estimator(estimator), build_batch([0, 0, 1, 1]), [0, 0, 1, 1])
    assert answers(system, build_batch([1, 0])) == [1, 0]


def test_a_dense_matrix_over_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(classifier, "MAX_DENSE_CELLS", 100)
    with pytest.raises(InvalidArgumentError, match=r"needs a dense matrix.*exceeds 100 cells"):
        fitted(Classifier.from_estimator(GaussianNB()), made_up(SENSES), SENSES)


def test_a_plain_classifier_is_described_in_json():
    system = Classifier.from_estimator(LogisticRegression(C=3))
    assert system.estimator == "sklearn.linear_model:LogisticRegression"
    assert system.parameters["C"] == 3


def test_refitting_discards_the_previous_state():
    X, system = made_up(SENSES, noise=0.1), find_system("svm")
    assert answers(fitted(system, X, SENSES), X) == SENSES
    assert answers(fitted(system, X, [2 - s for s in SENSES]), X) == [2 - s for s in SENSES]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"estimator": "collections:Counter"}, "no scikit-learn classifier"),
        ({"estimator": "sklearn.svm:Nothing"}, "no scikit-learn classifier"),
        ({"estimator": "sklearn.base:clone"}, "no scikit-learn classifier"),
        ({"estimator": "sklearn.svm:SVR"}, "no scikit-learn classifier"),
        ({"parameters": {"colour": "red"}}, "Cannot train 'bar'.*colour"),
        ({"parameters": {"C": -1}}, "Cannot train 'bar'.*'C' parameter"),
        (
            {"estimator": "sklearn.naive_bayes:MultinomialNB", "parameters": {}},
            "Cannot train 'bar'.*Negative values",
        ),
    ],
)
def test_an_invalid_classifier_is_rejected(settings, message):
    X = made_up(SENSES)
    with pytest.raises(InvalidArgumentError, match=message):
        fitted(find_system("svm").with_settings(settings), X, SENSES).predict(X)
