"""The demo's database, which is separate from the configured one, on the same server."""

import psycopg
from psycopg import sql

from wikisense.db.database import Connection, Database, get_configured_database, open_database
from wikisense.db.locks import acquire_advisory_lock
from wikisense.db.schema import DEMO_COMMENT, get_database_comment
from wikisense.errors import DatabaseUnavailableError

MANAGED_SERVER_HINT = "Or unset WIKISENSE_DATABASE_URL, to run the demo on the managed server."


def open_demo_database() -> Database:
    """Return the demo's database, created if necessary, and migrated.

    Commands use it when WIKISENSE_DATABASE_URL is its URL, which `wikisense db url --demo` prints.
    """
    configured = get_configured_database()
    with configured.connect(autocommit=True) as connection:
        acquire_advisory_lock(connection, "demo", scope="session")
        name = connection.info.dbname
        if get_database_comment(connection, name) != DEMO_COMMENT:
            name = name.encode()[:58].decode(errors="ignore") + "_demo"  # Names take 63 bytes.
            _ensure_demo(connection, name)
    return open_database(configured.with_name(name), write=True)


def _ensure_demo(connection: Connection, name: str) -> None:
    comment = get_database_comment(connection, name)
    if comment == DEMO_COMMENT:
        return
    if comment is not None:
        raise DatabaseUnavailableError(
            f"The database {name} exists, and the demo did not make it. Rename it. "
            f"{MANAGED_SERVER_HINT}"
        )
    identifier = sql.Identifier(name)
    try:
        connection.execute(
            sql.SQL("create database {} template template0 encoding 'UTF8'").format(identifier)
        )
    except psycopg.errors.InsufficientPrivilege:
        raise DatabaseUnavailableError(
            f"The demo needs a dedicated database, {name}, and you may not create one. "
            f"Ask for the CREATEDB privilege. {MANAGED_SERVER_HINT}"
        ) from None
    connection.execute(sql.SQL("comment on database {} is {}").format(identifier, DEMO_COMMENT))
