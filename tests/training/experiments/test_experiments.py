"""The experiments that need no translator."""

import json
from itertools import pairwise

import pandas as pd
import pytest

import wikisense
from wikisense import WikisenseError
from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.features.training_reader import read_words
from wikisense.models.registry import find_system
from wikisense.models.subsampled import SubsampledEstimator
from wikisense.training.experiments import thesis
from wikisense.training.experiments.words import sample_dataset, select_thesis_words

CURVE = {"systems": "mono", "words": "bank", "jobs": 1}


def make_dataset(words, lang="en"):
    return DatasetSpec(None, "wikipedia", lang, None, tuple(words))


def test_a_learning_curve_is_stored_written_and_resumed(trained, query, tmp_path):
    result = wikisense.experiment("learning-curve", "en", output=tmp_path / "out", **CURVE)
    table = result.tables["learning-curve"]
    assert list(table.x) == list(range(10, 101, 10))
    [ordinary] = wikisense.evaluate("en", **CURVE).macro_accuracy
    assert table.macro_accuracy.iloc[0] + 0.1 < table.macro_accuracy.iloc[-1] == ordinary

    curve = "select x, macro_accuracy from reports.curves order by x"
    assert query(curve) == list(zip(table.x, table.macro_accuracy, strict=True))
    variants = query("select variant from ml.runs join reports.curves using (run_id) order by x")
    assert (variants[0], variants[-1]) == (("experiment training=10%",), ("experiment",))
    csv, png = result.files
    assert list(pd.read_csv(csv).macro_accuracy) == pytest.approx(list(table.macro_accuracy))
    assert png.read_bytes().startswith(b"\x89PNG")

    # Simulate an interruption during the ninth run.
    ids = [run_id for [run_id] in table.run_ids]
    query("delete from ml.experiments")
    query("delete from ml.runs where run_id = %s", ids[9])
    query("update ml.runs set finished_at = null where run_id = %s", ids[8])
    for name in ("run_words", "predictions"):
        query(f"delete from ml.{name} where run_id = %s", ids[8])
    resumed = wikisense.experiment("learning-curve", "en", **CURVE).tables["learning-curve"]
    assert [run_id for [run_id] in resumed.run_ids][:9] == ids[:9]
    assert list(resumed.macro_accuracy) == list(table.macro_accuracy)

    wikisense.experiment("learning-curve", "en", systems="mfs", words="bank", jobs=1)
    assert query("select distinct system from reports.curves") == [("mfs",)]


def test_smaller_training_sets_are_nested(mini):
    [data] = read_words(open_dataset(mini, "wikipedia", "en", "bank"), [], {})
    training = data.select_training_rows(3)
    masks = [
        SubsampledEstimator(find_system("mfs"), p).sample_rows(training) for p in (10, 50, 70, 100)
    ]
    assert [mask.sum() for mask in masks] == [3, 14, 19, 27]
    assert all((less <= more).all() for less, more in pairwise(masks))


def test_existing_files_are_replaced_only_on_request(mini, query, tmp_path):
    request = {"systems": "mfs", "words": "bank", "output": tmp_path}
    (path := tmp_path / "accuracy-en.csv").write_text("my notes")
    with pytest.raises(WikisenseError, match=r"accuracy-en\.csv exists.*`replace=True`"):
        wikisense.experiment("accuracy", "en", **request)
    assert (path.read_text(), query("select * from ml.runs")) == ("my notes", [])
    wikisense.experiment("accuracy", "en", replace=True, **request)
    assert list(pd.read_csv(path).system) == ["mfs"]


def test_system_names_stay_text_in_the_csv_and_the_plot(mini, tmp_path):
    systems = dict.fromkeys(["=1+1", r"$\undefined$"], find_system("mfs"))
    result = wikisense.experiment("accuracy", "en", systems=systems, words="bank", output=tmp_path)
    assert list(pd.read_csv(result.files[0]).system) == ["'=1+1", r"$\undefined$"]
    assert list(result.tables["accuracy"].system) == list(systems)


