"""A dump's directory on disk, and its manifest of the selected and verified files."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError
lazy from filelock import FileLock, Timeout
lazy from rich.filesize import decimal

from wikisense.errors import WikisenseError
from wikisense.etl.download.dump import RemoteDump, RemoteFile
from wikisense.etl.dumps.parts import MANIFEST_NAME, PARTIAL_SUFFIX
from wikisense.runtime.files import rename_atomically
from wikisense.runtime.progress import log


class DownloadManifest(BaseModel):
    model_config = ConfigDict(serialize_by_alias=True)

    dump: RemoteDump
    sequence_number: int = Field(default=0, alias="turn")
    """The highest among a wiki's directories marks the most recently requested dump."""
    finished: bool = False
    verified: dict[str, tuple[str, int, int]] = {}
    """By file name: its checksum, size and modification time when it was verified."""


class DumpDirectory:
    def __init__(self, path: Path, manifest: DownloadManifest) -> None:
        self.path = path
        self.manifest = manifest
        self._save_lock = threading.RLock()

    def get_final_path(self, file: RemoteFile) -> Path:
        return self.path / file.name

    def get_partial_path(self, file: RemoteFile) -> Path:
        return self.path / f"{file.name}{PARTIAL_SUFFIX}"

    def is_verified(self, file: RemoteFile) -> bool:
        """Return whether the file was verified and has not been modified since."""
        path = self.get_final_path(file)
        signature = self.manifest.verified.get(file.name)
        return path.is_file() and signature == _get_signature(file, path)

    def has_files(self, parts: int | None) -> bool:
        """Return whether the first `parts` parts, and the tables that they need, are verified."""
        dump = self.manifest.dump
        if dump.is_partial(parts) and dump.title_tables is None:
            return False
        return all(map(self.is_verified, dump.select_files(parts)))

    def mark_verified(self, file: RemoteFile) -> None:
        with self._save_lock:
            self.manifest.verified[file.name] = _get_signature(file, self.get_final_path(file))
            self.save_manifest()

    def save_manifest(self) -> None:
        with self._save_lock:
            self.path.mkdir(parents=True, exist_ok=True)
            temporary_path = self.path / f"{MANIFEST_NAME}{PARTIAL_SUFFIX}"
            temporary_path.write_text(self.manifest.model_dump_json(), encoding="utf-8")
            rename_atomically(temporary_path, self.path / MANIFEST_NAME)

    def count_missing_bytes(self, file: RemoteFile) -> int:
        paths = self.get_final_path(file), self.get_partial_path(file)
        return max(0, file.size - max(map(get_file_size, paths)))

    def check_free_space(self, required_bytes: int) -> None:
        existing = next(path for path in (self.path, *self.path.parents) if path.exists())
        free_bytes = shutil.disk_usage(existing).free
        if required_bytes > free_bytes:
            raise WikisenseError(
                f"The download needs {decimal(required_bytes)} more in {self.path}, but only "
                f"{decimal(free_bytes)} is free.\n"
                "Free disk space, choose another `folder`, or download less with `parts`."
            )


def read_manifest(directory: Path) -> DownloadManifest | None:
    """Return the manifest of a dump's directory, or None if it is corrupt."""
    path = directory / MANIFEST_NAME
    try:
        return DownloadManifest.model_validate_json(path.read_bytes())
    except ValidationError:
        log.warning("Ignoring %s, which is corrupt.", path)
        return None


def list_dump_directories(wiki_directory: Path) -> list[DumpDirectory]:
    """Return a wiki's previous downloads, the most recently requested first."""
    directories = [
        DumpDirectory(path.parent, manifest)
        for path in wiki_directory.glob(f"*/{MANIFEST_NAME}")
        if (manifest := read_manifest(path.parent))
    ]
    return sorted(directories, key=lambda directory: -directory.manifest.sequence_number)


@contextmanager
def lock_downloads(root: Path) -> Iterator[None]:
    """Serialize the downloads of all wikis, which together would exceed the connection limit."""
    root.mkdir(parents=True, exist_ok=True)
    lock = FileLock(root / ".download.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info("Waiting for another download into %s to finish.", root)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def get_file_size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _get_signature(file: RemoteFile, path: Path) -> tuple[str, int, int]:
    status = path.stat()
    return file.checksum, status.st_size, status.st_mtime_ns
