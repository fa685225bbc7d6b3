"""Translate PostgreSQL's expected failures into errors that state a cause and a fix."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import psycopg

from wikisense.db.urls import redact_url
from wikisense.errors import DatabaseUnavailableError

RETRY = "then run the command again"
POOLER_FIX = (
    "Set WIKISENSE_DATABASE_URL to the server's direct address, or to a pooler in session mode. "
    "On Neon, remove -pooler from the host name; on Supabase, use port 5432."
)

# libpq reports a failed connection as text, with no SQLSTATE.
CONNECTION_FIXES = {
    "authentication failed|no password": (
        "Check the user and password in WIKISENSE_DATABASE_URL, or set PGPASSWORD."
    ),
    "^role ": "Check the user in WIKISENSE_DATABASE_URL.",
    "^permission denied for database": "Have the database's owner grant you CONNECT on it.",
    "^database .* does not exist": "Create it with `createdb`, or correct WIKISENSE_DATABASE_URL.",
    "pg_hba.conf": "Have the server's administrator add a rule for you to pg_hba.conf.",
    "too many|connection slots": "Close other connections, or lower `jobs`.",
    "unsupported startup parameter": POOLER_FIX,
}
UNREACHABLE_FIX = (
    "Check that the server is running and that WIKISENSE_DATABASE_URL is right. "
    "Without that variable, wikisense runs a managed server: `wikisense db start`."
)

CONNECTION_LOST = (
    "The connection to PostgreSQL was lost",
    f"Check the server with `wikisense db status`, {RETRY}. Committed work is preserved.",
)
# Causes and fixes by SQLSTATE prefix.
FAILURES = {
    "08": CONNECTION_LOST,
    "57P": CONNECTION_LOST,
    "53100": ("PostgreSQL's disk is full", f"Free some space on it, {RETRY}."),
    "53": (
        "PostgreSQL has insufficient resources",
        f"Raise the server's limit or lower `jobs`, {RETRY}.",
    ),
    "42501": (
        "The database user lacks a privilege",
        "Connect as the database's owner, or have it granted. "
        "Commands that write need CREATE on the database, and to own wikisense's schemas.",
    ),
    "25006": (
        "The database is read-only",
        "Point WIKISENSE_DATABASE_URL at a server and user that can write.",
    ),
    "57014": (
        "PostgreSQL cancelled a statement",
        f"If the server has a statement_timeout, raise it, {RETRY}.",
    ),
    "55P03": ("A table is locked", f"Let the other transaction end, {RETRY}."),
    "40P01": ("Two transactions deadlocked", f"Let the other one end, {RETRY}."),
    "58": ("PostgreSQL cannot access its files", f"Check the server's disk and log, {RETRY}."),
}


def translate_connect_error(error: psycopg.Error, url: str) -> DatabaseUnavailableError:
    """Return the error for a connection that could not be opened."""
    # psycopg and libpq each add a prefix to the reason.
    reason = re.sub(r"^.*(FATAL| failed): +", "", str(error).partition("\n")[0])
    fixes = (fix for pattern, fix in CONNECTION_FIXES.items() if re.search(pattern, reason))
    fix = next(fixes, UNREACHABLE_FIX)
    return DatabaseUnavailableError(f"Cannot connect to {redact_url(url)}: {reason}\n{fix}")


def translate_error(error: BaseException | None) -> DatabaseUnavailableError | None:
    """Return the error for a server failure, or None if `error` is anything else."""
    error = getattr(error, "orig", error)  # SQLAlchemy wraps the driver's errors.
    if not isinstance(error, psycopg.Error):
        return None
    code = error.sqlstate or ("08" if isinstance(error, psycopg.OperationalError) else "")
    reason = error.diag.message_primary or str(error).partition("\n")[0]
    hint = f" {error.diag.message_hint}" if error.diag.message_hint else ""
    for prefix, (cause, fix) in FAILURES.items():
        if code.startswith(prefix):
            return DatabaseUnavailableError(f"{cause}: {reason.rstrip('.')}.{hint}\n{fix}")
    return None


@contextmanager
def translate_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if translated := translate_error(error):
            raise translated from error
        raise
