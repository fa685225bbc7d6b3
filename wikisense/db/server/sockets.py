"""Give a Unix socket a path that clients can use, wherever its directory is."""

import hashlib
import itertools
import os
import stat
from contextlib import suppress
from pathlib import Path

# A socket's whole path takes at most 107 bytes on Linux, and 103 on macOS.
MAX_DIRECTORY_BYTES = 103 - len("/.s.PGSQL.5432")
# Not TMPDIR, which may itself be long, and which differs between a terminal and a cron job.
LINK_ROOT = Path("/tmp")


def get_socket_directory(directory: Path) -> Path:
    """Return `directory`, or a short link to it if libpq cannot use its name."""
    name = os.fsencode(directory)
    # libpq reads a comma as a list of hosts.
    if len(name) <= MAX_DIRECTORY_BYTES and name.isascii() and b"," not in name:
        return directory
    link = _ensure_private_directory() / hashlib.sha256(name).hexdigest()[:16]
    with suppress(FileExistsError):
        link.symlink_to(directory)
    return link


def _ensure_private_directory() -> Path:
    """Return the first of this user's directory names that no other user has taken."""
    attempts = itertools.count()
    while True:
        directory = LINK_ROOT / f"wikisense-{os.geteuid()}-{next(attempts)}"
        with suppress(FileExistsError):
            directory.mkdir(mode=0o700)
        status = directory.lstat()
        is_private_directory = stat.S_ISDIR(status.st_mode) and not status.st_mode & 0o077
        if is_private_directory and status.st_uid == os.geteuid():
            return directory
