"""Trials of settings are stored beside the default models."""

import json

import pytest

import wikisense
from wikisense import NotFoundError
from wikisense.training.variants import list_models, promote_variant


def train_mono(smoothing=None, **options):
    settings = smoothing and {"smoothing": smoothing}
    return wikisense.train("en", systems="mono", settings=settings, jobs=1, **options)[0]


def get_smoothing(**options):
    return wikisense.Disambiguator("en", system="mono", **options).models.manifest.settings[
        "smoothing"
    ]


def test_trials_leave_the_default_models_in_use_and_stored(trained):
    default = wikisense.Disambiguator("en", system="mono")
    trials = [train_mono(smoothing, words="bank") for smoothing in (1, 2, 3)]
    assert [(run.word_count, run.is_active) for run in trials] == [(1, False)] * 3
    assert wikisense.Disambiguator("en", system="mono").models.run_id == default.models.run_id
    assert [mention.word for mention in default("A beer at the bar.")] == ["bar"]
    assert [get_smoothing(variant=v) for v in ("smoothing=1.0", "smoothing=2", "default")] == [
        1,
        2,
        0.3,
    ]
    assert train_mono(2, words="bar").word_count == 2
    with pytest.raises(NotFoundError, match=r"Choose from: 'default', 'smoothing=1\.0'"):
        get_smoothing(variant="smoothing=9")


def test_without_default_models_the_latest_variant_is_used(mini):
    assert [train_mono(smoothing, words="bank").is_active for smoothing in (1, 2)] == [True, True]
    assert get_smoothing() == 2


def test_a_promoted_variant_stays_in_use_until_another_is_promoted(trained, cli, tmp_path):
    train_mono(2, words="bank")
    result = cli("promote", "smoothing=2", "--lang=en", "--system=mono")
    assert result.returncode == 0, result.stderr
    assert not train_mono(words="bank").is_active
    assert get_smoothing() == 2
    rows = map(json.loads, cli("models", "--json").stdout.splitlines())
    assert [
        (r["variant"], r["is_active"], r["word_count"]) for r in rows if r["system"] == "mono"
    ] == [
        ("default", False, 5),
        ("smoothing=2.0", True, 1),
    ]
    wikisense.export_models(tmp_path / "m", lang="en", system="mono", variant="default")
    assert get_smoothing(model=tmp_path / "m") == 0.3
    promote_variant("default", "en", system="mono")
    assert get_smoothing() == 0.3


def test_settings_that_the_data_resolves_are_no_variant(trained):
    wikisense.train("en", systems="first-sense", words="bank", jobs=1)
    assert [row.variant for row in list_models() if row.system == "first-sense"] == ["default"]
