"""One connection pool per database URL and process.

A borrowed connection behaves as a new one: closing it rolls back, and resets the session's locks,
settings and temporary tables before it returns.
"""

import atexit
import logging
import os
import threading
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.pq import TransactionStatus
from psycopg.rows import tuple_row
from psycopg_pool import ConnectionPool, PoolClosed

from wikisense.db.connections import TranslatingConnection
from wikisense.errors import DatabaseUnavailableError

# Short, because an idle connection blocks DROP DATABASE and occupies one of max_connections.
MAX_IDLE_SECONDS = 2
MAX_POOLS = 8
# In effect unlimited: callers nest connections, so waiting for a free one could deadlock.
MAX_CONNECTIONS = 10_000
CLOSE_TIMEOUT_SECONDS = 0.2

# Its warnings repeat the errors that callers receive.
logging.getLogger("psycopg.pool").addHandler(logging.NullHandler())


class _PooledConnection(TranslatingConnection):
    lender: _Pool | None = None

    @classmethod
    def connect(cls, conninfo: str = "", **options: Any) -> Any:
        """Called by the pool's worker thread."""
        try:
            return cls.open(conninfo)
        except DatabaseUnavailableError as error:
            options["on_error"](error)
            raise

    def close(self) -> None:
        lender, self.lender = self.lender, None
        is_reusable = False
        try:
            is_reusable = lender is not None and self._reset_session()
        finally:
            if not is_reusable:
                super().close()
            if lender is not None:
                lender.putconn(self)

    def _reset_session(self) -> bool:
        # Another thread's query, or an unfinished COPY, would block the rollback.
        if self.info.transaction_status != TransactionStatus.ACTIVE:
            with suppress(psycopg.Error):
                self.rollback()
                self.autocommit, self.row_factory = True, tuple_row
                self.isolation_level = self.read_only = self.deferrable = None
                self.execute("discard all")
                self.configure_session()
                return True
        return False


class _Pool(ConnectionPool[_PooledConnection]):
    """Closes on the first connection error, which psycopg_pool would retry and never raise."""

    def __init__(self, url: str) -> None:
        self.error: DatabaseUnavailableError | None = None
        super().__init__(
            url,
            connection_class=_PooledConnection,
            kwargs={"on_error": self._fail},
            min_size=0,
            max_size=MAX_CONNECTIONS,
            max_idle=MAX_IDLE_SECONDS,
            timeout=threading.TIMEOUT_MAX / 2,  # The connection's connect_timeout applies.
            num_workers=1,
            open=True,
        )

    def _fail(self, error: DatabaseUnavailableError) -> None:
        self.error = error
        # `close` joins the worker thread, which is the caller.
        threading.Thread(target=self.close, daemon=True).start()


_pools: dict[str, _Pool] = {}
_pools_lock = threading.Lock()
_inherited_pools: list[_Pool] = []


def borrow_connection(url: str) -> TranslatingConnection:
    """Return a live autocommit connection. Closing it returns it to the pool."""
    while True:
        pool = _get_pool(url)
        try:
            connection = pool.getconn()
        except PoolClosed:
            if pool.error:
                raise DatabaseUnavailableError(str(pool.error)) from None
            continue
        try:
            pool.check_connection(connection)
        except psycopg.Error:
            # After a server restart, the other idle connections are broken too.
            pool.close(CLOSE_TIMEOUT_SECONDS)
            pool.putconn(connection)
        else:
            connection.lender = pool
            return connection


@atexit.register
def close_pools() -> None:
    """Close this process's idle connections. Borrowed ones close when they are returned."""
    with _pools_lock:
        while _pools:
            _pools.popitem()[1].close(CLOSE_TIMEOUT_SECONDS)


def _get_pool(url: str) -> _Pool:
    with _pools_lock:
        pool = _pools.pop(url, None)
        if pool is None or pool.closed or pool.error:
            pool = _Pool(url)
        _pools[url] = pool  # The most recently used is last.
        if len(_pools) > MAX_POOLS:
            _pools.pop(next(iter(_pools))).close(CLOSE_TIMEOUT_SECONDS)
        return pool


def _abandon_pools() -> None:
    """A forked child must neither use nor finalize its parent's connections."""
    global _pools_lock
    _pools_lock = threading.Lock()
    _inherited_pools.extend(_pools.values())
    _pools.clear()


os.register_at_fork(after_in_child=_abandon_pools)
