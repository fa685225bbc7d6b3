"""The account that the managed server runs under. PostgreSQL refuses to run as root."""

import os
import pwd
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from wikisense.errors import DatabaseUnavailableError
from wikisense.runtime.progress import log

NAME = "wikisense-db"
USERADD = "/usr/sbin/useradd"


def is_root() -> bool:
    return os.geteuid() == 0


@cache
def _ensure_account() -> pwd.struct_passwd:
    """Return the account that replaces root, creating it if necessary."""
    # Never a shared account such as nobody: any process under it could read the data.
    with suppress(KeyError):
        return pwd.getpwnam(NAME)
    options = ["--system", "--user-group", "--home-dir=/nonexistent", "--shell=/bin/false"]
    with suppress(FileNotFoundError):
        subprocess.run([USERADD, *options, NAME], capture_output=True)
    try:
        created = pwd.getpwnam(NAME)
    except KeyError:
        raise DatabaseUnavailableError(
            f"PostgreSQL does not run as root, and the account {NAME} cannot be created. Create "
            f"it (`adduser --system {NAME}`), run wikisense as another user, or set "
            "WIKISENSE_DATABASE_URL to an existing server."
        ) from None
    log.info("Created the system account %s, as PostgreSQL does not run as root.", NAME)
    return created


def get_process_options() -> dict[str, Any]:
    """Return the options of `subprocess` for running a server program."""
    # The user's PG* variables would redirect the server, and may hold secrets.
    inherited_names = ("PATH", "TZ", "LD_LIBRARY_PATH")
    env = {name: os.environ[name] for name in inherited_names if name in os.environ}
    options: dict[str, Any] = {"cwd": "/", "env": env | {"LC_ALL": "C"}}
    if is_root():
        options |= {
            "user": _ensure_account().pw_uid,
            "group": _ensure_account().pw_gid,
            "extra_groups": [],
        }
    return options


@contextmanager
def grant_directory(directory: Path) -> Iterator[tuple[str, list[int]]]:
    """Make the server own `directory`. Yield its path for the server, and descriptors to pass."""
    directory.chmod(0o700)
    if is_root() and directory.stat().st_uid != _ensure_account().pw_uid:
        # The directory itself is last, so that an interrupted change is repeated.
        for path in [*directory.rglob("*"), directory.resolve()]:
            os.lchown(path, _ensure_account().pw_uid, _ensure_account().pw_gid)
    if not (is_root() and Path("/proc/self/fd").is_dir()):
        yield str(directory), []
        return
    # A descriptor bypasses parent directories that the account cannot enter, such as /root.
    descriptor = os.open(directory, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield f"/proc/self/fd/{descriptor}", [descriptor]
    finally:
        os.close(descriptor)


@contextmanager
def use_readable_umask() -> Iterator[None]:
    """Create files that the server's account can read, whatever the user's umask."""
    previous = os.umask(0o022)
    try:
        yield
    finally:
        os.umask(previous)
