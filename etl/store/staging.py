"""Fill a file's leaf tables, which no query of `raw` sees yet, chunk by chunk."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from psycopg.types.json import Jsonb

from wikisense.db.bulk import copy_binary, get_column_types
from wikisense.db.database import Connection, Database
from wikisense.etl.store import files
from wikisense.etl.store.files import FileRecord
from wikisense.etl.store.tables import TABLES_OF_KIND, execute, get_leaf_table, get_parent_table

type Row = Sequence[object]


@dataclass
class ChunkRows:
    """What a chunk adds: rows by table, in column order after `lang` and `file_id`."""

    tables: Mapping[str, list[Row]]
    counts: dict[str, int] = field(default_factory=dict)
    corruption: str | None = None


def begin_file(
    connection: Connection,
    path: Path,
    *,
    lang: str,
    kind: str,
    content_hash: str,
    config_hash: str,
    settings: Mapping[str, Any],
    keep: Sequence[FileRecord],
) -> FileRecord:
    """Return the staged file to resume, or else a new and empty one.

    `config_hash` covers everything that determines a chunk's rows besides the file's bytes. A
    staged file with other bytes or another `config_hash` is discarded, unless it is in `keep`.
    """
    for file in files.list_files(connection, lang):
        if file.version is None and all(file.file_id != other.file_id for other in keep):
            if (file.content_hash, file.config_hash) == (content_hash, config_hash) and _can_resume(
                connection, file
            ):
                return file
            if file.content_hash == content_hash or file.name == files.get_stored_name(path):
                files.remove_file(connection, file)
    with connection.transaction():
        [(file_id,)] = connection.execute(
            """
            insert into raw.files (lang, name, kind, size, content_hash, stamp, recipe, settings)
            values (%s, %s, %s, %s, %s, %s, %s, %s) returning file_id
            """,
            [
                lang,
                files.get_stored_name(path),
                kind,
                path.stat().st_size,
                content_hash,
                files.get_stat_signature(path),
                config_hash,
                Jsonb(settings),
            ],
        )
        for table in TABLES_OF_KIND[kind]:
            # The check lets the leaf be attached without a scan, and no vacuum may delay that.
            # Rows that fit a page are not worth compressing.
            execute(
                connection,
                """
                create table {leaf} (like {parent}, check (lang = {lang} and file_id = {file_id}))
                with (autovacuum_enabled = false, toast_tuple_target = 8160);
                alter table {leaf}
                    alter lang set default {lang}, alter file_id set default {file_id}
                """,
                leaf=get_leaf_table(table, file_id),
                parent=get_parent_table(table),
                lang=lang,
                file_id=file_id,
            )
    return next(file for file in files.list_files(connection, lang) if file.file_id == file_id)


def _can_resume(connection: Connection, file: FileRecord) -> bool:
    """Rows are matched to chunks by their transaction, and a restored backup has only one."""
    query = "select count(distinct xmin::text) > 1 from raw_parts.checkpoints where file_id = %s"
    return connection.execute(query, [file.file_id]).fetchone() == (True,)


def read_checkpoints(connection: Connection, file: FileRecord) -> dict[int, str | None]:
    """Return the numbers of the chunks that are committed, each with its corruption."""
    query = "select chunk_no, damage from raw_parts.checkpoints where file_id = %s order by 1"
    return dict(connection.execute(query, [file.file_id]).fetchall())


def write_chunk(db: Database, file_id: int, chunk_no: int, rows: ChunkRows) -> None:
    """Commit a chunk's rows and its checkpoint together, unless another process has."""
    types = {table: _get_copy_columns(db, table) for table in rows.tables}
    with db.connect() as connection:
        # A server crash may lose the last chunks, but only together with their checkpoints.
        connection.execute("set local synchronous_commit = off; set local statement_timeout = 0")
        for table, table_rows in rows.tables.items():
            if table_rows:
                copy_binary(connection, get_leaf_table(table, file_id), types[table], table_rows)
        cursor = connection.execute(
            """
            insert into raw_parts.checkpoints (file_id, chunk_no, counts, damage)
            values (%s, %s, %s, %s) on conflict do nothing
            """,
            [file_id, chunk_no, Jsonb(rows.counts), rows.corruption],
        )
        if cursor.rowcount == 0:
            # A crashed worker, or one of a killed load, already committed the chunk.
            connection.rollback()


@lru_cache(maxsize=16)
def _get_copy_columns(db: Database, table: str) -> dict[str, int]:
    """Return the name and type of each column that COPY fills."""
    with db.connect() as connection:
        return dict(list(get_column_types(connection, get_parent_table(table)).items())[2:])