def test_both_grains_are_tested_on_the_same_examples(trained, query):
    wikisense.cluster_senses("en", words="bass", threshold=0, jobs=1)
    wikisense.cluster_senses("en", words="bank", threshold=1, jobs=1)
    request = {"systems": "mono", "words": "bank,bass", "jobs": 1}
    table = wikisense.experiment("grain", "en", **request).tables["grain"]
    assert list(table.series) == ["fine, all words", "fine", "coarse"]
    [(tested,)] = query(
        "select count(*) from senses.examples where lang = 'en' and word = 'bank' and fold >= 5"
    )
    assert list(table.example_count) == [30 + 27, tested, tested]
    wikisense.experiment("grain", "en", **request)
    assert query("select count(*) from reports.experiments") == [(1,)]


def test_translations_are_counted_without_a_translator(mini, query):
    table = wikisense.experiment("translations", "en", support="de,it").tables["translations"]
    [(examples, gaps)] = query(
        "select sum(reference_count), sum(translation_count) from senses.support_counts"
        " where lang = 'en' and support_lang in ('de', 'it')"
    )
    assert dict(zip(table.system, table.translation_count, strict=True)) == {
        "trans": examples,
        "mu": gaps,
    }
    assert query("select count(*) from translations.sentences") == [(0,)]


def test_thesis_reports_the_experiments_that_it_skips(trained, cli, tmp_path):
    arguments = ["--lang", "en", "--system", "mfs,mu", "--support", "xx", "--sample", 1]
    result = cli("experiment", "thesis", *arguments, "--output", tmp_path, "--json")
    assert result.returncode == 0, result.stderr
    rows = list(map(json.loads, result.stdout.splitlines()))
    assert [row["experiment"] for row in rows] == ["accuracy"] + ["learning-curve"] * 10
    assert rows[0]["published_macro_accuracy"] == 0.622
    assert "languages, support-data, no-translation, translations not run" in result.stderr
    assert "The supporting wiki xx is not loaded" in result.stderr
    assert "grain not run.\n  The en wiki has no coarse senses" in result.stderr
    assert len(list(tmp_path.glob("*-en.*"))) == 4


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("curve", {}, "There is no experiment 'curve'. Choose from: accuracy, "),
        ("languages", {"systems": "mono"}, "languages needs the system trans or mu"),
        ("support-data", {"support": "xx"}, "xx is not loaded"),
        ("accuracy", {"settings": {"depth": 1}}, "There is no setting 'depth'"),
        ("grain", {}, "no coarse senses"),
        ("accuracy", {"sample": 0}, "Cannot sample 0 words"),
        ("accuracy", {"systems": "mfs", "output": __file__}, "Cannot write in"),
    ],
)
def test_an_invalid_request_is_rejected_before_any_run(mini, query, name, options, message):
    with pytest.raises(WikisenseError, match=message):
        wikisense.experiment(name, "en", **options)
    assert query("select from ml.runs") == []


def test_the_thesis_has_105_words():
    assert {lang: len(set(words.split())) for lang, words in thesis.WORDS.items()} == {
        "en": 30,
        "es": 25,
        "de": 25,
        "it": 25,
    }


def test_sampled_words_are_added_if_most_thesis_words_are_missing():
    listed, others = thesis.WORDS["de"].split(), [f"w{index}" for index in range(50)]
    assert select_thesis_words(make_dataset(listed[:13] + others, "de"))[0].words == tuple(
        listed[:13]
    )
    mixed, description = select_thesis_words(make_dataset(listed[:4] + others, "de"))
    assert set(listed[:4]) < set(mixed.words)
    assert description == "4 of the thesis's 25 words, and 21 sampled ones"
    assert len(select_thesis_words(make_dataset(others, "fr"))[0].words) == 30
    small, large = (
        sample_dataset(make_dataset(others), 5),
        sample_dataset(make_dataset(others[::-1]), 9),
    )
    assert set(small.words) < set(large.words)
