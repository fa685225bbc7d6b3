"""A model is used only with the features that it was trained on."""

from types import SimpleNamespace

import pytest
import Stemmer

import wikisense
from tests.models.format.test_model_file import RELEASED_FILE, TEXT
from wikisense import MissingDependencyError
from wikisense.features.extractor import Occurrence
from wikisense.features.extractors.thesis import LexicalExtractor
from wikisense.features.extractors.topics import TopicExtractor
from wikisense.features.reference_stems import REFERENCES, has_stemmer_changed
from wikisense.nlp import stems
from wikisense.nlp.tokens import tokenize


@pytest.fixture(scope="module")
def model_files(trained_template, tmp_path_factory):
    directory = tmp_path_factory.mktemp("models")
    for system in ("linear", "mono"):
        wikisense.export_models(directory / system, lang="en", system=system, db=trained_template)
    return directory


@pytest.mark.parametrize("system", ["linear", "mono"])
def test_one_changed_stem_is_refused_under_the_same_version(model_files, monkeypatch, system):
    english = Stemmer.Stemmer("en")
    changed = SimpleNamespace(
        stemWords=lambda words: [w if w == "deposits" else english.stemWord(w) for w in words]
    )
    monkeypatch.setattr(stems, "_get_snowball", lambda language: changed)
    with pytest.raises(MissingDependencyError, match=r"output for the same text.*snowball"):
        wikisense.disambiguate(TEXT, model=model_files / system)


def test_format_1_is_refused_with_another_algorithm(monkeypatch):
    monkeypatch.setattr(stems, "_get_snowball", lambda language: Stemmer.Stemmer("porter"))
    with pytest.raises(MissingDependencyError, match="other stems"):
        wikisense.disambiguate(TEXT, model=RELEASED_FILE)


@pytest.mark.parametrize("language", REFERENCES)
def test_the_installed_stemmer_gives_the_reference_stems(language):
    assert not has_stemmer_changed("snowball 3.1.0", language)


def test_an_extractor_fitted_without_a_stemmer_does_not_use_a_new_one():
    tools = {"language": "en", "stemmer": None, "tagger": None}
    occurrence = Occurrence(tokenize("bank deposits", "en"), 0, 4, "")
    [features] = LexicalExtractor({"tools": tools, "titles": []}).extract([occurrence])
    assert features.context == ["deposits"]


def test_another_version_with_the_same_stems_is_accepted(model_files, monkeypatch):
    paths = model_files / "linear", RELEASED_FILE
    expected = [wikisense.disambiguate(TEXT, model=path) for path in paths]
    monkeypatch.setattr(Stemmer, "version", lambda: "99.0")
    assert [wikisense.disambiguate(TEXT, model=path) for path in paths] == expected


def test_another_revision_is_refused_in_either_format(model_files, monkeypatch):
    monkeypatch.setattr(TopicExtractor, "revision", 2)
    for path in (model_files / "linear", RELEASED_FILE):
        with pytest.raises(MissingDependencyError, match="revision was 1, and is 2"):
            wikisense.disambiguate(TEXT, model=path)
