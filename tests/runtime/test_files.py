import stat
import subprocess
import sys

import pytest

from wikisense.errors import InvalidArgumentError
from wikisense.runtime import files
from wikisense.runtime.files import open_atomic

KILLED_WRITER = """
import os, signal, sys
from pathlib import Path
from wikisense.runtime import files

files._DESCRIPTORS = Path(sys.argv[2])
with files.open_atomic(Path(sys.argv[1]), replace=False) as file:
    file.write(b"x" * 100_000)
    os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture(params=["unnamed", "named"])
def temporary_file_kind(request, monkeypatch, tmp_path):
    if request.param == "named":
        monkeypatch.setattr(files, "_DESCRIPTORS", tmp_path / "absent")
    elif sys.platform != "linux":
        pytest.skip("needs O_TMPFILE")
    return request.param


def write_file(path, content, **options):
    with open_atomic(path, **options) as file:
        file.write(content)


def test_a_killed_writer_leaves_no_file_behind(temporary_file_kind, tmp_path):
    path = tmp_path / "export"
    subprocess.run([sys.executable, "-c", KILLED_WRITER, path, files._DESCRIPTORS])
    assert len(list(tmp_path.iterdir())) == (temporary_file_kind == "named")
    write_file(path, b"complete", replace=False)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"complete"]


def test_concurrent_writers_do_not_remove_each_others_files(temporary_file_kind, tmp_path):
    with open_atomic(tmp_path / "outer", replace=False) as file:
        file.write(b"outer")
        write_file(tmp_path / "inner", b"inner", replace=False)
    assert sorted(path.read_bytes() for path in tmp_path.iterdir()) == [b"inner", b"outer"]


def test_a_file_that_appears_meanwhile_is_not_overwritten(temporary_file_kind, tmp_path):
    path = tmp_path / "export"
    with pytest.raises(InvalidArgumentError, match="exists"), open_atomic(path, replace=False):
        path.write_bytes(b"other")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"other"]


def test_a_replaced_private_file_stays_private(temporary_file_kind, tmp_path):
    path = tmp_path / "export"
    path.touch(mode=0o600)
    write_file(path, b"new", replace=True)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
