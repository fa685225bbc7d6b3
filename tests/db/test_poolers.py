"""A real PgBouncer, on loopback, in front of the test server."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg
import pytest

from wikisense.db.database import Database, open_database
from wikisense.db.pool import close_pools
from wikisense.db.server import account
from wikisense.db.server.managed import Server
from wikisense.errors import DatabaseUnavailableError

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
pytestmark = pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")


@pytest.fixture(scope="module")
def backend():
    # Not tmp_path, which PgBouncer's account could not enter.
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        Path(name).chmod(0o755)
        server = Server(Path(name), durable=False)
        server.start()
        yield server
        server.stop()


@pytest.fixture
def start_pooler(backend):
    """Return a function that starts PgBouncer with these settings, and returns its URL."""
    processes = []

    def start(*settings):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port = listener.getsockname()[1]
        config = backend.directory / "pgbouncer.ini"
        lines = ["[databases]", f"* = host={backend.data} user=wikisense", "[pgbouncer]"]
        lines += ["listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="]
        config.write_text("\n".join([*lines, "auth_type = any", *settings, ""]))
        config.chmod(0o644)
        processes.append(subprocess.Popen([PGBOUNCER, config], **account.get_process_options()))
        url = f"postgresql://wikisense@127.0.0.1:{port}/wikisense"
        while psycopg.pq.PGconn.ping(url.encode()) != psycopg.pq.Ping.OK:
            assert processes[-1].poll() is None
            time.sleep(0.02)
        return url

    yield start
    close_pools()
    for process in processes:
        process.kill()
        process.wait()


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("session_count", [1, 2, 3])
def test_a_transaction_pooler_is_rejected(start_pooler, round_robin, session_count):
    url = start_pooler("pool_mode = transaction", f"server_round_robin = {round_robin}")
    clients = [psycopg.connect(url) for _ in range(session_count)]
    for client in clients:
        client.execute("select 1")  # Each open transaction takes a server session.
    for client in clients:
        client.commit()
        client.close()
    with pytest.raises(DatabaseUnavailableError, match=r"(?s)transaction mode.*direct address"):
        open_database(Database(url), write=True)


def test_a_session_pooler_is_accepted(start_pooler, query):
    db = open_database(Database(start_pooler("pool_mode = session")), write=True)
    assert query(db, "select count(*) from raw.wikis") == 0
