"""Evaluation is free of leakage, repeatable, and stored."""

import json
import random
from dataclasses import dataclass
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB

import wikisense
from wikisense import Database, WikisenseError
from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.features.featurize import ensure_features
from wikisense.features.training_reader import read_words
from wikisense.models.baselines.mfs import MostFrequentSense
from wikisense.models.registry import find_system
from wikisense.training import batches

PREDICTIONS = """
    select word, example_id, fold, predicted_sense, confidence from ml.predictions
    where run_id = %s order by word, example_id
"""


def import_rows(tmp_path, name, rows, db=None):
    path = tmp_path / f"{name}.jsonl"
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    wikisense.import_corpus("jsonl", path, corpus=name, lang="en", db=db)


def test_the_reports_agree_with_the_stored_predictions(trained, query):
    [(run_id, macro, micro, baseline)] = query(
        "select run_id, macro_accuracy, micro_accuracy, mfs_macro_accuracy from reports.accuracy"
        " where system = 'linear'"
    )
    gold = dict(query("select example_id, sense from senses.examples where lang = 'en'"))
    is_correct_by_word = {}
    for word, example_id, _, sense, _ in query(PREDICTIONS, run_id):
        is_correct_by_word.setdefault(word, []).append(sense == gold.pop(example_id))
    assert gold == {}
    assert macro == pytest.approx(
        np.mean([np.mean(answers) for answers in is_correct_by_word.values()])
    )
    assert micro == pytest.approx(np.concatenate(list(is_correct_by_word.values())).mean())
    assert query("select macro_accuracy from reports.accuracy where system = 'mfs'") == [
        (baseline,)
    ]
    assert macro > baseline + 0.3
    fingerprints = "select distinct data_fingerprint from reports.accuracy where system <> 'linker'"
    assert len(query(fingerprints)) == 1


def import_shuffled(db, tmp_path, words, *, copies):
    """Import the English examples as the corpus `shuffled`, with each word's senses shuffled."""
    query = """
        select sense, text, char_start, char_end, page_id from senses.examples
        where (corpus, lang, word) = ('wikipedia', 'en', %s) order by example_id
    """
    rows, shuffler = [], random.Random(0)
    with db.connect() as connection:
        for word, copy in product(words, range(copies)):
            examples = connection.execute(query, [word]).fetchall()
            senses = shuffler.sample([example[0] for example in examples], len(examples))
            names = ("word", "sense", "text", "start", "end", "page_id")
            rows += [
                dict(zip(names, (f"{word}.{copy}", sense, *example[1:]), strict=True))
                for example, sense in zip(examples, senses, strict=True)
            ]
    import_rows(tmp_path, "shuffled", rows, db)


def test_with_shuffled_labels_no_system_beats_random_guessing(mini, tmp_path):
    """These words have two senses of similar frequency, which puts `mfs` below chance."""
    import_shuffled(mini, tmp_path, ["bank", "bass", "black box"], copies=8)
    scores = wikisense.evaluate(corpus="shuffled", systems="mono,linear", jobs=1)
    assert list(scores.word_count) == [24, 24]
    assert scores.macro_accuracy.max() < 0.53


def test_no_row_of_a_test_article_is_used_for_training(trained):
    dataset = open_dataset(trained, "wikipedia", "en", None)
    requirements = find_system("linear").get_required_features("train")
    extractors = ensure_features(dataset, requirements, 1).extractors
    excluded_row_count = 0
    for data in read_words(dataset, extractors, requirements):
        for fold in range(10):
            training = data.select_training_rows(fold)
            assert not set(training.page_ids) & set(data.page_ids[data.folds == fold])
            excluded_row_count += (data.roles != "example").sum() - (
                training.roles != "example"
            ).sum()
    assert excluded_row_count


def test_results_are_the_same_for_any_number_of_jobs(trained, query, monkeypatch):
    monkeypatch.setattr(batches, "MIN_EXAMPLES_FOR_WORKERS", 1)
    [with_workers] = wikisense.evaluate("en", jobs=2).run_id
    [(without_workers,)] = query("select min(run_id) from reports.accuracy where system = 'linear'")
    assert with_workers != without_workers
    assert query(PREDICTIONS, with_workers) == query(PREDICTIONS, without_workers)


@dataclass
class Stoppable(MostFrequentSense):
    stop_at = None
    seen = None

    def fit_word(self, data):
        Stoppable.seen.add(data.word)
        if len(Stoppable.seen) == Stoppable.stop_at:
            raise KeyboardInterrupt
        return super().fit_word(data)


class UnknownFeatures(MostFrequentSense):
    extractors = ("os.path",)


def test_a_system_receives_no_test_row_and_no_database(mini):
    received = []

    class Spy(MostFrequentSense):
        def fit_word(self, data):
            received.append(data)
            return super().fit_word(data)

    wikisense.evaluate("en", systems={"spy": Spy()}, words="bank", jobs=1)
    assert [set(range(10)) - set(data.folds.tolist()) for data in received] == [
        {fold} for fold in range(10)
    ]
    assert not any(
        isinstance(value, Database | DatasetSpec) for value in vars(received[0]).values()
    )


def test_an_interrupted_run_is_hidden_and_then_resumed(mini, query):
    Stoppable.stop_at, Stoppable.seen = 5, set()
    with pytest.raises(KeyboardInterrupt):
        wikisense.evaluate("en", systems={"stoppable": Stoppable()}, jobs=1)
    assert query("select * from reports.accuracy") == []

    Stoppable.stop_at, Stoppable.seen = None, set()
    scores = wikisense.evaluate("en", systems="stoppable,mfs", jobs=1)
    assert len(Stoppable.seen) == 1
    assert list(scores.word_count) == [5, 5]
    assert scores.macro_accuracy.nunique() == scores.data_fingerprint.nunique() == 1


