import shlex
import sys

import pytest

from wikisense.errors import WikisenseError
from wikisense.runtime import extras

METADATA = """Name: wikisense
Requires-Dist: numpy>=2
Requires-Dist: torch>=2.13; extra == "neural"
Requires-Dist: babel>=2.14; extra == "translate"
Requires-Dist: wikisense[neural]; extra == "translate"
Requires-Dist: igraph>=0.11; extra == "classic"
"""


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    (tmp_path / "wikisense-1.dist-info").mkdir()
    (tmp_path / "wikisense-1.dist-info" / "METADATA").write_text(METADATA)
    monkeypatch.syspath_prepend(tmp_path)


def get_install_command(extra):
    with pytest.raises(WikisenseError, match=f"the extra '{extra}', for absent") as raised:
        extras.require_extra(extra, "json", "absent")
    return shlex.split(str(raised.value).splitlines()[-1])


def test_the_command_needs_no_checkout_and_never_asks_a_registry_for_wikisense():
    command = get_install_command("translate")
    assert sys.executable in command
    assert command[-2:] == ["babel>=2.14", "torch>=2.13"]


def test_an_extra_that_is_newer_than_the_installation_comes_from_the_checkout():
    assert get_install_command("new")[-2:] == ["--editable", ".[new]"]
