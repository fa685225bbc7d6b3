"""Advisory locks. A lock's key is the 64-bit hash of "wikisense " and its name.

dbt's macros compute the same key. Exclusive and shared locks of one name conflict; shared locks do
not conflict with each other. A lock belongs to a connection, so two connections of one process can
deadlock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

lazy import psycopg

from wikisense.runtime.progress import log
lazy from wikisense.db.database import Database

type LockScope = Literal["transaction", "session"]

_KEY = "hashtextextended('wikisense ' || %s, 0)"


def acquire_advisory_lock(
    connection: psycopg.Connection[Any],
    name: str,
    *,
    shared: bool = False,
    scope: LockScope = "transaction",
    wait_message: str | None = None,
) -> None:
    """Block until the lock is acquired, and log `wait_message` first if that is not immediate.

    The lock is released when the transaction ends or, with `scope="session"`, when the
    connection's `with` block does.
    """
    if wait_message:
        if try_advisory_lock(connection, name, shared=shared, scope=scope):
            return
        log.info("%s", wait_message)
    connection.execute(f"select pg_{_get_function_suffix(shared, scope)}({_KEY})", [name])


def try_advisory_lock(
    connection: psycopg.Connection[Any],
    name: str,
    *,
    shared: bool = False,
    scope: LockScope = "transaction",
) -> bool:
    """Acquire the lock if it is free, and return whether it was."""
    query = f"select pg_try_{_get_function_suffix(shared, scope)}({_KEY})"
    [(acquired,)] = connection.execute(query, [name])
    return bool(acquired)


@contextmanager
def hold_advisory_lock(
    db: Database, name: str, *, shared: bool = False, wait_message: str | None = None
) -> Iterator[psycopg.Connection[Any]]:
    """Hold a lock during the block, on a dedicated autocommit connection, which is yielded."""
    with db.connect(autocommit=True) as connection:
        acquire_advisory_lock(
            connection, name, shared=shared, scope="session", wait_message=wait_message
        )
        yield connection


def _get_function_suffix(shared: bool, scope: LockScope) -> str:
    return f"advisory{'_xact' if scope == 'transaction' else ''}_lock{'_shared' if shared else ''}"
