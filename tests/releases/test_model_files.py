"""Model files that a release exported give the answers that they gave in that release."""

from importlib.util import find_spec
from pathlib import Path

import pytest

import wikisense
from tests.releases import comparisons, recording

MODEL_PATHS = sorted(Path(__file__).parent.glob("v*/models/*.wikisense"))


def format_test_id(path):
    return f"{path.parents[1].name}-{path.stem}"


def configure_offline_hub(release_directory, cache_directory, patch):
    from huggingface_hub import constants

    if not cache_directory.exists():
        recording.populate_hub_cache(release_directory, cache_directory / "hub")
    patch.setattr(constants, "HF_HUB_CACHE", str(cache_directory / "hub"))
    patch.setattr(constants, "HF_HUB_OFFLINE", True)
    patch.setenv("XDG_CACHE_HOME", str(cache_directory))


def skip_without_tagger(path, tagger):
    try:
        wikisense.disambiguate(recording.TEXTS[0], model=path)
    except wikisense.WikisenseError as error:
        if "wikisense tagger install en" not in str(error):
            raise
        pytest.skip(f"needs {tagger}; run `wikisense tagger install en`")


@pytest.fixture(params=MODEL_PATHS, ids=format_test_id)
def model_path(request):
    return request.param


@pytest.fixture
def expected(model_path, tmp_path_factory, monkeypatch):
    """The recorded answers of `model_path`, whose dependencies are available during the test."""
    recorded = recording.read_json(model_path.with_suffix(".json"))
    if missing := [module for module in recorded["modules"] if not find_spec(module)]:
        pytest.skip(f"needs the extra that provides {', '.join(missing)}")
    if "transformers" in recorded["modules"]:
        release_directory = model_path.parents[1]
        cache_directory = tmp_path_factory.getbasetemp() / f"cache-{release_directory.name}"
        configure_offline_hub(release_directory, cache_directory, monkeypatch)
    if recorded["tagger"]:
        skip_without_tagger(model_path, recorded["tagger"])
    return recorded | {"is_refitted_randomly": model_path.stem == "boosting"}


def test_every_recording_has_a_model_file():
    recordings = sorted(Path(__file__).parent.glob("v*/models/*.json"))
    assert recordings
    assert {path.with_suffix(".wikisense") for path in recordings} == set(MODEL_PATHS)


def test_mentions_are_unchanged(model_path, expected):
    assert wikisense.Disambiguator(model=model_path).words == expected["words"]
    comparisons.assert_same_mentions(expected, model=model_path)


def test_probabilities_are_unchanged(model_path, expected):
    comparisons.assert_same_probabilities(expected, model=model_path)


def test_confidences_are_unchanged(model_path, expected):
    comparisons.assert_same_confidences(expected, model=model_path)
