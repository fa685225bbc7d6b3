import os
from pathlib import Path

import pytest

from wikisense.db.server import sockets

LONG = Path("/") / ("x" * 200)


@pytest.fixture
def first_choice(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "LINK_ROOT", tmp_path)
    return tmp_path / f"wikisense-{os.geteuid()}-0"


def test_the_longest_directory_that_fits_is_used_as_it_is(first_choice):
    fits = Path("/" + "x" * (sockets.MAX_DIRECTORY_BYTES - 1))
    assert sockets.get_socket_directory(fits) == fits
    assert sockets.get_socket_directory(Path(f"{fits}x")).parent == first_choice


@pytest.mark.parametrize("directory", [LONG, Path("/a,b")])
def test_other_directorys_get_a_lasting_link(first_choice, directory):
    link = sockets.get_socket_directory(directory)
    assert link.readlink() == directory
    assert sockets.get_socket_directory(directory) == link


@pytest.mark.parametrize("taken_by", ["open directory", "link", "file", "another user"])
def test_a_directory_that_is_not_private_is_never_used(first_choice, tmp_path, taken_by):
    if taken_by == "open directory":
        first_choice.mkdir()
        first_choice.chmod(0o777)
    elif taken_by == "link":
        first_choice.symlink_to(tmp_path)
    elif taken_by == "file":
        first_choice.touch(mode=0o600)
    elif os.geteuid() == 0:
        first_choice.mkdir(mode=0o700)
        os.chown(first_choice, 54321, 54321)
    else:
        pytest.skip("needs root")
    assert sockets.get_socket_directory(LONG).parent == tmp_path / f"wikisense-{os.geteuid()}-1"
