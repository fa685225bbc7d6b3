"""Connections are reused, and behave as new ones."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from psycopg.rows import dict_row

from wikisense.db.locks import acquire_advisory_lock, hold_advisory_lock, try_advisory_lock
from wikisense.db.pool import close_pools
from wikisense.errors import DatabaseUnavailableError

BACKEND_PID = "select pg_backend_pid()"


def test_a_connection_is_reused_without_its_session_state(db, query):
    name = query(db, "select current_database()")
    query(db, f"alter database {name} set timezone = 'Asia/Kathmandu'")
    close_pools()
    with db.connect() as first:
        pid = first.info.backend_pid
        first.isolation_level = psycopg.IsolationLevel.SERIALIZABLE
        acquire_advisory_lock(first, "work", scope="session")
        first.execute("set synchronous_commit = off; create temporary table scratch ()")
        first.execute("declare open_cursor cursor with hold for select 1")
        first.row_factory = dict_row
    with db.connect() as second:
        assert second.info.backend_pid == pid
        state = second.execute(
            """
            select current_setting('synchronous_commit'), current_setting('transaction_isolation'),
                current_setting('timezone'), to_regclass('scratch'),
                (select count(*) from pg_locks where locktype = 'advisory' and pid = %s),
                (select count(*) from pg_cursors where name = 'open_cursor')
            """,
            [pid],
        )
        assert state.fetchone() == ("on", "read committed", "UTC", None, 0, 0)


def test_closing_a_connection_rolls_back(db, query):
    connection = db.connect()
    connection.execute("create table uncommitted ()")
    connection.close()
    assert query(db, "select to_regclass('uncommitted')") is None


def test_nested_and_concurrent_blocks_never_share_a_connection(db):
    with ExitStack() as stack:
        connections = [stack.enter_context(db.connect()) for _ in range(12)]
        assert len({connection.info.backend_pid for connection in connections}) == 12

    def set_and_read(number):
        with db.connect(autocommit=True) as connection:
            connection.execute(f"set test.number = {number}")
            return int(connection.execute("show test.number").fetchone()[0])

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(set_and_read, range(100))) == list(range(100))


def test_terminated_idle_connections_are_replaced(db, query):
    with db.connect() as first, db.connect() as second:
        pids = [first.info.backend_pid, second.info.backend_pid]
    for pid in pids:
        query(db.with_name("postgres"), f"select pg_terminate_backend({pid}, 10000)")
    assert query(db, BACKEND_PID) not in pids


def test_a_failed_connection_raises_at_once_and_is_not_cached(db, query):
    absent = db.with_name("created_later")
    started_at = time.monotonic()
    with pytest.raises(DatabaseUnavailableError, match="does not exist"):
        absent.connect()
    assert time.monotonic() - started_at < 10
    query(db, "create database created_later")
    assert query(absent, "select 1") == 1


def test_an_idle_connection_does_not_block_dropping_its_database(blank, query):
    db = blank()
    name = query(db, "select current_database()")
    query(db.with_name("postgres"), f"drop database {name}")  # PostgreSQL waits five seconds.
    with pytest.raises(DatabaseUnavailableError, match="does not exist"):
        db.connect()


def test_a_forked_child_leaves_its_parents_connection_intact(db):
    script = f"""
import os, sys
from wikisense.db.database import Database

def get_pid():
    with Database(os.environ["WIKISENSE_DATABASE_URL"]).connect() as connection:
        return connection.execute("{BACKEND_PID}").fetchone()

parent_pid = get_pid()
if not os.fork():
    sys.exit(get_pid() == parent_pid)
sys.exit(os.wait()[1] != 0 or get_pid() != parent_pid)
"""
    result = subprocess.run(
        [sys.executable, "-Wignore::DeprecationWarning", "-c", script],
        capture_output=True,
        timeout=60,
    )
    assert (result.returncode, result.stderr) == (0, b"")


def test_shared_locks_conflict_only_with_exclusive_ones(db):
    with db.connect(autocommit=True) as other:
        with hold_advisory_lock(db, "data", shared=True):
            assert try_advisory_lock(other, "data", shared=True)
            assert not try_advisory_lock(other, "data")
            assert try_advisory_lock(other, "other data")
        with hold_advisory_lock(db, "data"):
            assert not try_advisory_lock(other, "data", shared=True)
        assert try_advisory_lock(other, "data")
