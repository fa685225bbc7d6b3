import pytest
import tenacity

from tests.wikimedia_server import WikimediaServer


@pytest.fixture(autouse=True)
def server(monkeypatch, tmp_path):
    """The default mirror of every test here, so that none can reach a real one."""
    with WikimediaServer() as server:
        monkeypatch.setenv("WIKISENSE_MIRROR", server.url)
        monkeypatch.setenv("WIKISENSE_HOME", str(tmp_path))
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.delenv("WIKISENSE_CONTACT", raising=False)
        monkeypatch.setattr("wikisense.etl.download.mirror.BACK_OFF", tenacity.wait_none())
        yield server
