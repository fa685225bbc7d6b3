"""Fixtures for every test: a private PostgreSQL, databases on it, and the command line."""

import itertools
import os
import signal
import subprocess
import sys
from pathlib import Path

import hypothesis
import pytest
from psycopg import sql

from wikisense.db.database import Database, get_configured_database, open_database
from wikisense.db.pool import close_pools
from wikisense.db.server.managed import Server
from wikisense.db.urls import parse_url
from wikisense.demo import miniwiki
from wikisense.etl.load import load
from wikisense.inventory.dbt import ensure_inventory
from wikisense.pipeline import build

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"

# With httpcore2 2.19, a very large value makes every download raise OverflowError.
os.environ["HF_HUB_ETAG_TIMEOUT"] = "300"
# A shell's background job ignores SIGINT, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

hypothesis.settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _isolated_environment(tmp_path_factory):
    """Point whatever names no database at a socket that does not exist."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("WIKISENSE_", "PG", "DBT_")):
                patch.delenv(name)
        patch.setenv("WIKISENSE_HOME", str(home))
        patch.setenv("WIKISENSE_DATABASE_URL", f"dbname=use_the_db_fixture host='{home}'")
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The session's server, running. Each xdist worker has its own."""
    server = Server(tmp_path_factory.mktemp("postgres"), durable=False)
    server.start()
    yield server
    server.stop()


def _execute_on_server(server, statement, *names):
    with Database(server.get_url("postgres")).connect(autocommit=True) as connection:
        close_pools()  # Copying a database needs it to have no connections.
        connection.execute(sql.SQL(statement).format(*map(sql.Identifier, names)))


def _get_name(db):
    return parse_url(db.url)["dbname"]


@pytest.fixture(scope="session")
def make_database(server):
    """Return a function that copies a database; by default, an empty and migrated one."""
    migrated = open_database(Database(server.get_url()), write=True)
    numbers = itertools.count()

    def make(template=None):
        name = f"test_{next(numbers)}"
        _execute_on_server(
            server, "create database {} template {}", name, _get_name(template or migrated)
        )
        return Database(server.get_url(name))

    return make


@pytest.fixture
def use_copy(server, make_database, tmp_path_factory, monkeypatch):
    """Return a function that copies a database for one test, and makes it the configured one."""
    copies = []

    def use(template=None):
        copies.append(make_database(template))
        monkeypatch.setenv("WIKISENSE_DATABASE_URL", copies[-1].url)
        monkeypatch.setenv("WIKISENSE_HOME", str(tmp_path_factory.mktemp("home")))
        return copies[-1]

    yield use
    for copy in copies:
        _execute_on_server(server, "drop database {} with (force)", _get_name(copy))


@pytest.fixture
def db(use_copy):
    """An empty, migrated database."""
    return use_copy()


@pytest.fixture(scope="session")
def mini_template(make_database):
    """The five miniature wikis after dbt has run. Copy it; do not change it."""
    db = make_database()
    load(miniwiki.ALL_DIRECTORIES, jobs=1, db=db)
    ensure_inventory(db)
    return db


@pytest.fixture
def mini(use_copy, mini_template):
    """The five miniature wikis and their inventories."""
    return use_copy(mini_template)


@pytest.fixture(scope="session")
def trained_template(make_database, mini_template):
    """The miniature wikis after a build of the English one. Copy it; do not change it."""
    db = make_database(mini_template)
    build(miniwiki.ENGLISH_DIRECTORY, jobs=1, db=db)
    return db


@pytest.fixture
def trained(use_copy, trained_template):
    """The miniature wikis, with English models of mfs, mono and linear."""
    return use_copy(trained_template)


@pytest.fixture(scope="session")
def query():
    """Return a function that runs SQL in the configured database, and returns any rows."""

    def run(statement, *parameters):
        with get_configured_database().connect() as connection:
            cursor = connection.execute(statement, parameters or None)
            return cursor.fetchall() if cursor.description is not None else None

    return run


@pytest.fixture(scope="session")
def shared():
    """The directory of real dumps and benchmarks, which is not part of the repository."""
    if not SHARED.is_dir():
        pytest.skip("needs the real dumps and benchmarks in ../shared/data")
    return SHARED


@pytest.fixture(scope="session")
def conda_forge():
    """For tests that download, so that `make test` needs no network."""
    if not os.environ.get("CI"):
        pytest.skip("downloads from conda-forge; set CI=true to run it")


@pytest.fixture(scope="session")
def cli():
    """Return a function that runs `wikisense`. Its `env` adds variables; None removes one."""

    def run(*arguments, input=None, env=None):
        variables = os.environ | (env or {})
        return subprocess.run(
            [sys.executable, "-m", "wikisense", *map(str, arguments)],
            input=input or "",
            env={name: str(value) for name, value in variables.items() if value is not None},
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )

    return run
