"""The private PostgreSQL server that wikisense manages."""

import fcntl
import os
import signal
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import psycopg
from psycopg import pq
lazy from filelock import FileLock

from wikisense.db.pool import close_pools
from wikisense.db.server import account, data_directory, loopback, sockets
from wikisense.db.urls import format_url, parse_url
from wikisense.errors import DatabaseUnavailableError, InvalidArgumentError
from wikisense.runtime import config
from wikisense.runtime.progress import log
lazy from wikisense.db.server import binaries

POLL_SECONDS = 0.02
ORPHAN_TIMEOUT_SECONDS = 60
DISCONNECT_TIMEOUT_SECONDS = 5

_PORT_AND_CLIENTS = """
    select
        case when current_setting('listen_addresses') = '' then 0
            else current_setting('port')::integer end,
        count(*)
    from pg_stat_activity
    where backend_type = 'client backend' and pid <> pg_backend_pid()
"""


class Server:
    """A PostgreSQL server whose files are in `directory`. It outlives the process that starts it.

    With `durable=False`, a new server never calls fsync: for disposable data.
    """

    def __init__(self, directory: Path, *, durable: bool = True) -> None:
        self.directory = directory.resolve()
        self.data = self.directory / "data"
        self.log_file = self.directory / "server.log"
        self._durable = durable
        self._pid_file = self.data / "postmaster.pid"
        self._port_file = self.directory / "port"
        # Every process of the server inherits a lock on this file. Unlike a process id,
        # which a reboot reassigns, the lock is released exactly when they exit.
        self._alive_file = self.directory / "alive.lock"

    def get_url(self, database: str = data_directory.DATABASE) -> str:
        """Return the libpq URL of one of the server's databases."""
        with self._translate_os_errors():
            host = str(sockets.get_socket_directory(self.data))
        return format_url(
            {
                "user": data_directory.USER,
                "dbname": database,
                "host": host,
                "port": str(data_directory.PORT),
            }
        )

    def matches_url(self, url: str) -> bool:
        """Return whether `url` leads to a database of this server."""
        host = parse_url(url).get("host", "")
        exists = os.access(self.data, os.F_OK)
        return exists and host == str(sockets.get_socket_directory(self.data))

    def get_major_version(self) -> int | None:
        """Return the version that made the data directory, or None if there is none yet."""
        with self._translate_os_errors():
            return int((self.data / "PG_VERSION").read_text()) if self.data.exists() else None

    def find_binaries(self) -> Path:
        """Return the directory of the programs that open this server's data."""
        with self._translate_os_errors():
            return binaries.find_binaries(self.get_major_version())

    def get_pid(self) -> int | None:
        """Return the id of the server's main process, or None if it is not running."""
        with self._translate_os_errors():
            responds = self.data.exists() and self._check_status() != pq.Ping.NO_RESPONSE
            return self._read_pid() if responds else None

    def start(self) -> None:
        """Return once the server accepts connections, creating and starting it if necessary."""
        if self._check_status() == pq.Ping.OK:
            return
        with self._translate_os_errors(), self._acquire_control_lock():
            if self.get_major_version() is None:
                data_directory.init_data_directory(
                    self.data, self.find_binaries(), durable=self._durable
                )
            self._start_and_wait()

    def stop(self) -> bool:
        """Stop the server, rolling back open transactions. Return whether it was running."""
        if self.get_major_version() is None:
            return False
        with self._translate_os_errors(), self._acquire_control_lock():
            pid = self.get_pid()
            if pid is None:
                return False
            os.kill(pid, signal.SIGINT)  # PostgreSQL's "fast" shutdown.
            with self._alive_file.open("ab") as alive:
                while not _try_lock(alive) or self._check_status() != pq.Ping.NO_RESPONSE:
                    time.sleep(POLL_SECONDS)
            return True

    def get_port(self) -> int:
        """Return the TCP port on which the running server listens, or 0."""
        return self._query_port_and_clients()[0]

    def listen(self, port: int) -> None:
        """Listen on a port of loopback from now on, or with 0 on none. A change is a restart."""
        self.start()
        close_pools()  # Idle connections would count as other clients.
        current = self.get_port()
        if port != current:
            if port and not loopback.is_free(port):
                raise InvalidArgumentError(
                    f"Cannot listen on port {port}. Choose another with `port`."
                )
            if not self._wait_for_disconnects():
                raise DatabaseUnavailableError(
                    "Changing the port restarts PostgreSQL, and other programs are connected to "
                    "it. Let them end, or run `wikisense db stop`; then run the command again."
                )
        with self._translate_os_errors():
            self._port_file.write_text(str(port))
        if port != current:
            self.stop()
            self.start()

    def _wait_for_disconnects(self) -> bool:
        """Return whether all clients disconnect in time, as idle pooled connections do."""
        deadline = time.monotonic() + DISCONNECT_TIMEOUT_SECONDS
        while (client_count := self._query_port_and_clients()[1]) and time.monotonic() < deadline:
            time.sleep(10 * POLL_SECONDS)
        return not client_count

    def _query_port_and_clients(self) -> tuple[int, int]:
        with psycopg.connect(self.get_url("postgres")) as connection:
            [(port, client_count)] = connection.execute(_PORT_AND_CLIENTS)
        return port, client_count

    def _start_and_wait(self) -> None:
        launched = False
        last_response_at = started_at = time.monotonic()
        logged_recovery = False
        while (state := self._check_status()) != pq.Ping.OK:
            now = time.monotonic()
            if state == pq.Ping.REJECT:  # Starting, recovering or stopping: no timeout applies.
                last_response_at = now
                if now - started_at > 5 and not logged_recovery:
                    log.info("Waiting for PostgreSQL to recover. Its log is %s", self.log_file)
                    logged_recovery = True
            with self._alive_file.open("ab") as alive:
                if state != pq.Ping.REJECT and _try_lock(alive):
                    if launched:
                        raise self._build_startup_error("PostgreSQL did not start")
                    self._launch(alive)
                    launched, last_response_at = True, time.monotonic()
                elif now - last_response_at > ORPHAN_TIMEOUT_SECONDS:
                    raise self._build_startup_error(
                        "PostgreSQL does not answer, but some of its processes still run "
                        "(`ps` lists them as 'postgres: wikisense'; wait for them or end them)"
                    )
            time.sleep(POLL_SECONDS)

    def _launch(self, alive: BinaryIO) -> None:
        postgres = self.find_binaries() / "postgres"
        self._remove_stale_locks()
        if self.log_file.exists():
            self.log_file.replace(self.log_file.with_suffix(".log.old"))
        with (
            account.grant_directory(self.data) as (path, descriptors),
            self.log_file.open("ab") as out,
        ):
            process = subprocess.Popen(
                [postgres, "-D", path, *self._prepare_listen_options()],
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=out,
                pass_fds=[alive.fileno(), *descriptors],
                start_new_session=True,  # Detached from the terminal's SIGINT and SIGHUP.
                **account.get_process_options(),
            )
        threading.Thread(target=process.wait, daemon=True).start()  # Reaps the process.

    def _prepare_listen_options(self) -> list[str]:
        port = int(self._port_file.read_text() or 0) if self._port_file.exists() else 0
        if port and not loopback.is_free(port):  # The socket must stay usable.
            log.warning(
                "Port %s is taken, so BI tools cannot connect. Choose another:\n"
                "  wikisense db reader --port PORT",
                port,
            )
            return []
        return loopback.prepare(self.data, port) if port else []

    def _remove_stale_locks(self) -> None:
        """Remove lock files that PostgreSQL would honor if their process id has been reused."""
        with suppress(OSError):
            if self.data.samefile(f"/proc/{self._read_pid()}/cwd"):
                return  # Possibly a manually started server, which PostgreSQL detects.
        self._pid_file.unlink(missing_ok=True)
        for lock in self.data.glob(".s.PGSQL.*.lock"):
            lock.unlink()

    def _read_pid(self) -> int | None:
        with suppress(FileNotFoundError, ValueError):
            return int(self._pid_file.read_bytes().partition(b"\n")[0])
        return None

    def _check_status(self) -> int:
        return pq.PGconn.ping(f"{self.get_url('postgres')}&connect_timeout=10".encode())

    @contextmanager
    def _acquire_control_lock(self) -> Iterator[None]:
        """Let one process at a time create, start or stop the server."""
        self.directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self.directory.stat().st_uid != os.geteuid():
            raise DatabaseUnavailableError(
                f"The database in {self.directory} belongs to another user. "
                "Run wikisense as that user, or set WIKISENSE_HOME to a directory that you own."
            )
        with FileLock(self.directory / "control.lock"):
            yield

    @contextmanager
    def _translate_os_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DatabaseUnavailableError(
                f"Cannot use the database in {self.directory}: {error}\n"
                "Make that path usable, or set WIKISENSE_HOME to a directory that you own."
            ) from error

    def _build_startup_error(self, cause: str) -> DatabaseUnavailableError:
        lines = self.log_file.read_text(errors="replace").splitlines()
        return DatabaseUnavailableError(
            "\n".join([f"{cause}. The end of {self.log_file}:", *lines[-8:]])
            + "\nFix the cause, then run: wikisense db start"
        )


def get_managed_server() -> Server:
    """Return the server under WIKISENSE_HOME."""
    return Server(config.get_home_directory() / "postgres")


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
