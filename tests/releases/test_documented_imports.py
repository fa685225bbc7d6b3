"""Every import path that the documentation of 0.2.1 shows still resolves."""

from importlib import import_module

import pytest

DOCUMENTED_CALLABLES = {
    "wikisense": [
        "Database",
        "Disambiguator",
        "Mention",
        "System",
        "Thresholds",
        "WikisenseError",
        "build",
        "clear_clusters",
        "cluster_senses",
        "create_reader",
        "disambiguate",
        "download",
        "evaluate",
        "experiment",
        "export_clusters",
        "export_corpus",
        "export_models",
        "featurize",
        "import_corpus",
        "induce",
        "install_wordnet",
        "load",
        "load_clusters",
        "project",
        "register_system",
        "rules",
        "score_induction",
        "senses",
        "serve_dashboard",
        "train",
        "words",
    ],
    "wikisense.corpora.export": ["export_corpus"],
    "wikisense.corpora.readers": ["read_corpus"],
    "wikisense.corpora.store": ["drop_corpus", "import_corpus", "list_corpora"],
    "wikisense.encoder": ["open_encoder"],
    "wikisense.etl.load": ["load"],
    "wikisense.etl.site": ["site_for"],
    "wikisense.etl.wikis": ["drop", "list_wikis"],
    "wikisense.etl.wikitext": ["parse_article"],
}


@pytest.mark.parametrize(
    ("module_name", "name"),
    [(module_name, name) for module_name, names in DOCUMENTED_CALLABLES.items() for name in names],
)
def test_documented_name_is_callable(module_name, name):
    """This also fails if a subpackage shadows a function of the same name."""
    assert callable(getattr(import_module(module_name), name))


def test_default_encoder_is_importable():
    from wikisense.encoder import DEFAULT_ENCODER

    assert isinstance(DEFAULT_ENCODER, str)
