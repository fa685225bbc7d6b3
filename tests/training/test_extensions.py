"""What researchers add from outside the package: systems, extractors and their own searches."""

from dataclasses import dataclass

import numpy as np
import pytest
from sklearn.base import clone, is_classifier
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import GridSearchCV, PredefinedSplit

import wikisense
from tests.made_up_words import made_up
from wikisense import InvalidArgumentError, MissingDependencyError
from wikisense.corpora.dataset import open_dataset
from wikisense.features import store
from wikisense.features.featurize import ensure_features
from wikisense.features.registry import register_extractor
from wikisense.features.training_reader import read_words
from wikisense.models.registry import find_system, list_system_names
from wikisense.training import batches
from wikisense.training.training_matrix import get_training_matrix

BEER = "He ordered a beer at the bar."


@dataclass
class NearestCentroid(wikisense.System):
    extractors = ("topics",)

    scale: float = 5.0

    def _fit(self, X, labels, groups, roles):
        vectors = X["topics"].vectors
        self.centroids_ = np.array([vectors[labels == k].mean(0) for k in np.unique(labels)])

    def _predict_proba(self, X):
        odds = np.exp(self.scale * X["topics"].vectors @ self.centroids_.T)
        return odds / odds.sum(axis=1, keepdims=True)


def test_a_subclass_is_trained_exported_and_restored(trained, tmp_path):
    systems = {"centroid": NearestCentroid()}
    wikisense.train("en", systems=systems, words="bar", settings={"scale": "3"})
    wikisense.export_models(tmp_path / "m", lang="en", system="centroid")
    [mention] = wikisense.disambiguate(BEER, model=tmp_path / "m")
    assert mention.best_sense == "Bar (establishment)"


def test_every_system_works_with_sklearn_clone():
    for system in map(find_system, list_system_names()):
        copy = clone(system)
        assert copy is not system
        assert copy.get_params(deep=True) == system.get_params()
        assert is_classifier(copy)


def test_set_params_validates_and_discards_the_fit():
    system = find_system("linear").fit(made_up([0, 1]), ["a", "b"])
    assert not hasattr(clone(system), "classes_")
    assert system.set_params(prior_discount=0.5) is system
    assert (system.prior_discount, hasattr(system, "classes_")) == (0.5, False)
    for params in ({"prior_discount": 2}, {"colour": 1}):
        with pytest.raises(InvalidArgumentError):
            system.set_params(**params)


def test_the_training_matrix_equals_that_of_linear_and_works_in_a_grid_search(trained, query):
    X, y, groups, folds = get_training_matrix("bank", "en")
    assert list(zip(y, groups, folds, strict=True)) == query(
        "select sense, page_id, fold from senses.examples"
        " where (corpus, lang, word) = ('wikipedia', 'en', 'bank') order by example_id"
    )
    model = wikisense.Disambiguator("en").models.read_word_models(["bank"])["bank"].system
    dataset, requirements = (
        open_dataset(trained, "wikipedia", "en", "bank"),
        {"topics": {"example"}},
    )
    [data] = read_words(dataset, ensure_features(dataset, requirements, 1).extractors, requirements)
    odds = np.exp(X @ model.weights_ + model.intercepts_)
    expected = model.predict_proba(data.contexts)
    assert odds / odds.sum(axis=1, keepdims=True) == pytest.approx(expected, abs=1e-5)

    search = GridSearchCV(RidgeClassifier(), {"alpha": [0.1, 1]}, cv=PredefinedSplit(folds))
    assert search.fit(X, y).best_score_ > 0.8


def test_a_registered_function_adds_features_in_workers(trained, query, monkeypatch):
    gold = dict(query("select left(text, char_start), sense from senses.examples where lang='en'"))
    register_extractor("oracle", lambda text, start, end: [gold.get(text[:start], "")])
    monkeypatch.setattr(batches, "MIN_EXAMPLES_FOR_WORKERS", 1)
    monkeypatch.setattr(store, "CONTEXTS_PER_TASK", 100)
    [accuracy] = wikisense.evaluate("en", settings={"features": ["oracle"]}, jobs=2).macro_accuracy
    [(baseline,)] = query(
        "select macro_accuracy from reports.accuracy where system = 'linear' and variant = ''"
    )
    assert accuracy > baseline


def test_a_changed_function_is_recomputed_and_its_old_models_are_refused(trained):
    def register_scale(scale):
        register_extractor("length", lambda text, start, end: [scale * (end - start)])

    register_scale(0.25)
    wikisense.train("en", systems="svm", words="bar", settings={"features": "length"})
    [mention] = wikisense.disambiguate(BEER, "en", system="svm")
    assert mention.best_sense == "Bar (establishment)"
    assert get_training_matrix("bar", "en", features="length").X[:, [-1]].min() == 0.75

    register_scale(1)
    assert get_training_matrix("bar", "en", features="length").X[:, [-1]].min() == 3
    with pytest.raises(MissingDependencyError, match="extractor length no longer computes"):
        wikisense.disambiguate(BEER, "en", system="svm")


@pytest.mark.parametrize(
    ("name", "extractor", "message"),
    [("topics", len, "built-in"), ("a:b", len, "cannot name"), ("mine", 3, "neither a function")],
)
def test_an_invalid_extractor_is_refused(name, extractor, message):
    with pytest.raises(InvalidArgumentError, match=message):
        register_extractor(name, extractor)
