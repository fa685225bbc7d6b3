"""The handle that every stage takes to reach PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import psycopg
lazy import sqlalchemy as sa

from wikisense.db import failures, schema
from wikisense.db.connections import TranslatingConnection
from wikisense.db.pool import borrow_connection
from wikisense.db.urls import format_url, parse_url, redact_url
from wikisense.errors import DatabaseUnavailableError, InvalidArgumentError, NotFoundError
from wikisense.runtime import config
lazy from wikisense.db.migrate import upgrade
lazy from wikisense.db.server.managed import get_managed_server

Connection = psycopg.Connection[tuple[Any, ...]]


@dataclass(frozen=True)
class Database:
    """A PostgreSQL database. It holds no connection, so it can be sent to workers.

    `url` is a libpq URL, a SQLAlchemy URL or key=value pairs, and is normalized to a libpq URL. A
    server failure (unreachable, connection lost, disk full, missing privilege) leaves the `with`
    block of `connect` or `begin` as a DatabaseUnavailableError. Inside the block, it is the
    driver's exception.
    """

    url: str = field(repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "url", format_url(parse_url(self.url)))

    def __str__(self) -> str:
        """Return the URL without its password."""
        return redact_url(self.url)

    def connect(self, *, autocommit: bool = False) -> Connection:
        """Borrow a psycopg connection from the process's pool, until its `with` block ends."""
        connection = borrow_connection(self.url)
        connection.autocommit = autocommit
        return connection

    @contextmanager
    def begin(self) -> Iterator[sa.Connection]:
        """Open a SQLAlchemy connection in a transaction that commits on success."""
        with failures.translate_errors(), _get_engine(self).begin() as connection:
            yield connection

    def with_name(self, name: str) -> Database:
        """Return the database called `name` on the same server."""
        return Database(format_url(parse_url(self.url) | {"dbname": name}))


@lru_cache(maxsize=8)
def _get_engine(db: Database) -> sa.Engine:
    """Return an engine that caches compiled statements, but no connection."""

    def connect() -> Connection:
        # Not pooled: SQLAlchemy registers adapters and handlers on its connections.
        connection = TranslatingConnection.open(db.url)
        connection.autocommit = False
        return connection

    return sa.create_engine("postgresql+psycopg://", creator=connect, poolclass=sa.NullPool)


def get_configured_database(*, create: bool = True) -> Database:
    """Return the database of WIKISENSE_DATABASE_URL, or else start the managed server."""
    server = get_managed_server()
    if url := config.read_environment().database_url:
        db = Database(url)
        # A URL that `wikisense db url` or the demo printed also starts the server on demand.
        if server.matches_url(db.url):
            server.start()
        return db
    if not create and server.get_major_version() is None:
        raise NotFoundError(schema.EMPTY)
    server.start()
    return Database(server.get_url())


def open_database(
    db: Database | None = None, *, write: bool = False, allow_demo: bool = True
) -> Database:
    """Return `db`, or else the configured database, checked and, with `write`, migrated.

    Callers that load the user's data pass `allow_demo=False`, which rejects a configured database
    that is the demo's.
    """
    rejects_demo = db is None and not allow_demo
    db = db or get_configured_database(create=write)
    with db.connect(autocommit=True) as connection:
        revision = schema.check_database(connection)
        if write:
            schema.require_icu(connection)
        name = connection.info.dbname
        if rejects_demo and schema.get_database_comment(connection, name) == schema.DEMO_COMMENT:
            raise InvalidArgumentError(
                f"{config.DATABASE_URL} names the demo's disposable database, where your data "
                "would be mixed with the miniature wikis. Nothing was loaded. Set it to your own "
                f"database, or run:\n  unset {config.DATABASE_URL}"
            )
    if revision != schema.get_latest_revision():
        if not write and revision is None:
            raise NotFoundError(schema.EMPTY)
        if not write:
            raise DatabaseUnavailableError(schema.OUTDATED)
        with db.begin() as transaction:
            upgrade(transaction)
    return db
