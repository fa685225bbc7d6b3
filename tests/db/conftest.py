import itertools

import pytest
from psycopg import sql

from wikisense.db.database import Database
from wikisense.db.pool import close_pools
from wikisense.db.server.managed import Server
from wikisense.db.urls import format_url, parse_url

numbers = itertools.count()


@pytest.fixture
def new_server():
    """Return a function that makes a Server in a directory, which is stopped after the test."""
    servers = []

    def make(directory):
        servers.append(Server(directory, durable=False))
        return servers[-1]

    yield make
    for server in servers:
        server.stop()


@pytest.fixture
def managed(new_server, tmp_path, monkeypatch):
    """The server that wikisense would manage for this test. It does not exist yet."""
    monkeypatch.delenv("WIKISENSE_DATABASE_URL")
    monkeypatch.setenv("WIKISENSE_HOME", str(tmp_path / "home"))
    return new_server(tmp_path / "home" / "postgres")


@pytest.fixture(scope="session")
def query():
    """Return a function that runs a statement and gives its first value, if it has one."""

    def run(db, statement):
        db = Database(db.get_url()) if isinstance(db, Server) else db
        with db.connect(autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchone()[0] if cursor.description else None

    return run


@pytest.fixture
def blank(server, query):
    """Return a function that creates a database with no tables."""

    def make(options=""):
        name = f"blank_{next(numbers)}"
        query(Database(server.get_url("postgres")), f"create database {name} {options}")
        return Database(server.get_url(name))

    return make


@pytest.fixture
def require_password(server, query):
    """Return a function that makes the server verify a role's password."""
    admin = Database(server.get_url("postgres"))

    def require(role):
        rules = server.data / "pg_hba.conf"
        rules.write_text(f"local all {role} scram-sha-256\n{rules.read_text()}")
        loaded_at = query(admin, "select pg_conf_load_time()")
        query(admin, "select pg_reload_conf()")
        while query(admin, "select pg_conf_load_time()") == loaded_at:
            close_pools()  # A new backend inherits the postmaster's load time.

    return require


@pytest.fixture
def as_analyst(server, query, require_password):
    """Return a function that gives a database as a role with a password and no privileges."""
    role = f"analyst_{next(numbers)}"
    password = "s3cret @/:%?#'\"$\\é"
    admin = Database(server.get_url("postgres"))
    query(admin, sql.SQL("create role {} login password {}").format(sql.Identifier(role), password))
    require_password(role)

    def connect(db, password=password):
        return Database(format_url(parse_url(db.url) | {"user": role, "password": password}))

    return connect
