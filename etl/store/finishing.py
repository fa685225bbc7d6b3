"""Prepare a staged file for publishing: index it, check it and count its rows."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

from psycopg import sql

from wikisense.db.database import Connection, Database
from wikisense.etl.store.files import FileRecord
from wikisense.etl.store.tables import (
    REPEATED_ID,
    TABLES_OF_KIND,
    execute,
    get_leaf_table,
    get_parent_table,
)
from wikisense.runtime.wiki_codes import ALIASES

COUNTS = (
    "pages",
    "main_namespace_pages",
    "main_namespace_redirects",
    "empty_articles",
    "skipped_pages",
    "paragraphs",
    "links",
    "rows",
    "sanitized_rows",
)
# Each connection may take this much of the server's memory for a sort.
MAX_CONNECTIONS = 4
SORT_MEMORY = "128MB"


def build_indexes(connection: Connection, db: Database, file: FileRecord, jobs: int) -> None:
    """Give each leaf the indexes of its parent, which adopts them when the leaf is attached."""
    indexes = connection.execute(
        """
        select tablename, indexname, indexdef from pg_indexes
        where schemaname = 'raw' and tablename = any(%s)
        order by pg_relation_size(format('raw_parts.%%s_%%s', tablename, %s::int)) desc
        """,
        [list(TABLES_OF_KIND[file.kind]), file.file_id],
    )
    statements = [
        sql.SQL("create index if not exists {} on {} using {}").format(
            sql.Identifier(f"file_{file.file_id}_{name}"),
            get_leaf_table(table, file.file_id),
            sql.SQL(definition.partition(" USING ")[2]),
        )
        for table, name, definition in indexes
    ]
    _execute_concurrently(db, statements, jobs)


def analyze(connection: Connection, db: Database, jobs: int) -> None:
    """Update stale statistics. Joins need them, and autovacuum skips partitioned tables."""
    loads = connection.execute("select kind, max(loaded_at) from raw.files group by kind")
    analyzed: dict[str, datetime | None] = dict(
        connection.execute(
            "select relname, last_analyze from pg_stat_user_tables where schemaname = 'raw'"
        ).fetchall()
    )
    tables = [
        table
        for kind, loaded_at in loads
        for table in TABLES_OF_KIND[kind]
        if loaded_at and (analyzed.get(table) is None or analyzed[table] < loaded_at)
    ]
    # ANALYZE samples each partition level separately, which triples the default cost.
    statement = sql.SQL("set local default_statistics_target = 25; analyze {}")
    _execute_concurrently(db, [statement.format(get_parent_table(table)) for table in tables], jobs)


def drop_repeated_pages(connection: Connection, file: FileRecord) -> None:
    """Of pages in different chunks with one id, keep the last, so that joins on the id are sound.

    A chunk's rows are known by `xmin`: they were written by the transaction of its checkpoint.
    """
    leaves = {table: get_leaf_table(table, file.file_id) for table in TABLES_OF_KIND["xml"]}
    query = sql.SQL(
        """
        with pages as not materialized (
            select page_id, title, xmin from {articles}
            union all select page_id, title, xmin from {redirect_pages}
        )
        select page_id, title, writer from (
            select page_id, title, pages.xmin::text as writer,
                row_number() over (partition by page_id order by chunk_no desc) as age
            from pages
            join raw_parts.checkpoints on checkpoints.xmin = pages.xmin
            where page_id in (select page_id from pages group by page_id having count(*) > 1)
        ) as repeats
        where age > 1
        """
    )
    repeats = connection.execute(query.format(**leaves)).fetchall()
    skipped_pages = leaves.pop("skipped_pages")
    for page_id, title, writer in repeats:
        with connection.transaction():
            for table in leaves.values():
                execute(
                    connection,
                    "delete from {table} where page_id = {page_id} and xmin = {writer}",
                    table=table,
                    page_id=page_id,
                    writer=writer,
                )
            execute(
                connection,
                "insert into {table} (page_id, title, reason) values ({values})",
                table=skipped_pages,
                values=sql.SQL(", ").join([page_id, title, REPEATED_ID]),
            )


def normalize_link_languages(connection: Connection, file: FileRecord) -> None:
    """Rewrite the aliases in `to_lang` as wiki codes, so that they join with `lang`."""
    execute(
        connection,
        """
        with aliased as (
            delete from {table} where to_lang = any({aliases}::text[])
            returning page_id, to_title, to_fragment,
                ({codes}::text[])[array_position({aliases}::text[], to_lang)] as to_lang
        )
        insert into {table} (page_id, to_lang, to_title, to_fragment)
        select page_id, to_lang, to_title, to_fragment from aliased
        where not exists (
            select from {table} as canonical
            where canonical.to_lang = any({codes}::text[])
                and (canonical.page_id, canonical.to_lang) = (aliased.page_id, aliased.to_lang)
        )
        """,
        table=get_leaf_table("langlinks", file.file_id),
        aliases=list(ALIASES),
        codes=list(ALIASES.values()),
    )


def sum_chunk_counts(connection: Connection, file: FileRecord) -> Counter[str]:
    totals = Counter[str]()
    query = "select counts from raw_parts.checkpoints where file_id = %s"
    for (counts,) in connection.execute(query, [file.file_id]):
        totals.update(counts)
    return totals


def get_skipped_page(connection: Connection, file: FileRecord) -> tuple[str, str]:
    """Return the title and the reason of the first page that could not be parsed."""
    query = sql.SQL("select title, reason from {} where reason <> %s order by page_id limit 1")
    table = get_leaf_table("skipped_pages", file.file_id)
    [(title, reason)] = connection.execute(query.format(table), [REPEATED_ID])
    return title, reason


def record_counts(connection: Connection, file: FileRecord, corruption: str | None) -> None:
    """Write the file's totals, and its corruption, to `raw.files`."""
    totals = sum_chunk_counts(connection, file)
    for table in set(COUNTS).intersection(TABLES_OF_KIND[file.kind]):
        count = sql.SQL("select count(*) from {}").format(get_leaf_table(table, file.file_id))
        [(totals[table],)] = connection.execute(count)
    execute(
        connection,
        "update raw.files set damage = {corruption}, ({names}) = ({values}) "
        "where file_id = {file_id}",
        corruption=corruption,
        names=sql.SQL(", ").join(map(sql.Identifier, COUNTS)),
        values=sql.SQL(", ").join(totals.get(name) for name in COUNTS),
        file_id=file.file_id,
    )


def _execute_concurrently(db: Database, statements: Sequence[sql.Composed], jobs: int) -> None:
    """Run each statement in its own transaction. A failure or Ctrl-C cancels the others."""
    active: set[Connection] = set()

    def execute_statement(statement: sql.Composed) -> None:
        # If this process is killed, the server rolls back, and the next load can reuse the name.
        with db.connect() as connection:
            active.add(connection)
            try:
                connection.execute(
                    f"set local maintenance_work_mem = '{SORT_MEMORY}';"
                    "set local statement_timeout = 0"
                )
                connection.execute(statement)
            finally:
                active.remove(connection)

    with ThreadPoolExecutor(min(jobs, MAX_CONNECTIONS)) as threads:
        try:
            list(threads.map(execute_statement, statements))
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            for connection in active.copy():
                connection.cancel_safe()
            raise
