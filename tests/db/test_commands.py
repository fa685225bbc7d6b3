import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from wikisense.db import schema
from wikisense.db.clients import build_client_command
from wikisense.db.database import Database
from wikisense.db.urls import parse_url


@pytest.fixture
def psql_on_path(server, monkeypatch):
    monkeypatch.setenv("PATH", str(server.find_binaries()), prepend=os.pathsep)


def test_the_life_of_the_managed_server(managed, cli, query):
    status = cli("db", "status")
    assert (status.returncode, "not created yet" in status.stdout) == (3, True)
    assert "was not running" in cli("db", "stop").stderr
    assert not managed.directory.exists()

    assert query(Database(cli("db", "url").stdout), "show fsync") == "on"
    assert cli("db", "upgrade").returncode == 0
    status = json.loads(cli("db", "status", "--json").stdout)
    assert status["running"]
    assert status["tables"] == f"up to date ({schema.get_latest_revision()})"

    assert "has stopped" in cli("db", "stop").stderr
    assert "stopped" in cli("db", "status").stdout
    assert managed.get_pid() is None
    assert cli("db", "start").returncode == 0
    assert cli("db", "shell", "-Atc", "select 6 * 7").stdout == "42\n"


def test_only_url_and_env_show_the_password(db, as_analyst, cli, psql_on_path):
    analyst = as_analyst(db)
    env = {"WIKISENSE_DATABASE_URL": analyst.url}
    assert cli("db", "url", env=env).stdout == f"{analyst.url}\n"
    for command in (["start"], ["status"], ["shell", "-c", r"\conninfo"]):
        result = cli("db", *command, env=env)
        assert result.returncode == 0, result.stderr
        assert parse_url(analyst.url)["user"] in result.stdout + result.stderr
        assert "s3cret" not in result.stdout + result.stderr
    assert "s3cret" not in " ".join(build_client_command("psql", analyst)[0])


def test_a_shell_reads_env_back_exactly(db, as_analyst, cli, psql_on_path):
    analyst = as_analyst(db)
    exports = cli("db", "env", env={"WIKISENSE_DATABASE_URL": analyst.url}).stdout
    script = 'eval "$1"; psql -XwAtc "select current_user"'
    user = subprocess.check_output([shutil.which("sh"), "-c", script, "sh", exports], text=True)
    assert user.strip() == parse_url(analyst.url)["user"]


def test_env_can_point_commands_at_the_demo(db, cli):
    url = cli("db", "url", "--demo").stdout.strip()
    assert parse_url(url)["dbname"].endswith("_demo")
    assert f"export WIKISENSE_DATABASE_URL='{url}'\n" in cli("db", "env", "--demo").stdout


def test_stop_leaves_an_external_server_running(db, cli, query):
    assert "was not running" in cli("db", "stop").stderr
    assert query(db, "select 1") == 1


def test_an_expected_failure_is_a_message(cli, tmp_path):
    result = cli("db", "status", env={"WIKISENSE_DATABASE_URL": f"host={tmp_path} password=s3cret"})
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Cannot connect to")
    assert "s3cret" not in result.stderr


def start_cli(*arguments, stdout):
    command = [sys.executable, "-m", "wikisense", *arguments]
    return subprocess.Popen(command, stdout=stdout, stderr=subprocess.PIPE, text=True)


def test_a_closed_pipe_is_quiet(db):
    reader, writer = os.pipe()
    os.close(reader)
    process = start_cli("db", "url", stdout=writer)
    os.close(writer)
    assert process.communicate()[1] == ""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_a_failure(db):
    with Path("/dev/full").open("w") as full:
        process = start_cli("db", "url", stdout=full)
    message = process.communicate()[1]
    assert process.returncode == 1
    assert "No space left" in message
    assert "Traceback" not in message


def test_ctrl_c_is_quiet(db, query):
    with db.connect() as blocker:
        blocker.execute(f"lock {schema.VERSION_SCHEMA}.{schema.VERSION_TABLE}")
        process = start_cli("db", "status", stdout=subprocess.PIPE)
        while not query(db, "select count(*) from pg_locks where not granted"):
            assert process.poll() is None
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30) == ("", "")
    assert process.returncode == 130
