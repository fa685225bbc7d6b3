"""The experiments that translate."""

import pytest

import wikisense
from wikisense.corpora.dataset import open_dataset
from wikisense.models.registry import find_system
from wikisense.training.experiments.context import ExperimentContext
from wikisense.training.experiments.definitions import EXPERIMENTS
from wikisense.training.experiments.trials import RunConfig


def plan(db, name, support):
    dataset = open_dataset(db, "wikipedia", "en", "spring")
    context = ExperimentContext(
        dataset, [RunConfig("mu", find_system("mu"))], support, is_strict=False
    )
    return list(EXPERIMENTS[name].plan(context)), context.notes


def test_combinations_of_as_many_languages_are_averaged(apertium, trained, query):
    request = {"systems": "trans", "words": "bank", "support": "es,it", "jobs": 1}
    table = wikisense.experiment("languages", "en", **request).tables["languages"]
    runs = query(
        "select runs.system, settings -> 'support', macro_accuracy from ml.experiment_runs"
        " join ml.runs using (run_id) join reports.accuracy using (run_id) order by position"
    )
    assert [run[:2] for run in runs] == [
        ("mono", None),
        ("trans", ["es"]),
        ("trans", ["it"]),
        ("trans", ["es", "it"]),
    ]
    mono, spanish, italian, both = (run[2] for run in runs)
    assert list(table.x) == [0, 1, 2]
    assert list(table.macro_accuracy) == pytest.approx([mono, (spanish + italian) / 2, both])


def test_without_translation_the_sense_that_italian_lacks_is_left_out(apertium, trained, query):
    request = {"words": "spring,bass", "support": "it", "jobs": 1}
    table = wikisense.experiment("no-translation", "en", **request).tables["no-translation"]
    assert list(table.system) == ["mono", "mu"]
    ids = [run_id for [run_id] in table.run_ids]
    senses = "select distinct unnest(gold_senses || predicted_sense) from ml.predictions"
    assert sorted(query(f"{senses} where run_id = any(%s)", ids)) == [
        ("Spring (hydrology)",),
        ("Spring (season)",),
    ]
    assert query("select sum(training_translation_count) from ml.run_support") == [(0,)]


def test_supporting_data_grows_in_both_settings_from_the_monolingual_system(apertium, mini):
    points, notes = plan(mini, "support-data", ["es", "xx"])
    assert [what for what, _ in notes] == ["without xx for mu"]
    variants = {(point.series, point.x): point.run_config.variant for point in points}
    assert len(variants) == 11 + 21
    assert variants["of the balanced sample", 30] == "experiment support=es support_share=0.3"
    assert variants["of the reference examples", 200] == "experiment support=es support_ratio=2.0"
    assert {point.run_config.name for point in points if point.x == 0} == {"mono"}
