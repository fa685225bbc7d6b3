"""Bring a database's tables up to this release."""

from typing import Any, cast

import psycopg
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from psycopg import errors

from wikisense.db import schema
from wikisense.db.locks import acquire_advisory_lock
from wikisense.errors import DatabaseUnavailableError


def build_alembic_config() -> Config:
    config = Config()
    # Alembic's options are interpolated, so a % in the path is doubled.
    config.set_main_option("script_location", str(schema.MIGRATIONS).replace("%", "%%"))
    return config


def upgrade(connection: sa.Connection, revision: str = "head") -> None:
    """Apply the migrations that the database lacks, all in the connection's transaction."""
    # A process that waited for the lock must see what its holder committed.
    connection.execute(sa.text("set transaction isolation level read committed"))
    acquire_advisory_lock(
        cast(psycopg.Connection[Any], connection.connection.driver_connection), "migrations"
    )
    connection.execute(sa.schema.CreateSchema(schema.VERSION_SCHEMA, if_not_exists=True))
    config = build_alembic_config()
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, revision)
    except sa.exc.ProgrammingError as error:
        if not isinstance(error.orig, errors.DuplicateSchema | errors.DuplicateTable):
            raise
        raise DatabaseUnavailableError(
            f"Cannot create wikisense's tables: {error.orig.diag.message_primary}. Nothing was "
            "changed. Rename it, or give wikisense a dedicated database in WIKISENSE_DATABASE_URL."
        ) from error
    # So that an analyst's role needs grants only on the data.
    connection.execute(sa.text(f"grant usage on schema {schema.VERSION_SCHEMA} to public"))
    connection.execute(
        sa.text(f"grant select on {schema.VERSION_SCHEMA}.{schema.VERSION_TABLE} to public")
    )
