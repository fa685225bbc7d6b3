"""`raw.files`: which files are loaded, and which are staged."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import xxhash
from psycopg.rows import class_row

from wikisense.db.database import Connection
from wikisense.db.locks import acquire_advisory_lock
from wikisense.etl.store.tables import TABLES_OF_KIND, execute, get_leaf_table
from wikisense.runtime.progress import show_progress
from wikisense.runtime.text import sanitize_text


@dataclass(frozen=True)
class FileRecord:
    """A row of `raw.files`. `version` is None until the file is visible."""

    file_id: int
    lang: str
    name: str
    kind: str
    version: int | None
    content_hash: str
    stat_signature: str
    config_hash: str
    settings: dict[str, Any]
    corruption: str | None

    @property
    def dump_parts(self) -> list[str]:
        """The names of all parts of the file's dump that were known when it was loaded."""
        return list(self.settings.get("dump_parts", ()))


def lock_wiki(connection: Connection, lang: str) -> None:
    """Wait for other loads of a wiki, and exclude them until the connection is released."""
    acquire_advisory_lock(
        connection,
        f"load {lang}",
        scope="session",
        wait_message=f"Waiting for another command that is changing the wiki {lang}.",
    )


def list_wiki_codes(connection: Connection) -> list[str]:
    """Return the codes of the wikis that have a visible or staged file."""
    return [lang for (lang,) in connection.execute("select distinct lang from raw.files")]


def list_files(connection: Connection, lang: str) -> list[FileRecord]:
    """Return a wiki's files, in the order in which they became visible; staged ones last."""
    cursor = connection.cursor(row_factory=class_row(FileRecord))
    return cursor.execute(
        """
        select file_id, lang, name, kind, version, content_hash, settings,
            stamp as stat_signature, recipe as config_hash, damage as corruption
        from raw.files where lang = %s order by version, file_id
        """,
        [lang],
    ).fetchall()


def list_visible_files(connection: Connection, lang: str) -> list[FileRecord]:
    return [file for file in list_files(connection, lang) if file.version is not None]


def get_stored_name(path: Path) -> str:
    """Return a file's name as `raw.files` stores it: the name may not be valid UTF-8."""
    return sanitize_text(path.name, "?")


def get_stat_signature(path: Path) -> str:
    """Return a value that changes whenever a file is modified or replaced."""
    status = path.stat()
    return f"{status.st_ino}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def hash_file(path: Path, stored: Iterable[FileRecord]) -> str:
    """Return the hash of a file's bytes. A file unmodified since its last load is not read."""
    stat_signature = get_stat_signature(path)
    for file in stored:
        if (file.name, file.stat_signature) == (get_stored_name(path), stat_signature):
            return file.content_hash
    digest = xxhash.xxh3_128()
    with (
        path.open("rb") as content,
        show_progress(f"Checking {path.name}", path.stat().st_size, in_bytes=True) as advance,
    ):
        while block := content.read(1 << 20):
            digest.update(block)
            advance(len(block))
    return digest.hexdigest()


def update_stat_signature(connection: Connection, file: FileRecord, path: Path) -> None:
    """Store the signature of a copied or touched file, so that the next load need not hash it."""
    if file.name == get_stored_name(path) and file.stat_signature != (
        stat_signature := get_stat_signature(path)
    ):
        connection.execute(
            "update raw.files set stamp = %s where file_id = %s", [stat_signature, file.file_id]
        )


def remove_file(connection: Connection, file: FileRecord) -> None:
    """Delete a file's rows, its checkpoints and its record."""
    with connection.transaction():
        for table in TABLES_OF_KIND[file.kind]:
            execute(
                connection, "drop table if exists {leaf}", leaf=get_leaf_table(table, file.file_id)
            )
        connection.execute("delete from raw.files where file_id = %s", [file.file_id])
