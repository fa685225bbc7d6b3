"""Open PostgreSQL connections, and translate their failures into wikisense's errors."""

import os
from types import TracebackType
from typing import Any, Self

import psycopg

from wikisense.db import failures
from wikisense.db.urls import parse_url, redact_url
from wikisense.errors import DatabaseUnavailableError

CONNECT_TIMEOUT_SECONDS = 10

# URLs that lead through a proxy which keeps each client on one server session.
_session_proxy_urls: set[str] = set()


class TranslatingConnection(psycopg.Connection[tuple[Any, ...]]):
    """A server failure leaves this connection's `with` block as a DatabaseUnavailableError."""

    @classmethod
    def open(cls, url: str) -> Self:
        """Return a new autocommit connection."""
        defaults = {
            "connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", CONNECT_TIMEOUT_SECONDS),
            "fallback_application_name": "wikisense",
        }
        parameters: dict[str, Any] = defaults | parse_url(url) | {"client_encoding": "UTF8"}
        # A prepared statement would fail once dbt has added a column to its view.
        parameters |= {"autocommit": True, "prepare_threshold": None}
        try:
            connection = super().connect(**parameters)
            try:
                _reject_transaction_pooler(connection, url, parameters)
                connection.configure_session()
            except BaseException:
                connection.close()
                raise
        except psycopg.Error as error:
            # Not chained: psycopg's exception carries the connection's password.
            raise failures.translate_connect_error(error, url) from None
        return connection

    def configure_session(self) -> None:
        """Fingerprints hold timestamps as text, which must not depend on the server's settings."""
        zone, style = map(self.info.parameter_status, ("TimeZone", "DateStyle"))
        if zone not in ("UTC", "Etc/UTC") or not str(style).startswith("ISO"):
            self.execute("set timezone = 'UTC'; set datestyle = 'ISO'")

    def __exit__(
        self,
        exc_type: type[BaseException] | None,
        exc_val: BaseException | None,
        exc_tb: TracebackType | None,
    ) -> None:
        with failures.translate_errors():
            try:
                super().__exit__(exc_type, exc_val, exc_tb)
            finally:
                self.close()  # psycopg leaves the connection open if its commit fails.
        if translated := failures.translate_error(exc_val):
            raise translated from exc_val


def _reject_transaction_pooler(
    connection: psycopg.Connection[Any], url: str, parameters: dict[str, Any]
) -> None:
    """Raise if clients share server sessions, before any lock or setting can leak into one."""
    # A proxy reports a process id of its own in the start-up message.
    if url in _session_proxy_urls or _get_backend_pid(connection) == connection.info.backend_pid:
        return
    with psycopg.connect(**parameters) as other:
        # A pooler either reuses the latest session, for `other` too, or rotates its sessions.
        pids = {_get_backend_pid(connection) for _ in range(3)}
        other_pids = {_get_backend_pid(other) for _ in range(3)}
        pids.add(_get_backend_pid(connection))
    if len(pids) > 1 or len(other_pids) > 1 or pids == other_pids:
        raise DatabaseUnavailableError(
            f"{redact_url(url)} is a connection pooler in transaction mode. wikisense's session "
            f"locks and settings would leak to its other clients.\n{failures.POOLER_FIX}"
        )
    _session_proxy_urls.add(url)


def _get_backend_pid(connection: psycopg.Connection[Any]) -> int:
    [(pid,)] = connection.execute("select pg_backend_pid()")
    return int(pid)
