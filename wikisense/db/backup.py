"""Back up and restore the database, with pg_dump and pg_restore."""

import subprocess
from pathlib import Path
from typing import BinaryIO

from wikisense.db import schema
from wikisense.db.clients import build_client_command
from wikisense.db.database import Connection, Database
from wikisense.db.reader import create_reader, has_reader_role
from wikisense.errors import (
    DatabaseUnavailableError,
    InvalidArgumentError,
    NotFoundError,
    WikisenseError,
)
from wikisense.runtime.progress import log
lazy from wikisense.db.migrate import upgrade

# Extensions' relations are ignored: hosted servers create them in every new database.
_FIRST_RELATION = """
    select pg_class.oid::regclass::text
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where nspname !~ '^(pg_|information_schema$)' and relkind in ('r', 'p', 'v', 'm', 'f')
        and not exists (select from pg_depend where objid = pg_class.oid and deptype = 'e')
    order by 1 limit 1
"""


def backup(db: Database, file: BinaryIO) -> None:
    """Write the whole database in pg_dump's custom format, and change nothing in it."""
    with db.connect(autocommit=True) as connection:
        if schema.check_database(connection) is None:
            raise NotFoundError(schema.EMPTY)
    command, environment = build_client_command("pg_dump", db)
    command += ["--format=custom", "--no-password"]
    _run(command, environment, f"Cannot back up {db}, and no file was written", output=file)


def restore(db: Database, path: Path) -> None:
    """Fill an empty database from a backup, atomically, and apply any later migrations.

    All that is restored belongs to the user who connects. Of the grants, only the read-only role's
    are made again.
    """
    source = str(path.absolute())  # A relative name could be parsed as an option.
    with db.connect(autocommit=True) as connection:
        schema.check_database(connection)
        schema.require_icu(connection)
        _require_empty(connection, db)
    command, environment = build_client_command("pg_restore", db)
    failure = f"Cannot restore {path}, and nothing was changed"
    fix = "It must be a whole file from `wikisense db backup`, made on no later PostgreSQL."
    contents = _run([command[0], "--list", source], environment, failure, fix)
    if f" TABLE {schema.VERSION_SCHEMA} {schema.VERSION_TABLE} ".encode() not in contents:
        raise InvalidArgumentError(f"{failure}: it holds no wikisense database. {fix}")
    # Roles belong to a server, and this one may have others.
    command += ["--single-transaction", "--no-password", "--no-owner", "--no-privileges"]
    _run([*command, "--no-tablespaces", source], environment, failure)

    with db.connect(autocommit=True) as connection:
        schema.check_database(connection)
        with db.begin() as transaction:
            upgrade(transaction)
        # A backup has no statistics, and autovacuum gathers none for partitioned tables.
        connection.execute("set statement_timeout = 0")
        connection.execute("analyze")
        has_role = has_reader_role(connection)
    if has_role:
        try:
            create_reader(db)
        except DatabaseUnavailableError as error:
            log.warning("The data is restored, but not the read-only role's grants. %s", error)


def _require_empty(connection: Connection, db: Database) -> None:
    if relation := connection.execute(_FIRST_RELATION).fetchone():
        raise InvalidArgumentError(
            f"The database {db} is not empty: it has {relation[0]}. Nothing was changed. "
            "Set WIKISENSE_HOME to a new directory, or on an external server, "
            "WIKISENSE_DATABASE_URL to a new database; then run the command again."
        )


def _run(
    command: list[str],
    environment: dict[str, str],
    failure: str,
    fix: str = "Fix the cause, then run the command again.",
    *,
    output: BinaryIO | int = subprocess.PIPE,
) -> bytes:
    result = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=subprocess.PIPE
    )
    if result.returncode:
        stderr = result.stderr.decode(errors="replace").strip()
        raise WikisenseError(f"{failure}:\n{stderr or f'{command[0]} was killed.'}\n{fix}")
    return result.stdout
