"""The read-only role, on a server of the user's own and on the managed one."""

import socket
import stat

import psycopg
import pytest

from wikisense.db import reader as reader_module
from wikisense.db.database import Database, open_database
from wikisense.db.reader import PASSWORD_VARIABLE, create_reader, get_reader_url, make_read_only
from wikisense.db.urls import format_url, parse_url
from wikisense.errors import WikisenseError
from wikisense.runtime import config

UNREADABLE = """
    select array_agg(oid::regclass::text) from pg_class
    where relkind in ('r', 'v', 'p') and not relispartition
        and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')
        and not (has_table_privilege(oid, 'select') and has_schema_privilege(relnamespace, 'usage'))
"""


def with_parameters(url, **parameters):
    return Database(format_url(parse_url(url) | parameters))


def get_role_name(db):
    return parse_url(db.url)["dbname"] + "_reader"


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_the_role_reads_all_our_relations_and_nothing_else(mini, query):
    query(mini, "create schema private; create table private.salaries (); create table notes ()")
    assert sorted(query(create_reader(mini), UNREADABLE)) == ["notes", "private.salaries"]


@pytest.mark.parametrize(
    "statement",
    [
        "delete from ml.runs",
        "truncate raw.links",
        "update wikisense_meta.thresholds set min_examples = 1",
        "create table reports.mine ()",
        "drop view reports.latest_runs",
    ],
)
def test_the_role_cannot_write_even_in_a_writing_transaction(mini, statement):
    with create_reader(mini).connect(autocommit=True) as connection:
        with pytest.raises(psycopg.errors.ReadOnlySqlTransaction):
            connection.execute(statement)
        connection.execute("set default_transaction_read_only = off")
        with pytest.raises(psycopg.errors.InsufficientPrivilege):
            connection.execute(statement)


def test_the_password_stays_until_a_new_one_is_asked_for(db, monkeypatch, tmp_path):
    with pytest.raises(WikisenseError, match="wikisense db reader"):
        get_reader_url(db)
    first = create_reader(db).url
    assert create_reader(db).url == first == get_reader_url(db)
    [password_file] = (config.get_home_directory() / "readers").iterdir()
    assert stat.S_IMODE(password_file.stat().st_mode) == 0o600
    assert create_reader(db, new_password=True).url == get_reader_url(db) != first

    monkeypatch.setenv("WIKISENSE_HOME", str(tmp_path))  # As on a colleague's machine.
    create_reader(db)
    with pytest.raises(WikisenseError, match="--new-password"):
        get_reader_url(db)


def test_an_owner_who_may_not_create_roles_is_told_what_to_ask_for(
    blank, as_analyst, query, caplog
):
    admin = blank()
    owner = as_analyst(admin)
    name, user = (parse_url(owner.url)[key] for key in ("dbname", "user"))
    query(admin, f"alter database {name} owner to {user}")
    with pytest.raises(WikisenseError, match=f'create role "{name}_reader" login'):
        create_reader(owner)

    fallback = make_read_only(owner)
    assert "read-only transactions" in caplog.text
    with pytest.raises(WikisenseError, match="is read-only"):
        query(fallback, "delete from ml.runs")

    query(admin, f"create role {name}_reader login")
    assert query(create_reader(owner), UNREADABLE) is None


def test_a_rejected_password_hash_is_an_error_that_changes_nothing(db, query, monkeypatch):
    """As a hosted server does, this one fails at the commit, with SQLSTATE XX000."""
    first_url = create_reader(db).url
    set_password = reader_module._set_password

    def set_rejected_password(connection, *arguments):
        set_password(connection, *arguments)
        connection.execute(
            """
            create function reject() returns trigger language plpgsql
            as $$ begin raise internal_error using message = 'only plaintext passwords'; end $$;
            create table changes (); create constraint trigger reject after insert on changes
                initially deferred for each row execute function reject();
            insert into changes default values
            """
        )

    monkeypatch.setattr(reader_module, "_set_password", set_rejected_password)
    with pytest.raises(WikisenseError, match=f"(?s)only plaintext passwords.*{PASSWORD_VARIABLE}"):
        create_reader(db, new_password=True)
    assert get_reader_url(db) == first_url


def test_a_rejected_role_name_is_an_error(server, query):
    query(server, "create database pg_data")
    with pytest.raises(WikisenseError, match=r"rejected the read-only role .* is reserved"):
        create_reader(Database(server.get_url("pg_data")))


