"""Transfer files: resume each, verify its checksum, and only then rename it."""

import hashlib
import re
from multiprocessing.pool import ThreadPool
from pathlib import Path

import httpx

from wikisense.errors import WikisenseError
from wikisense.etl.download.directory import DumpDirectory, get_file_size
from wikisense.etl.download.dump import RemoteFile
from wikisense.etl.download.mirror import MAX_CONNECTIONS, RESUME_HINT, Mirror, TransientError
from wikisense.runtime.files import rename_atomically
from wikisense.runtime.progress import Advance, log, show_progress


def fetch_files(
    mirror: Mirror, directory: DumpDirectory, files: list[RemoteFile], title: str
) -> None:
    """Fetch files concurrently. The first failure cancels the others, which keep their bytes."""
    total = sum(map(directory.count_missing_bytes, files))
    # Unlike an executor's, these threads are daemons: Ctrl-C never waits for a stalled server.
    with show_progress(title, total, in_bytes=True) as advance, ThreadPool(MAX_CONNECTIONS) as pool:
        transfers = [Transfer(mirror, directory, file, advance) for file in files]
        try:
            list(pool.imap_unordered(Transfer.run, transfers))
        except BaseException as error:
            mirror.cancelled.set()
            if isinstance(error, Exception):
                pool.close()
                pool.join()
            raise


class Transfer:
    def __init__(
        self, mirror: Mirror, directory: DumpDirectory, file: RemoteFile, advance: Advance
    ) -> None:
        self.mirror = mirror
        self.directory = directory
        self.file = file
        self.partial_path = directory.get_partial_path(file)
        self._advance = advance
        self._reported_bytes = file.size - directory.count_missing_bytes(file)
        self._max_size = 0
        self._may_resume = True

    def run(self) -> None:
        self.mirror.check_cancelled()
        final_path = self.directory.get_final_path(self.file)
        if final_path.exists() and not self._is_intact(final_path):
            log.warning("%s is corrupt; fetching it again.", final_path)
            final_path.unlink()
        if not final_path.exists():
            self._fetch_verified()
            self.mirror.check_cancelled()
            rename_atomically(self.partial_path, final_path)
        self.partial_path.unlink(missing_ok=True)
        self.directory.mark_verified(self.file)

    def _fetch_verified(self) -> None:
        # Two attempts, because the corrupt bytes may be those of a previous run.
        for _ in range(2):
            self._max_size = get_file_size(self.partial_path)
            while get_file_size(self.partial_path) < self.file.size:
                self.mirror.retry(self.file.path, self._fetch_more)
            if self._is_intact(self.partial_path):
                return
            self.mirror.check_cancelled()
            log.warning("%s has the wrong checksum; discarding it.", self.file.name)
            self.partial_path.unlink()
        raise WikisenseError(
            f"{self.mirror.url.join(self.file.path)} twice failed its {self.file.algorithm} "
            f"checksum, so the server's copy is probably corrupt.\n{RESUME_HINT}"
        )

    def _fetch_more(self) -> None:
        """Fail only if the file did not grow, so a transfer survives any number of disconnects."""
        try:
            self._receive()
            if get_file_size(self.partial_path) < self.file.size:
                raise TransientError("the response ended early")
        except TransientError:
            if get_file_size(self.partial_path) <= self._max_size:
                raise
        self._max_size = get_file_size(self.partial_path)

    def _receive(self) -> None:
        offset = get_file_size(self.partial_path) if self._may_resume else 0
        with self.mirror.send_request("GET", self.file.path, offset=offset) as response:
            position = self._get_start_offset(response, offset)
            self._may_resume = True
            with self.partial_path.open("ab" if position else "wb") as stream:
                for chunk in response.iter_raw():
                    self.mirror.check_cancelled()
                    position += len(chunk)
                    if position > self.file.size:
                        raise self._build_size_error(f"over {self.file.size}")
                    stream.write(chunk)
                    stream.flush()
                    self._advance(position - self._reported_bytes)
                    self._reported_bytes = position

    def _get_start_offset(self, response: httpx.Response, offset: int) -> int:
        """Return the file offset at which a response starts, and check the file's size."""
        if response.status_code == 200:
            start, total = 0, response.headers.get("Content-Length")
        elif response.status_code == 206 and (
            content_range := re.fullmatch(
                rf"bytes {offset}-[0-9]+/(?:([0-9]+)|\*)", response.headers.get("Content-Range", "")
            )
        ):
            start, total = offset, content_range[1]
        else:
            self._may_resume = False
            raise TransientError(f"the server cannot resume (HTTP {response.status_code})")
        # Checked before any write: a login page or a half-copied file must not replace our bytes.
        if total and total != str(self.file.size):
            raise self._build_size_error(total)
        return start

    def _build_size_error(self, size: str) -> WikisenseError:
        return WikisenseError(
            f"{self.mirror.url.join(self.file.path)} has {size} bytes, but should have "
            f"{self.file.size}.\n{RESUME_HINT}"
        )

    def _is_intact(self, path: Path) -> bool:
        if get_file_size(path) != self.file.size:
            return False
        digest = hashlib.new(self.file.algorithm, usedforsecurity=False)
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, lambda: digest).hexdigest() == self.file.checksum
