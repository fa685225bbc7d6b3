import shutil
import subprocess
import sys

import pytest
import spacy

from wikisense.errors import WikisenseError
from wikisense.nlp import tagger
from wikisense.nlp.tagger import find_tagger, get_tagger_directory
from wikisense.nlp.tagger_install import install_tagger
from wikisense.runtime import conda

TAG_IN_A_NEW_PROCESS = """
from wikisense.nlp.tagger import find_tagger, tag_windows
from wikisense.nlp.tokens import tokenize
print(find_tagger("la"), *tag_windows([(tokenize("rosa", "la"), 0, 1)], 0, find_tagger("la")))
"""


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def latin(tmp_path, monkeypatch):
    """A pipeline that stands in for conda-forge's, and calls every word a noun."""
    pipeline = spacy.blank("la")
    pipeline.add_pipe("attribute_ruler").add([[{}]], {"POS": "NOUN"})
    pipeline.to_disk(tmp_path / "latin")

    def deserialize(spec, directory, cache):
        destination = directory / "site-packages" / "la_core_news_sm" / "la_core_news_sm-3.8.0"
        shutil.copytree(tmp_path / "latin", destination)

    monkeypatch.setattr(conda, "unpack_package", deserialize)
    return tmp_path / "latin"


def test_the_pipeline_comes_from_conda_forge_into_the_cache(conda_forge, monkeypatch, tmp_path):
    monkeypatch.setattr(tagger, "entry_points", lambda group: [])
    name, release = install_tagger("en").split()
    assert name == "en_core_web_sm"
    assert find_tagger("en") == f"{name} {release}"
    assert list(tmp_path.glob(f"cache/wikisense/taggers/*/{name}-{release}/tagger/model"))


def test_another_process_tags_with_it(latin):
    assert install_tagger("la") == "la_core_news_sm 3.8.0"
    output = subprocess.check_output([sys.executable, "-c", TAG_IN_A_NEW_PROCESS], text=True)
    assert output == "la_core_news_sm 3.8.0 {0: 'NOUN'}\n"


def test_a_pipeline_from_pip_takes_precedence(latin, tmp_path, monkeypatch):
    install_tagger("la")
    package = tmp_path / "site-packages" / "la_core_news_sm-3.8.1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: la_core_news_sm\nVersion: 3.8.1\n")
    (package / "entry_points.txt").write_text("[spacy_models]\nla_core_news_sm = la_core_news_sm")
    monkeypatch.syspath_prepend(package.parent)
    assert find_tagger("la") == "la_core_news_sm 3.8.1"


def test_a_pipeline_that_cannot_be_loaded_is_not_installed(latin):
    config = latin / "config.cfg"
    config.write_text(config.read_text().replace('lang = "la"', 'lang = "absent"'))
    with pytest.raises(WikisenseError, match="-m spacy download la_core_news_sm"):
        install_tagger("la")
    assert find_tagger("la") is None


def test_a_pipeline_that_is_unavailable_names_spacys_command(tmp_path, monkeypatch):
    monkeypatch.setattr(conda, "CHANNEL", (tmp_path / "no-channel").as_uri())
    with pytest.raises(WikisenseError, match="-m spacy download la_core_news_sm"):
        install_tagger("la")
    assert not list(get_tagger_directory().iterdir())


@pytest.mark.parametrize(
    ("lang", "name"), [("no", "nb_core_news_sm"), ("simple", "en_core_web_sm")]
)
def test_a_wiki_code_selects_the_pipeline_of_its_language(tmp_path, monkeypatch, lang, name):
    monkeypatch.setattr(tagger, "entry_points", lambda group: [])
    monkeypatch.setattr(conda, "CHANNEL", (tmp_path / "no-channel").as_uri())
    with pytest.raises(WikisenseError, match=f"-m spacy download {name}"):
        install_tagger(lang)


@pytest.mark.parametrize("language", ["", "../en", "en *", "english"])
def test_only_language_codes_are_taken(language):
    with pytest.raises(WikisenseError, match=r"not a (language|wiki) code"):
        install_tagger(language)
