import os
import tempfile
from pathlib import Path

import pytest

from wikisense.db.server import binaries
from wikisense.errors import WikisenseError
from wikisense.runtime import conda


@pytest.fixture
def install(monkeypatch):
    """Return a function that puts programs of a version on an otherwise empty PATH."""
    # Not tmp_path, which the server's account could not enter.
    with tempfile.TemporaryDirectory() as name:
        root = Path(name).resolve()
        root.chmod(0o755)
        monkeypatch.setenv("PATH", name)
        monkeypatch.setattr(binaries, "SEARCH_PATTERNS", (f"{root.relative_to('/')}/usual-*",))
        monkeypatch.setattr(binaries, "ROOT_CACHE", root / "cache")
        monkeypatch.setattr(binaries.config, "get_cache_directory", lambda: root / "cache")
        monkeypatch.setattr(conda, "CHANNEL", (root / "no-channel").as_uri())

        def add(major, *, on_path=True, programs=("initdb", "postgres")):
            directory = root / f"{'path' if on_path else 'usual'}-{major}"
            directory.mkdir()
            for program in programs:
                (directory / program).write_text(
                    f"#!/bin/sh\necho 'postgres (PostgreSQL) {major}.2'"
                )
            for path in (directory, *directory.iterdir()):
                path.chmod(0o755)
            if on_path:
                monkeypatch.setenv("PATH", str(directory), prepend=os.pathsep)
            return directory

        yield add


def test_a_new_server_takes_path_then_the_newest_of_the_search_patterns(install):
    install(12)
    install(15, on_path=False)
    newest = install(16, on_path=False)
    assert binaries.find_binaries() == newest
    on_path = install(14)
    assert binaries.find_binaries() == on_path


def test_a_data_directory_keeps_its_major_version(install, new_server, tmp_path):
    original = install(15, on_path=False)
    install(18)
    server = new_server(tmp_path)
    server.data.mkdir()
    (server.data / "PG_VERSION").write_text("15\n")
    assert server.find_binaries() == original


def test_programs_that_do_not_run_are_skipped(install):
    working = install(15)
    (install(16) / "postgres").chmod(0o644)
    assert binaries.find_binaries() == working


def test_only_an_existing_server_uses_a_build_without_icu(install):
    without_icu = install(15)
    with (without_icu / "postgres").open("a") as file:
        file.write("\n# ICU is not supported in this build")
    assert binaries.find_binaries(15) == without_icu
    with pytest.raises(WikisenseError, match=r"postgresql 18\.\*"):
        binaries.find_binaries()
    with_icu = install(15, on_path=False)
    assert binaries.find_binaries() == binaries.find_binaries(15) == with_icu


def test_a_version_that_is_unavailable_is_an_error(install):
    install(18)
    with pytest.raises(WikisenseError, match=r"(?s)postgresql 15\.\*.*Install PostgreSQL 15"):
        binaries.find_binaries(15)


def test_a_client_has_the_servers_version_and_needs_no_server_beside_it(install):
    install(17, programs=["pg_dump"])
    install(14, on_path=False, programs=["pg_dump"])
    same = install(15, on_path=False, programs=["pg_dump"])
    assert binaries.find_client("pg_dump", 15) == same / "pg_dump"
    with pytest.raises(WikisenseError, match="Install PostgreSQL 16's client"):
        binaries.find_client("pg_dump", 16)
