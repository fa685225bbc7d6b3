import pickle
import subprocess
import sys
import traceback

import psycopg
import pytest
import sqlalchemy as sa

from wikisense.db.database import Database, open_database
from wikisense.db.demo import open_demo_database
from wikisense.db.urls import parse_url
from wikisense.errors import WikisenseError

VERSION = "wikisense_meta.alembic_version"


def run_with_psycopg(db, statement):
    with db.connect() as connection:
        connection.execute(statement)


def run_with_sqlalchemy(db, statement):
    with db.begin() as connection:
        connection.execute(sa.text(statement))


@pytest.fixture(params=[run_with_psycopg, run_with_sqlalchemy])
def run(request):
    return request.param


def test_an_unreachable_server(run, tmp_path):
    with pytest.raises(WikisenseError, match=r"(?s)Cannot connect.*Check that the server is run"):
        run(Database(f"host={tmp_path}"), "select 1")


def test_a_missing_database(run, db):
    with pytest.raises(WikisenseError, match=r'(?s)"password" does not exist.*createdb'):
        run(db.with_name("password"), "select 1")


def test_a_wrong_password_is_never_printed(run, db, as_analyst):
    run(as_analyst(db), "select 1")
    wrong = as_analyst(db, password="hunter2")
    with pytest.raises(WikisenseError, match="Check the user and password") as raised:
        run(wrong, "select 1")
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))


def test_a_lost_connection(run, db):
    with pytest.raises(WikisenseError, match="connection to PostgreSQL was lost"):
        run(db, "select pg_terminate_backend(pg_backend_pid())")
    run(db, "select 1")


def test_a_connection_lost_just_before_the_commit(db, query):
    def write():
        with db.connect() as connection:
            connection.execute("create table lost ()")
            query(db, f"select pg_terminate_backend({connection.info.backend_pid}, 10000)")

    with pytest.raises(WikisenseError, match="was lost"):
        write()
    assert query(db, "select to_regclass('lost')") is None


def test_a_full_disk(run, db):
    with pytest.raises(WikisenseError, match=r"(?s)disk is full.*Free some space"):
        run(db, "do $$ begin raise disk_full; end $$")


def test_a_missing_privilege(run, db, as_analyst):
    with pytest.raises(WikisenseError, match="lacks a privilege: permission denied for schema raw"):
        run(as_analyst(db), "select from raw.wikis")


def test_a_fault_in_a_query_stays_the_drivers_error(run, db):
    with pytest.raises((psycopg.errors.SyntaxError, sa.exc.ProgrammingError)):
        run(db, "selec 1")


def test_a_database_can_be_sent_to_a_worker(db):
    assert pickle.loads(pickle.dumps(db)) == db


def test_reading_an_empty_database_names_the_fix_and_writes_nothing(blank, query):
    db = blank()
    with pytest.raises(WikisenseError, match=r"empty.*wikisense build"):
        open_database(db)
    assert query(db, "select to_regnamespace('wikisense_meta')") is None


def test_reading_creates_no_server(managed):
    with pytest.raises(WikisenseError, match=r"empty.*wikisense build"):
        open_database()
    assert not managed.directory.exists()


@pytest.mark.parametrize("write", [False, True])
def test_a_newer_database_is_refused(db, query, write):
    query(db, f"update {VERSION} set version_num = '9999'")
    with pytest.raises(WikisenseError, match="newer wikisense"):
        open_database(write=write)


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_in_another_encoding_is_refused(blank, encoding):
    db = blank(f"template template0 encoding '{encoding}' locale 'C'")
    with pytest.raises(WikisenseError, match=f"encoding {encoding}, and wikisense needs UTF8"):
        open_database(db, write=True)


def test_a_role_with_no_grants_can_open_but_not_migrate(db, blank, as_analyst):
    assert open_database(as_analyst(db)) == as_analyst(db)
    with pytest.raises(WikisenseError, match="need CREATE on the database"):
        open_database(as_analyst(blank()), write=True)


def test_opening_a_running_database_imports_nothing_heavy(managed):
    managed.start()
    open_database(write=True)
    script = (
        "import sys; from wikisense.db.database import open_database\n"
        "open_database(write=True).connect().close(); print(*sys.modules)"
    )
    imported = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "psycopg" in imported
    assert not imported & {"alembic", "sqlalchemy", "rattler"}


def test_the_demo_has_a_dedicated_database(db, query, monkeypatch):
    demo = open_demo_database()
    assert parse_url(demo.url)["dbname"] == parse_url(db.url)["dbname"] + "_demo"
    assert query(demo, "select count(*) from raw.wikis") == 0
    assert open_demo_database() == demo
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", demo.url)
    assert open_demo_database() == demo


def test_loading_into_the_demos_database_by_the_variable_is_rejected(db, monkeypatch):
    assert open_database(write=True, allow_demo=False) == db
    demo = open_demo_database()
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", demo.url)
    assert open_database(write=True) == open_database(demo, write=True, allow_demo=False) == demo
    with pytest.raises(WikisenseError, match="unset WIKISENSE_DATABASE_URL"):
        open_database(write=True, allow_demo=False)


def test_a_server_without_icu_is_rejected_before_anything_is_written(blank, query):
    db = blank()
    query(db, 'alter collation "und-x-icu" rename to absent')
    with pytest.raises(WikisenseError, match="lacks the ICU collation"):
        open_database(db, write=True)
    assert query(db, "select to_regnamespace('raw')") is None


def test_the_demo_leaves_a_users_database_of_that_name_alone(db, query):
    name = parse_url(db.url)["dbname"] + "_demo"
    query(db, f"create database {name}")
    with pytest.raises(WikisenseError, match="the demo did not make it"):
        open_demo_database()
    assert query(db.with_name(name), "select to_regnamespace('raw')") is None


def test_the_demo_says_when_it_may_not_create_a_database(db, as_analyst, monkeypatch):
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", as_analyst(db).url)
    with pytest.raises(WikisenseError, match="CREATEDB"):
        open_demo_database()


def test_the_demos_url_starts_the_managed_server(managed, monkeypatch):
    managed.start()
    demo = open_demo_database()
    managed.stop()
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", demo.url)
    assert open_database() == demo
