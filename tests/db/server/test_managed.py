import os
import signal
import socket
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from wikisense.db.database import Database
from wikisense.db.server import account, binaries, sockets
from wikisense.errors import WikisenseError

needs_root = pytest.mark.skipif(not account.is_root(), reason="needs root")


@pytest.fixture
def running(new_server, tmp_path, query):
    server = new_server(tmp_path / "postgres")
    server.start()
    query(server, "create table kept as select 42 as answer")
    return server


def test_data_outlives_stops_kills_and_reboots(running, query):
    assert running.stop()
    assert running.get_pid() is None
    assert not running.stop()
    running.start()
    assert query(running, "table kept") == 42

    query(running, "update kept set answer = 43")
    killed = running.get_pid()
    os.kill(killed, signal.SIGKILL)
    running.start()
    assert running.get_pid() != killed
    assert query(running, "table kept") == 43

    # After a reboot, the ids in the lock files may belong to another process of the same user.
    locks = {path: path.read_text() for path in running.data.glob("*.lock")}
    locks[running.data / "postmaster.pid"] = (running.data / "postmaster.pid").read_text()
    assert len(locks) == 2
    running.stop()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **account.get_process_options()) as other:
        for path, text in locks.items():
            path.write_text(f"{other.pid}\n" + text.partition("\n")[2])
        assert running.get_pid() is None
        assert not running.stop()
        running.start()
        assert other.poll() is None
    assert query(running, "table kept") == 43


def test_start_waits_out_the_recovery_from_a_killed_backend(running, query):
    connection = Database(running.get_url()).connect()
    observer = Database(running.get_url()).connect()
    os.kill(connection.info.backend_pid, signal.SIGKILL)
    with socket.socket(fileno=os.dup(observer.fileno())) as line:
        line.settimeout(30)
        line.recv(1)  # The server has noticed, and is ending every session.
    running.start()
    assert query(running, "table kept") == 42
    connection.close()
    observer.close()


def test_a_server_that_cannot_start_shows_its_log(running):
    running.stop()
    with (running.data / "postgresql.conf").open("a") as file:
        file.write("work_mem = plenty\n")
    with pytest.raises(WikisenseError, match=r'(?s)did not start.*"work_mem": "plenty"'):
        running.start()


def test_commands_that_start_at_once_share_one_server(managed, cli):
    with ThreadPoolExecutor(4) as threads:
        results = list(threads.map(lambda _: cli("db", "upgrade"), range(4)))
    assert [result.returncode for result in results] == [0] * 4, results
    assert managed.log_file.read_text().count("ready to accept connections") == 1
    assert not managed.log_file.with_suffix(".log.old").exists()


def test_ctrl_c_in_the_starting_command_spares_the_server(managed, query):
    script = (
        "import sys; from pathlib import Path; from wikisense.db.server.managed import Server\n"
        "Server(Path(sys.argv[1]), durable=False).start(); print(flush=True); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", script, managed.directory]
    with subprocess.Popen(command, start_new_session=True, **pipes) as starter:
        starter.stdout.readline()
        pid = managed.get_pid()
        os.killpg(starter.pid, signal.SIGINT)
        starter.communicate(timeout=30)  # Ends only if the server holds none of the pipes.
    assert query(managed, "select 1") == 1
    assert managed.get_pid() == pid


def test_an_awkward_path_below_a_closed_directory(new_server, tmp_path, query):
    closed = tmp_path / "closed"
    closed.mkdir(mode=0o700)
    server = new_server(closed / 'it\'s "my" $HOME, `é` 100% & a\\b' / ("long " * 30))
    server.start()
    assert query(server, "select current_database()") == "wikisense"
    assert stat.S_IMODE(closed.stat().st_mode) == 0o700

    sockets.get_socket_directory(server.data).unlink()  # As when /tmp is cleaned.
    assert query(server, "select 1") == 1


def test_an_interrupted_creation_is_done_again(new_server, tmp_path, query):
    (tmp_path / "data.new" / "base").mkdir(parents=True)
    server = new_server(tmp_path)
    assert server.get_major_version() is None
    server.start()
    assert query(server, "select 1") == 1


def test_only_the_owner_can_reach_the_server(server, query):
    admin = Database(server.get_url("postgres"))
    assert query(admin, "show listen_addresses") == ""
    [socket_file] = [path for path in server.data.iterdir() if path.is_socket()]
    assert stat.S_IMODE(socket_file.stat().st_mode) == 0o700
    assert stat.S_IMODE(server.data.stat().st_mode) == 0o700
    assert server.data.stat().st_uid != 0


def test_the_server_is_set_up_for_bulk_loads_and_any_script(server, query):
    admin = Database(server.get_url("postgres"))
    assert query(admin, "show wal_level") == "minimal"
    assert query(admin, "show jit") == "off"
    assert query(admin, "select lower('ÉCOLE Ж')") == "école ж"
    assert query(admin, "select 'ÜBER' ilike 'über'")


def test_a_home_that_is_a_file_is_explained(new_server, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(WikisenseError, match="WIKISENSE_HOME"):
        new_server(tmp_path / "file" / "postgres").start()


@needs_root
def test_root_does_not_take_over_a_users_database(new_server, tmp_path):
    os.chown(tmp_path, 54321, 54321)
    with pytest.raises(WikisenseError, match="belongs to another user"):
        new_server(tmp_path).start()
    assert not list(tmp_path.iterdir())


@needs_root
def test_root_never_falls_back_to_a_shared_account(new_server, tmp_path, monkeypatch):
    monkeypatch.setattr(account, "NAME", "wikisense-absent")
    monkeypatch.setattr(account, "USERADD", str(tmp_path / "absent"))
    monkeypatch.setattr(account, "_ensure_account", account._ensure_account.__wrapped__)
    server = new_server(tmp_path)
    with pytest.raises(WikisenseError, match="adduser --system wikisense-absent"):
        server.start()
    assert not server.data.exists()


@needs_root
def test_root_opens_a_data_directory_that_it_copied(running, query):
    running.stop()
    for path in [running.data, *running.data.rglob("*")]:
        os.chown(path, 0, 0)
    running.start()
    assert query(running, "table kept") == 42


def test_with_no_binaries_the_server_comes_from_conda_forge(
    conda_forge, new_server, tmp_path, monkeypatch, query
):
    server = new_server(tmp_path)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path))
        patch.setattr(binaries, "SEARCH_PATTERNS", ())
        server.start()
    assert "conda" in query(server, "select version()")
    assert server.get_major_version() == binaries.MAJOR_TO_INSTALL

    server.stop()
    server.start()  # With the machine's own binaries back in sight.
    assert query(server, "show server_version").startswith(f"{binaries.MAJOR_TO_INSTALL}.")