def test_an_interrupted_run_is_deleted_once_its_data_has_changed(mini, query):
    stopped = "select system from ml.runs where finished_at is null"
    Stoppable.stop_at, Stoppable.seen = 5, set()
    with pytest.raises(KeyboardInterrupt):
        wikisense.evaluate("en", systems={"stoppable": Stoppable()}, jobs=1)
    wikisense.evaluate("en", systems="mfs")
    assert query(stopped) == [("stoppable",)]
    query("update senses.thresholds set min_examples = 11")
    wikisense.evaluate("en", systems="mfs")
    assert query(stopped) == []


@given(st.lists(st.integers(0, 2 * batches.MAX_EXAMPLES_PER_BATCH)), st.integers(1, 5))
def test_batches_partition_the_words_within_the_size_limits(counts, max_word_count):
    sizes = {f"word {index}": count for index, count in enumerate(counts)}
    word_batches = list(batches.batch_words(sizes, max_word_count))
    assert sorted(word for batch in word_batches for word in batch) == sorted(sizes)
    for batch in word_batches:
        assert 1 <= len(batch) <= max_word_count
        assert len(batch) == 1 or sum(map(sizes.get, batch)) <= batches.MAX_EXAMPLES_PER_BATCH


def test_mono_is_scikit_learns_naive_bayes(trained):
    dataset, mono = open_dataset(trained, "wikipedia", "en", None), find_system("mono")
    requirements = mono.get_required_features("train")
    for data in read_words(
        dataset, ensure_features(dataset, requirements, 1).extractors, requirements
    ):
        fitted, table = mono.clone().fit_word(data.select_training_rows(0)), data.contexts["thesis"]
        is_training = data.folds != 0
        words = np.unique(table.context.feature_ids)
        counts = table.context.to_count_matrix(words).toarray()
        max_counts = np.max(
            [counts[is_training & (data.senses == s)].sum(0) for s in fitted.classes_], 0
        )
        local = table.local.to_count_matrix(
            np.unique(table.local.take(is_training).feature_ids)
        ).toarray()
        X = np.hstack([local, counts[:, max_counts >= mono.min_keyword_count]])
        bayes = MultinomialNB(alpha=mono.smoothing).fit(X[is_training], data.senses[is_training])
        assert np.allclose(fitted.predict_proba(data.contexts), bayes.predict_proba(X), atol=1e-4)


def test_an_official_split_and_several_gold_senses(mini, query, tmp_path):
    def make_row(word, senses, split):
        return {"word": word, "sense": senses, "text": f"A {word} here.", "split": split}

    rows = [make_row("a1", "x", "train")] * 2 + [
        make_row("a1", "y", "train"),
        make_row("a1", ["y", "x"], "test"),
    ]
    rows += [
        make_row("a1", "unseen", "test"),
        make_row("b1", "x", "train"),
        make_row("c1", "x", "test"),
    ]
    import_rows(tmp_path, "split", rows)
    [scores] = wikisense.evaluate(corpus="split", systems="mfs").itertuples()
    assert (scores.word_count, scores.example_count, scores.macro_accuracy) == (1, 2, 0.5)
    assert query(
        "select word, skipped_because from reports.accuracy_by_word"
        " where accuracy is null order by 1"
    ) == [
        ("b1", "no test examples"),
        ("c1", "no training examples apart from one article or the test split"),
    ]


def test_a_scikit_learn_classifier_can_be_given(trained):
    [scores] = wikisense.evaluate(
        "en", systems=LogisticRegression(alpha=0.1), words="Bars"
    ).itertuples()
    assert (scores.system, scores.word_count) == ("LogisticRegression", 1)
    assert scores.macro_accuracy > scores.mfs_macro_accuracy


def test_settings_are_checked_and_recorded(trained, query, cli):
    result = cli("evaluate", "--lang=en", "--system=mfs,mono", "--set=smoothing=2", "--words=bar")
    assert result.returncode == 0, result.stderr
    assert query("select system, variant from ml.runs order by run_id desc limit 2") == [
        ("mono", "smoothing=2.0"),
        ("mfs", ""),
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lang": None}, "Several wikis are loaded: de, en, es, fr, it"),
        ({"lang": "nl"}, "wikisense build nl"),
        ({"systems": "mfs,lineer"}, "no system 'lineer'. Choose from: .*linear"),
        ({"systems": LogisticRegression}, "no scikit-learn classifier"),
        ({"systems": {"a\0b": LogisticRegression()}}, "control character"),
        ({"systems": "a\0b"}, "no system"),
        ({"systems": "mu", "settings": {"base": "a\0"}}, "Cannot set base: it has NUL"),
        ({"settings": {"features": "length"}}, "no extractor 'length'. Choose from: .*topics"),
        ({"settings": {"features": "knowledge:wikipedia"}}, "cannot be among the features"),
        ({"systems": {"custom": UnknownFeatures()}}, "no extractor 'os.path'"),
        ({"words": "barr"}, "Did you mean 'bar'"),
        ({"words": ","}, "names nothing"),
        ({"grain": "medium"}, "fine or coarse"),
        ({"corpus": "tickets"}, "No imported corpus"),
        ({"support": "fr", "systems": "mono"}, "no setting 'support' in mono"),
        ({"settings": {"smoothing": "much"}, "systems": "mono"}, "smoothing to 'much'.*number"),
    ],
)
def test_an_invalid_request_is_rejected_and_stores_no_run(mini, query, options, message):
    with pytest.raises(WikisenseError, match=message):
        wikisense.evaluate(**{"lang": "en"} | options)
    assert query("select * from ml.runs") == []
