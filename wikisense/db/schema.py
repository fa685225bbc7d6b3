"""Tell whether this release can use a database, without the cost of importing Alembic."""

from functools import cache
from typing import Any

import psycopg

from wikisense.errors import DatabaseUnavailableError
from wikisense.runtime.resources import get_bundled_directory

MIGRATIONS = get_bundled_directory("migrations")
# Not Alembic's default: another program may own that table, and `public` may be closed.
VERSION_SCHEMA = "wikisense_meta"
VERSION_TABLE = "alembic_version"
OLDEST_MAJOR = 14
DEMO_COMMENT = "The demo of wikisense. It can be dropped."

EMPTY = (
    "The database is empty. Fill it with `wikisense build SOURCE`, where a source is a dump file, "
    "a directory of them or a language code. To try wikisense first, run `wikisense demo`."
)
OUTDATED = "The database was made by an older wikisense. Run: wikisense db upgrade"


@cache
def list_revisions() -> tuple[str, ...]:
    """Return this release's revisions, oldest first, from the names of the migrations' files."""
    files = (MIGRATIONS / "versions").glob("[0-9]*.py")
    return tuple(sorted(file.name.partition("_")[0] for file in files))


def get_latest_revision() -> str:
    return list_revisions()[-1]


def check_database(connection: psycopg.Connection[Any]) -> str | None:
    """Return the database's revision, or None if it is empty. Raise if it is unusable."""
    name = connection.info.dbname
    major = connection.info.server_version // 10_000
    if major < OLDEST_MAJOR:
        raise DatabaseUnavailableError(
            f"The server is PostgreSQL {major}, and wikisense needs {OLDEST_MAJOR} or later. "
            "Upgrade it, or unset WIKISENSE_DATABASE_URL to use the managed server."
        )
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise DatabaseUnavailableError(
            f"The database {name} has the encoding {encoding}, and wikisense needs UTF8. "
            "Create one with `createdb --encoding=UTF8 --locale=C.UTF-8 --template=template0 NAME`"
            " and put it in WIKISENSE_DATABASE_URL."
        )
    revision = _read_revision(connection)
    if revision is not None and revision not in list_revisions():
        raise DatabaseUnavailableError(
            f"The database {name} was made by a newer wikisense: its schema is at {revision}, and "
            f"this release knows up to {get_latest_revision()}. Upgrade wikisense."
        )
    return revision


def require_icu(connection: psycopg.Connection[Any]) -> None:
    """Raise unless the server has the ICU collation with which dbt's models compare titles."""
    try:
        connection.execute("""select upper('é' collate "und-x-icu")""")
    except psycopg.errors.UndefinedObject, psycopg.errors.FeatureNotSupported:
        raise DatabaseUnavailableError(
            f"The database {connection.info.dbname} lacks the ICU collation und-x-icu, which "
            "wikisense needs. Nothing was changed. Set WIKISENSE_DATABASE_URL to a server that was "
            "built with ICU; or unset it, and set WIKISENSE_HOME to a new directory for a new "
            "managed server. `wikisense db backup` and `wikisense db restore` move existing data."
        ) from None


def get_database_comment(connection: psycopg.Connection[Any], name: str) -> str | None:
    """Return a database's comment, or None if there is no such database."""
    row = connection.execute(
        "select shobj_description(oid, 'pg_database') from pg_database where datname = %s", [name]
    ).fetchone()
    return None if row is None else row[0] or ""


def _read_revision(connection: psycopg.Connection[Any]) -> str | None:
    table = f"{VERSION_SCHEMA}.{VERSION_TABLE}"
    if connection.execute("select to_regclass(%s)", [table]).fetchone() == (None,):
        return None
    row = connection.execute(f"select version_num from {table}").fetchone()
    return str(row[0]) if row else None
