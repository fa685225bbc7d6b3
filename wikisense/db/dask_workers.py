"""Use a Dask cluster whose workers reach the same PostgreSQL server as the command."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from socket import gethostname
from typing import Any

from wikisense.db.database import Database, get_configured_database
from wikisense.errors import DatabaseUnavailableError
from wikisense.runtime import config
from wikisense.runtime.extras import require_extra
lazy from wikisense.runtime.dask_executor import use_scheduler


@contextmanager
def use_dask_executor(scheduler: str | None, db: Database | None) -> Iterator[None]:
    """Run the block's tasks on the workers of `scheduler`. With None, change nothing."""
    if scheduler is None:
        yield
        return
    require_extra("dask", "distributed")
    db = db or get_configured_database()
    check_worker = partial(_check_server, db, _get_server_id(db))
    with use_scheduler(scheduler, check_worker, reducers={Database: _reduce_without_secrets}):
        yield


def _reduce_without_secrets(db: Database) -> tuple[Any, ...]:
    """Tasks cross the network, and the scheduler stores and logs them."""
    return _restore_database, (str(db),)


def _restore_database(redacted_url: str) -> Database:
    """Use the worker's own URL if it differs only by secrets. Else libpq looks the password up."""
    url = config.read_environment().database_url
    return Database(url if url and str(Database(url)) == redacted_url else redacted_url)


@lru_cache(maxsize=8)
def _check_server(db: Database, expected_server_id: str) -> None:
    worker = f"The worker on {gethostname()}"
    fix = (
        "The database's URL must lead to the same server from every machine. No password is sent "
        "to workers: start them with WIKISENSE_DATABASE_URL, PGPASSWORD or a ~/.pgpass file."
    )
    try:
        server_id = _get_server_id(db)
    except DatabaseUnavailableError as error:
        message = f"{worker} cannot use the database. {fix}\n{error}"
        raise DatabaseUnavailableError(message) from None
    if server_id != expected_server_id:
        raise DatabaseUnavailableError(f"{worker} finds another server at {db}. {fix}")


def _get_server_id(db: Database) -> str:
    """Identify a server by its start time: `localhost` is a different one on each machine."""
    with db.connect() as connection:
        [(started,)] = connection.execute("select extract(epoch from pg_postmaster_start_time())")
    return str(started)
