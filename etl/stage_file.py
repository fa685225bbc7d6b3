"""Stage one file, from its last checkpoint to the point where it can be made visible."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

from wikisense.db.database import Connection, Database
from wikisense.errors import DataChangedError, InvalidArgumentError
from wikisense.etl.dumps import sql_dump, xml_dump
from wikisense.etl.dumps.compression import CorruptDumpError, TruncatedDumpError, read_blocks
from wikisense.etl.dumps.identify import SITEINFO, XML, Dump
from wikisense.etl.file_settings import FileSettings
from wikisense.etl.rows.dispatch import load_chunks
from wikisense.etl.rows.tasks import Chunk, Job
from wikisense.etl.store import files, finishing, staging
from wikisense.etl.store.files import FileRecord
from wikisense.etl.store.overlap import find_overlap
from wikisense.runtime.executors import Executor
from wikisense.runtime.progress import log, show_progress

# Large enough that commits cost little, small enough that workers finish together.
CHUNK_BYTES = 2 << 20
# A row of SQL is much shorter than a page, and takes more memory for its size.
SQL_CHUNK_BYTES = 1 << 20
WORKERS_PER_BZIP2_THREAD = 8
# A file fails if both limits on its unparsable main-namespace pages are exceeded.
MAX_UNPARSED_FRACTION = 0.01
MAX_UNPARSED_PAGES = 3


@dataclass(frozen=True)
class Stager:
    """The state that the files of one load share. `connection` holds the locks on their wikis."""

    db: Database
    connection: Connection
    executor: Executor
    allow_partial: bool
    replace: bool

    def stage(
        self,
        dump: Dump,
        lang: str,
        content_hash: str,
        settings: FileSettings,
        siblings: Sequence[FileRecord],
    ) -> FileRecord:
        """Stage a file that will be visible with `siblings`, and so may share no page with them."""
        stat_signature = files.get_stat_signature(dump.path)
        chunk_bytes = CHUNK_BYTES if dump.kind == XML else SQL_CHUNK_BYTES
        file = staging.begin_file(
            self.connection,
            dump.path,
            lang=lang,
            kind=dump.kind,
            content_hash=content_hash,
            config_hash=settings.compute_config_hash(chunk_bytes),
            settings=settings.recorded,
            keep=siblings,
        )
        if dump.kind == SITEINFO:
            return file
        other_ids = [sibling.file_id for sibling in siblings if sibling.kind == dump.kind]
        job = Job(self.db, file.file_id, dump.kind, settings.site, dump.sql_columns)
        corruption = self._write_chunks(dump, file, job, chunk_bytes, other_ids)
        if (
            files.get_stat_signature(dump.path) != stat_signature
            and files.hash_file(dump.path, []) != content_hash
        ):
            files.remove_file(self.connection, file)
            raise DataChangedError(
                f"Cannot load {dump.path}: it changed while it was being read. "
                "Wait until it is complete, then run the command again."
            )
        if corruption and not self.allow_partial:
            if self._bzip2_threads > 1 and not isinstance(corruption, TruncatedDumpError):
                # Chunks read past the corruption must not be resumed with `allow_partial`.
                files.remove_file(self.connection, file)
            raise InvalidArgumentError(
                f"Cannot load {dump.path}: {corruption}. The file is cut off or corrupt, and "
                "none of it was loaded. Download it again, or pass `allow_partial=True` to load "
                "its valid content."
            )
        corruption = corruption or self._check_unparsed_pages(dump, file)
        if dump.kind == "langlinks":
            finishing.normalize_link_languages(self.connection, file)
        finishing.build_indexes(self.connection, self.db, file, self.executor.count)
        self._reject_overlap(dump, file, other_ids)
        if dump.kind == XML:
            finishing.drop_repeated_pages(self.connection, file)
        finishing.record_counts(self.connection, file, str(corruption) if corruption else None)
        return file

    @property
    def _bzip2_threads(self) -> int:
        # Only the serial decoder is sure to stop exactly at the corruption.
        return (
            1 if self.allow_partial else math.ceil(self.executor.count / WORKERS_PER_BZIP2_THREAD)
        )

    def _write_chunks(
        self, dump: Dump, file: FileRecord, job: Job, chunk_bytes: int, other_ids: Sequence[int]
    ) -> CorruptDumpError | str | None:
        """Commit the chunks that have no checkpoint. Return the file's corruption, if any."""
        committed = staging.read_checkpoints(self.connection, file)
        if committed:
            log.info(
                "%s: resuming from its checkpoint, with %d chunks done.", file.name, len(committed)
            )
        split_chunks = xml_dump.split_chunks if dump.kind == XML else sql_dump.split_chunks
        stream_corruption: CorruptDumpError | None = None
        with (
            show_progress(file.name, dump.path.stat().st_size, in_bytes=True) as advance,
            closing(read_blocks(dump.path, threads=self._bzip2_threads, advance=advance)) as blocks,
        ):

            def iter_pending_chunks() -> Iterator[Chunk]:
                nonlocal stream_corruption
                try:
                    for number, content in enumerate(split_chunks(blocks, chunk_bytes)):
                        if number not in committed:
                            yield Chunk(job, number, content)
                except CorruptDumpError as corruption:
                    stream_corruption = corruption

            with closing(load_chunks(self.executor, iter_pending_chunks())) as results:
                for count, chunk_corruption in enumerate(results):
                    if chunk_corruption and not self.allow_partial:
                        return stream_corruption or chunk_corruption
                    if count == 0:
                        # Most overlaps are in the first chunk, so fail before parsing the rest.
                        self._reject_overlap(dump, file, other_ids)
        corruptions = staging.read_checkpoints(self.connection, file).values()
        return stream_corruption or next(filter(None, corruptions), None)

    def _check_unparsed_pages(self, dump: Dump, file: FileRecord) -> str | None:
        """Fail if too many pages were skipped. With `allow_partial`, describe the loss instead."""
        counts = finishing.sum_chunk_counts(self.connection, file)
        unparsed, total = counts["unparsed_pages"], counts["main_namespace_pages"]
        if unparsed <= max(MAX_UNPARSED_PAGES, MAX_UNPARSED_FRACTION * total):
            return None
        loss = (
            f"{unparsed:,} of its {total:,} pages could not be parsed, which is over "
            f"{MAX_UNPARSED_FRACTION:.0%}"
        )
        if self.allow_partial:
            return loss
        title, reason = finishing.get_skipped_page(self.connection, file)
        # The cause may be the machine's, such as memory, so a retry must parse the pages again.
        files.remove_file(self.connection, file)
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: {loss}. For example {title!r}: {reason}. None of it was "
            "loaded. Pass `allow_partial=True` to load the other pages."
        )

    def _reject_overlap(self, dump: Dump, file: FileRecord, other_ids: Sequence[int]) -> None:
        page = find_overlap(self.connection, file, other_ids)
        if page is None:
            return
        self.executor.stop()
        files.remove_file(self.connection, file)
        fix = "Give the files of one dump, in one form: its parts or the whole."
        if not self.replace:
            fix += " To replace the wiki, give all files of the new dump and pass `replace=True`."
        raise InvalidArgumentError(
            f"Cannot load {dump.path}: the wiki {file.lang} already has {page}. {fix}"
        )
