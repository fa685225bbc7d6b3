"""Automatic clusters."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wikisense
from wikisense import WikisenseError
from wikisense.corpora.dataset import open_dataset
from wikisense.inventory.thresholds import set_thresholds
from wikisense.training.clustering.automatic import assign_clusters
from wikisense.training.clustering.profiles import Profile, read_profiles
from wikisense.training.clustering.similarity import (
    compute_pair_features,
    predict_merge_probability,
)


def make_profile(sense, topic=(0, 0), **fields):
    vector = np.array(topic, float)
    return replace(Profile("w", sense, 10, {}, [], [], {}, True, vector, vector), **fields)


def test_near_synonyms_merge_and_homonyms_do_not(twins, clusters_of):
    result = wikisense.cluster_senses(words="bar,bank,bass,spring", jobs=1)
    twin = "Bar (establishment) + Bar (tavern)"
    assert clusters_of("bar") == {
        "Bar (establishment)": twin,
        "Bar (tavern)": twin,
        "Bar (music)": "Bar (music)",
        "Bar (unit)": "Bar (unit)",
    }
    assert (result.sense_count, result.cluster_count) == (11, 10)


def test_users_clusters_stay_until_replaced(load_text, clusters_of, query):
    load_text("bar,Bar (music),mine\nbar,Bar (unit),mine")
    with pytest.raises(WikisenseError, match="`replace=True`"):
        wikisense.cluster_senses(words="bar")
    assert wikisense.cluster_senses(jobs=1).word_count == 5
    assert clusters_of("bar")["Bar (unit)"] == "mine"
    assert ("bar",) not in query("select word from coarse.studied_articles")

    wikisense.cluster_senses(replace=True, jobs=1)
    assert clusters_of("bar")["Bar (unit)"] == "Bar (unit)"
    # The file may be an edit of the automatic clusters.
    load_text("bar,Bar (music),mine")
    assert len(query("select word from coarse.studied_articles")) == 5


def test_test_examples_do_not_affect_the_clusters(twins, query):
    wikisense.cluster_senses(words="bar", jobs=1)
    [run_id] = wikisense.evaluate(systems="mfs", words="bar", grain="coarse", jobs=1).run_id
    tested = query("select page_id, fold from ml.predictions where run_id = %s", run_id)
    assert {fold for _, fold in tested} == {5, 6, 7, 8, 9}

    def read_topics_after_zeroing(condition):
        query(
            "update features.contexts set vector = decode(repeat('00', length(vector)), 'hex')"
            f" where {condition}",
            [page for page, _ in tested],
        )
        [word_profiles] = read_profiles(open_dataset(twins, "wikipedia", "en", "bar"), 5, 1)
        return np.array([[sense.topic, sense.example_topic] for sense in word_profiles.senses])

    original = read_topics_after_zeroing("article_id = any(%s) and false")
    assert np.array_equal(read_topics_after_zeroing("article_id = any(%s)"), original)
    assert not np.array_equal(read_topics_after_zeroing("article_id <> all(%s)"), original)


def test_exported_clusters_name_the_articles_that_they_read(twins, query, tmp_path, monkeypatch):
    monkeypatch.setattr("wikisense.corpora.clusters.files.MAX_ARTICLES_PER_CELL", 5)
    record, path = "select word, page_ids from coarse.studied_articles", tmp_path / "out.csv"
    wikisense.cluster_senses(words="bar", example_folds=7, jobs=1)
    stored_articles = query(record)
    wikisense.export_clusters(path)
    wikisense.clear_clusters()
    wikisense.load_clusters(path, strict=True)
    assert query(record) == stored_articles
    [run_id] = wikisense.evaluate(systems="mfs", words="bar", grain="coarse", jobs=1).run_id
    folds = query("select distinct fold from ml.predictions where run_id = %s order by 1", run_id)
    assert folds == [(7,), (8,), (9,)]

    # Other thresholds give other folds, but the articles are the same.
    wikisense.clear_clusters()
    set_thresholds({"min_examples": 1, "min_qualified_examples": 1})
    wikisense.load_clusters(path)
    assert query(record) == stored_articles


def test_with_no_example_read_every_example_is_tested(twins):
    wikisense.cluster_senses(words="bar", example_folds=0, threshold=1, jobs=1)
    scores = wikisense.evaluate(systems="mfs", words="bar", grain="coarse", jobs=1)
    assert list(scores.example_count) == [40]


@pytest.mark.parametrize("option", [{"threshold": float("nan")}, {"example_folds": 11}])
def test_an_invalid_setting_is_rejected(option):
    with pytest.raises(WikisenseError, match=r"0 to 1"):
        wikisense.cluster_senses(**option)


def test_pair_features_have_the_expected_values():
    a = make_profile(
        "Emperor",
        (1, 0),
        anchors={"ruler": 1, "tsar": 3},
        categories=["Titles"],
        titles={"de": "Kaiser", "fr": "Empereur", "es": "Emperador"},
    )
    b = make_profile(
        "Emperor of Japan",
        (1, 1),
        anchors={"ruler": 2},
        categories=["Titles", "Japan"],
        linked_articles=["Emperor"],
        titles={"de": "Tennō", "fr": "Empereur du Japon"},
    )
    assert compute_pair_features(a, b) == pytest.approx(
        {
            "intercept": 1,
            "broad_topic": 0.5**0.5,
            "topic": 0.5**0.5,
            "shared_anchors": 0.5**0.5,
            "shared_categories": 1,
            "linked": 1,
            "shared_title": 1,
            "named_variant": 1,
            "translated_apart": 1 / 3,
        }
    )
    assert not compute_pair_features(a, replace(b, marks_case=False))["named_variant"]


def test_senses_without_features_are_not_merged():
    assert predict_merge_probability(make_profile("W (a)"), make_profile("W (b)")) < 0.1


TOPICS = st.lists(st.tuples(st.integers(-3, 3), st.integers(-3, 3)), min_size=1, max_size=6)


@settings(max_examples=40)
@given(TOPICS, st.floats(0, 1), st.floats(0, 1))
def test_a_higher_threshold_only_splits_clusters(topics, one, other):
    senses = [make_profile(f"W ({index})", topic) for index, topic in enumerate(topics)]
    low, high = (assign_clusters(senses, threshold) for threshold in sorted([one, other]))
    assert len(set(zip(high, low, strict=True))) == len(set(high))
    assert len(set(assign_clusters(senses, 0))) == 1
    assert len(set(assign_clusters(senses, 1))) == len(senses)
