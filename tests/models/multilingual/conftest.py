import os
import shutil
import subprocess

import pytest

from tests.models.multilingual.tiny_models import build_encoder, build_marian


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    """A directory with a tiny translator, a tiny encoder and a cache for converted models."""
    for module in ("ctranslate2", "sentencepiece", "transformers"):
        pytest.importorskip(module)
    directory = tmp_path_factory.mktemp("models")
    for name, build in (("marian", build_marian), ("encoder", build_encoder)):
        (directory / name).mkdir()
        build(directory / name)
    return directory


@pytest.fixture
def hub(models, tmp_path, monkeypatch):
    """Enable offline mode, and return a function that puts a model in the hub's local cache."""
    constants = pytest.importorskip("huggingface_hub.constants")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setenv("XDG_CACHE_HOME", str(models / "cache"))
    monkeypatch.setenv("WIKISENSE_ALIGNER", str(models / "encoder"))

    def download(name):
        repository = tmp_path / "hub" / f"models--{name.replace('/', '--')}"
        shutil.copytree(models / "marian", repository / "snapshots" / ("0" * 40))
        (repository / "refs").mkdir()
        (repository / "refs" / "main").write_text("0" * 40)

    return download


@pytest.fixture
def marian(hub, models, monkeypatch):
    """The tiny Marian model translates every pair."""
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(models / "marian"))


@pytest.fixture
def apertium(hub, monkeypatch):
    """Apertium translates every pair."""
    listed = shutil.which("apertium") and subprocess.run(["apertium", "-l"], capture_output=True)
    if not listed or not {b"eng-spa", b"spa-ita"} <= set(listed.stdout.split()):
        pytest.skip("needs Debian's apertium, apertium-eng-spa and apertium-spa-ita")
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", "apertium")


@pytest.fixture(scope="session")
def downloads(models):
    if not os.environ.get("CI"):
        pytest.skip("downloads from Hugging Face; set CI=true to run it")
