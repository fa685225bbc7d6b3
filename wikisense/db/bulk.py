"""Write rows in bulk with COPY."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from psycopg.errors import UniqueViolation
from psycopg.sql import SQL, Identifier
lazy import sqlalchemy as sa

from wikisense.db.database import Connection


def copy_rows(connection: Connection, table: sa.Table, rows: Iterable[Sequence[Any]]) -> None:
    """Add rows that have every column of the table, in its order."""
    statement = f"copy {table.fullname} ({', '.join(table.columns.keys())}) from stdin"
    with connection.cursor().copy(statement) as copy:
        for row in rows:
            copy.write_row(row)


def get_column_types(connection: Connection, table: Identifier) -> dict[str, int]:
    columns = connection.execute(SQL("select * from {} where false").format(table)).description
    return {column.name: column.type_code for column in columns or []}


def copy_binary(
    connection: Connection,
    table: Identifier,
    types: Mapping[str, int],
    rows: Iterable[Sequence[Any]],
) -> None:
    """Add rows that have the columns of `types`, in its order."""
    statement = SQL("copy {} ({}) from stdin (format binary)").format(
        table, SQL(", ").join(map(Identifier, types))
    )
    with connection.cursor().copy(statement) as copy:
        copy.set_types(list(types.values()))
        for row in rows:
            copy.write_row(row)


def copy_new_rows(connection: Connection, table: str, rows: Sequence[Sequence[Any]]) -> None:
    """Add the rows whose keys the table lacks, so that a retried task is idempotent."""
    target = Identifier(*table.split("."))
    types = get_column_types(connection, target)
    try:
        with connection.transaction():
            copy_binary(connection, target, types, rows)
    except UniqueViolation:
        connection.execute(f"create temporary table retried_rows (like {table})")
        copy_binary(connection, Identifier("retried_rows"), types, rows)
        connection.execute(
            f"insert into {table} select * from retried_rows on conflict do nothing;"
            "drop table retried_rows"
        )