def test_a_role_that_an_administrator_created_retains_its_password(
    blank, as_analyst, require_password, query, monkeypatch
):
    admin = blank()
    owner = as_analyst(admin)
    name, user = (parse_url(owner.url)[key] for key in ("dbname", "user"))
    query(admin, f"alter database {name} owner to {user}")
    query(admin, f"create role {name}_reader login password 'chosen'")
    require_password(f"{name}_reader")
    monkeypatch.setenv(PASSWORD_VARIABLE, "chosen")
    assert query(create_reader(owner), "select current_user") == f"{name}_reader"


def test_an_administrator_leaves_the_schemas_to_their_owner(blank, as_analyst, query):
    admin = blank()
    owner = as_analyst(admin)
    query(admin, "alter database {dbname} owner to {user}".format(**parse_url(owner.url)))
    open_database(owner, write=True)
    reader = create_reader(admin)
    query(owner, "create view reports.later as select 42")
    assert query(reader, "table reports.later") == 42


@pytest.mark.parametrize("power", ["superuser", "noinherit in role wikisense"])
def test_a_role_of_that_name_that_can_write_is_refused(db, query, power):
    query(db, f"create role {get_role_name(db)} login {power}")
    with pytest.raises(WikisenseError, match="exists, and can write"):
        create_reader(db)
    assert query(make_read_only(db), "select current_user") == "wikisense"


def test_databases_with_long_and_awkward_names_have_a_role_each(server, query):
    roles = set()
    for end in "ab":
        name = 'o\'s "wiki" %s ' + "é" * 23 + end
        query(server, psycopg.sql.SQL("create database {}").format(psycopg.sql.Identifier(name)))
        roles.add(query(create_reader(Database(server.get_url(name))), "select current_user"))
    assert len(roles) == 2


def test_read_only_takes_the_role_but_creates_no_tables(db, blank, query):
    assert query(make_read_only(db), "select current_user") == get_role_name(db)
    assert query(make_read_only(create_reader(db)), "select current_user") == get_role_name(db)
    untouched = blank()
    assert query(make_read_only(untouched), "show transaction_read_only") == "on"
    assert query(untouched, "select to_regnamespace('ml')") is None


def test_a_port_admits_the_role_and_nobody_else(managed, cli, query, monkeypatch):
    managed.start()
    owner, port = Database(managed.get_url()), find_free_port()
    query(owner, "alter role wikisense password 'mine'")
    monkeypatch.setenv(PASSWORD_VARIABLE, "s3cret @/:'é")
    result = cli("db", "reader", "--port", port)
    assert result.returncode == 0, result.stderr
    assert "s3cret" not in result.stdout + result.stderr + managed.log_file.read_text()

    url = cli("db", "url", "--reader").stdout.strip()
    assert f"@127.0.0.1:{port}/wikisense" in url
    assert query(Database(url), "select count(*) from ml.runs") == 0
    assert query(owner, "show listen_addresses") == "127.0.0.1"  # By its URL of before.
    for wrong, refusal in [
        ({"password": "guess"}, "password authentication failed"),
        ({"user": "wikisense", "password": "mine"}, "rejects connection"),
        ({"dbname": "postgres"}, "rejects connection"),
    ]:
        with pytest.raises(WikisenseError, match=refusal):
            with_parameters(url, **wrong).connect()

    managed.stop()
    with socket.create_server(("127.0.0.1", port)):
        managed.start()
        assert query(owner, "show listen_addresses") == ""
        assert "127.0.0.1" not in cli("db", "url", "--reader").stdout  # Another program is there.
        with pytest.raises(WikisenseError, match="Choose another with `port`"):
            managed.listen(port)
    with owner.connect(), pytest.raises(WikisenseError, match="other programs are connected"):
        managed.listen(port)
    managed.listen(port)
    assert query(Database(url), "select 1") == 1
    managed.listen(0)
    assert query(owner, "show listen_addresses") == ""
    assert parse_url(get_reader_url())["host"] == parse_url(owner.url)["host"]


def test_a_port_is_only_for_the_managed_server(db, cli):
    result = cli("db", "reader", "--port", find_free_port())
    assert (result.returncode, "is for the managed server" in result.stderr) == (1, True)
