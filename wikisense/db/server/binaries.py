"""Find PostgreSQL's programs on this machine, or else install them."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from wikisense.db.schema import OLDEST_MAJOR
from wikisense.db.server import account
from wikisense.errors import MissingDependencyError
from wikisense.runtime import conda, config
from wikisense.runtime.progress import log

MAJOR_TO_INSTALL = 18
# Compiled into `postgres` only in a build without ICU. pg_config is often not installed.
_NO_ICU_MESSAGE = b"ICU is not supported in this build"

# Relative to /. Debian, Red Hat, Homebrew and Postgres.app keep the server off PATH.
SEARCH_PATTERNS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "usr/local/pgsql/bin",
)

# Root's server runs under another account, which cannot enter root's cache directory.
ROOT_CACHE = Path("/var/cache/wikisense")


def find_binaries(major: int | None = None) -> Path:
    """Return a directory of server programs, for an existing server of `major` or a new server.

    A new server needs a build with ICU. An existing one prefers it, but opens without.
    """
    without_icu = None
    for directory in _iter_directories("initdb"):
        version = get_major_version(directory)
        if version is not None and (version == major if major else version >= OLDEST_MAJOR):
            if _NO_ICU_MESSAGE not in (directory / "postgres").read_bytes():
                return directory
            without_icu = without_icu or directory
    if major and without_icu:
        return without_icu
    major = major or MAJOR_TO_INSTALL
    return _install_from_conda_forge(
        major,
        f"Install PostgreSQL {major}'s server with your package manager, "
        "or set WIKISENSE_DATABASE_URL to an existing server.",
    )


def find_client(name: str, major: int) -> Path:
    """Return a program such as pg_dump, of that major version.

    An older pg_dump refuses the server, and what a newer one writes cannot be restored to it.
    """
    for directory in _iter_directories(name):
        if _read_version(directory / name) == major:
            return directory / name
    fix = f"Install PostgreSQL {major}'s client with your package manager, for {name}."
    return _install_from_conda_forge(major, fix) / name


def get_major_version(directory: Path) -> int | None:
    """Return the version of the server in `directory`, or None if it cannot be run."""
    if not (directory / "initdb").exists():
        return None
    return _read_version(directory / "postgres", **account.get_process_options())


def _read_version(program: Path, **options: Any) -> int | None:
    try:
        result = subprocess.run([program, "--version"], capture_output=True, **options)
    except OSError:
        return None
    version = re.search(rb"\(PostgreSQL\) (\d+)", result.stdout)
    return int(version[1]) if version else None


def _iter_directories(name: str) -> Iterator[Path]:
    """Yield the directories that may hold a program. Links on PATH are resolved."""
    for entry in os.get_exec_path():
        if program := shutil.which(name, path=entry):
            yield Path(program).resolve().parent
    for pattern in SEARCH_PATTERNS:
        yield from sorted(Path("/").glob(pattern), reverse=True)


def _install_from_conda_forge(major: int, fix: str) -> Path:
    cache = ROOT_CACHE if account.is_root() else config.get_cache_directory()
    prefix = cache / f"postgresql-{major}"
    complete = prefix / ".complete"
    with account.use_readable_umask():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "install.lock"):
            if not complete.exists():
                log.info("Installing PostgreSQL %s from conda-forge in %s", major, prefix)
                shutil.rmtree(prefix, ignore_errors=True)
                try:
                    conda.install(f"postgresql {major}.*", prefix, cache=cache / "conda")
                except conda.CondaError as error:
                    raise MissingDependencyError(f"{error}\n{fix}") from error
                complete.touch()
    if get_major_version(prefix / "bin") != major:
        raise MissingDependencyError(
            f"The PostgreSQL in {prefix} does not run. Delete that directory. {fix}"
        )
    return prefix / "bin"
