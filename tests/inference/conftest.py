import pytest

import wikisense


@pytest.fixture(scope="session")
def model_file(trained_template, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "en.wikisense"
    wikisense.export_models(path, lang="en", db=trained_template)
    return path


@pytest.fixture(scope="session")
def disambiguator(model_file):
    return wikisense.Disambiguator(model=model_file)
