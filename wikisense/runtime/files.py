"""Read and write users' files, and translate each failure into an error that names the file."""

import codecs
import fcntl
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wikisense.errors import InvalidArgumentError, NotFoundError, WikisenseError

_TEMPORARY_NAME = ".wikisense-{}.part"
_DESCRIPTORS = Path("/proc/self/fd")


@contextmanager
def translate_read_errors(name: Path | str, encoding: str = "utf-8") -> Iterator[None]:
    """Translate a failure to read or decode the file `name`."""
    try:
        "".encode(encoding)  # Unlike codecs.lookup, this rejects binary codecs such as base64.
    except LookupError, ValueError:
        raise InvalidArgumentError(
            f"Unknown encoding {encoding!r}. Set `encoding` to a name such as utf-8 or cp1252."
        ) from None
    try:
        yield
    except OSError as error:
        error_type = NotFoundError if isinstance(error, FileNotFoundError) else InvalidArgumentError
        raise error_type(f"Cannot read {name}: {error.strerror or error}.") from None
    except UnicodeError:
        raise InvalidArgumentError(
            f"{name} is not {encoding} text. If it is compressed, decompress it. "
            "Otherwise set `encoding` to its encoding, such as cp1252 or utf-16."
        ) from None


def read_lines(path: Path, encoding: str, *, newline: str | None = None) -> Iterator[str]:
    """Yield a file's lines, without a UTF-8 byte-order mark."""
    with translate_read_errors(path, encoding):
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        with path.open(encoding=codec, newline=newline) as file:
            yield from file


def rename_atomically(temporary_path: Path, path: Path) -> None:
    """Rename a file after fsync, so that a power failure cannot leave it truncated."""
    with temporary_path.open("r+b") as file:
        os.fsync(file.fileno())
    temporary_path.replace(path)


@contextmanager
def open_atomic(path: Path, *, replace: bool, mode: int = 0o666) -> Iterator[BinaryIO]:
    """Yield a temporary file that is renamed to `path` if the block succeeds.

    Its permissions are `mode`, limited by the umask and by those of a file that it replaces.
    """

    def check_destination() -> None:
        if path.exists() and not path.is_file():
            raise InvalidArgumentError(f"{path} is not a regular file. Choose another name.")
        if path.exists() and not replace:
            raise InvalidArgumentError(
                f"{path} exists. Choose another name, or pass `replace=True`."
            )

    temporary_path = path.parent / _TEMPORARY_NAME.format(secrets.token_hex(4))
    try:
        check_destination()
        _remove_orphans(path.parent)
        if path.exists():
            mode &= stat.S_IMODE(path.stat().st_mode)
        descriptor = _create_temporary_file(temporary_path, mode)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            with open(descriptor, "wb", closefd=False) as file:
                yield file
            os.fsync(descriptor)
            check_destination()  # Again: a file may have appeared during a long export.
            if not temporary_path.exists():
                os.link(_DESCRIPTORS / str(descriptor), temporary_path, follow_symlinks=True)
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)
            os.close(descriptor)
    except OSError as error:
        raise WikisenseError(f"Cannot write {path}: {error.strerror or error}.") from None


def _create_temporary_file(path: Path, mode: int) -> int:
    """Where the file system allows it, create the file unnamed, so that a kill leaves nothing."""
    if _DESCRIPTORS.is_dir():
        with suppress(OSError):
            return os.open(path.parent, os.O_TMPFILE | os.O_WRONLY, mode)
    return os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, mode)


def _remove_orphans(directory: Path) -> None:
    """Delete the temporary files of killed writers. A live writer holds a lock on its file."""
    for path in directory.glob(_TEMPORARY_NAME.format("[0-9a-f]" * 8)):
        with suppress(OSError), path.open("r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            path.unlink()
