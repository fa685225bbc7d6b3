"""The dbt subprocess: a user's own project, a full disk, and the end of its parent."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from wikisense.inventory.dbt import is_inventory_current

SQL_MANUAL = Path(__file__).parents[2] / "docs" / "how-to" / "query-with-sql.md"
BUILD_STATE = """
    select xmin::text from wikisense_meta.build union all
    select xmin::text from wikisense_meta.watermarks
"""


def test_the_manuals_project_builds_only_the_users_models(built, rows, cli, tmp_path):
    manual = SQL_MANUAL.read_text(encoding="utf-8")
    files = re.findall(r"`(my_project/\S+)`:\n\n```\w+\n(.*?)```", manual, re.DOTALL)
    for name, content in files:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    build_state = rows(BUILD_STATE)

    result = cli("dbt", "run", "--project-dir", tmp_path / "my_project", "--vars", "{mine: 1}")
    assert result.returncode == 0, result.stdout
    assert "TOTAL=2" in result.stdout
    assert rows("select word from analytics.contested_senses where word = 'bar'") == [("bar",)] * 3
    assert rows(BUILD_STATE) == build_state
    with built.connect() as connection:
        assert is_inventory_current(connection)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", [["dbt", "run"], ["senses", "--lang", "en"]])
def test_a_full_disk_gives_a_message(built, rows, cli, tmp_path, command):
    rows("delete from wikisense_meta.build")
    log_directory = tmp_path / "home" / "dbt" / "1" / "logs"
    log_directory.mkdir(parents=True)
    (log_directory / "dbt.log").symlink_to("/dev/full")
    result = cli(*command)
    assert result.returncode == 1
    assert "dbt cannot write its files: the disk is full" in result.stderr
    assert "Traceback" not in result.stdout + result.stderr


def test_sigterm_stops_the_docs_server(built, tmp_path):
    (tmp_path / "home" / "dbt" / "1" / "target").mkdir(parents=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = ["dbt", "docs", "serve", "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        [sys.executable, "-m", "wikisense", *command],
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": "1"},
        text=True,
    ) as parent:
        assert any("Serving docs" in line for line in parent.stdout)
        [child] = psutil.Process(parent.pid).children()
        parent.send_signal(signal.SIGTERM)
        deadline = time.monotonic() + 20
        try:
            while child.status() != psutil.STATUS_ZOMBIE:
                if time.monotonic() > deadline:
                    child.kill()
                    pytest.fail("dbt outlived its parent")
                time.sleep(0.05)
        except psutil.NoSuchProcess:
            pass
