"""The read-only role for BI tools and the dashboard. There is one per database."""

import hashlib
import pkgutil
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

import psycopg
from psycopg import sql

from wikisense.db import failures, schema
from wikisense.db.connections import TranslatingConnection
from wikisense.db.database import Connection, Database, get_configured_database, open_database
from wikisense.db.locks import hold_advisory_lock
from wikisense.db.server import loopback
from wikisense.db.server.managed import get_managed_server
from wikisense.db.urls import format_url, parse_url
from wikisense.errors import DatabaseUnavailableError, NotFoundError
from wikisense.runtime import config
from wikisense.runtime.files import open_atomic
from wikisense.runtime.progress import log
lazy from wikisense.db import tables

PASSWORD_VARIABLE = "WIKISENSE_READER_PASSWORD"
DBT_SCHEMAS = ("staging", "intermediate", "senses", "features", "reports")

# The default privileges cover what dbt and migrations create later.
_GRANTS = """
    create schema if not exists {schema};
    grant usage on schema {schema} to {role};
    grant select on all tables in schema {schema} to {role};
    alter default privileges in schema {schema} grant select on tables to {role};
"""


def create_reader(db: Database | None = None, *, new_password: bool = False) -> Database:
    """Create the role, or renew its grants. Return the database as that role sees it.

    Its password is WIKISENSE_READER_PASSWORD, or else a random one, kept under WIKISENSE_HOME.
    """
    db = open_database(db, write=True)
    configured_password = config.read_environment().reader_password
    with hold_advisory_lock(db, "reader") as connection:
        role = _get_role_name(connection)
        is_new = not has_reader_role(connection)
        password = None
        if is_new or new_password or (configured_password and not _can_log_in(db, connection)):
            password = configured_password or secrets.token_urlsafe(24)
        # Some hosted servers validate roles only at the commit.
        with _translate_role_errors(role), connection.transaction():
            if is_new:
                _create_role(connection, role)
            _grant(connection, role)
            if password:
                _set_password(connection, role, password)
        if password := password or configured_password:
            path = _get_password_path(connection)
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open_atomic(path, replace=True, mode=0o600) as file:
                file.write(password.encode())
        server = get_managed_server()
        if server.matches_url(db.url):
            loopback.grant_access(server.data, connection.info.dbname, role)
            connection.execute("select pg_reload_conf()")
        return _with_reader_role(db, connection)


@contextmanager
def _translate_role_errors(role: str) -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        if failures.translate_error(error):
            raise
        # Not chained: the server's error may quote the statement, with the password's hash.
        raise DatabaseUnavailableError(
            f"The server rejected the read-only role {role}: {error.diag.message_primary}\n"
            "wikisense sends only a hash of the password. Create the role in SQL yourself, with "
            f"login and a password, set {PASSWORD_VARIABLE} to it, then run: wikisense db reader"
        ) from None


def _can_log_in(db: Database, connection: Connection) -> bool:
    """Return whether the server verifies the role's password, and accepts it."""
    try:
        with TranslatingConnection.open(_with_reader_role(db, connection).url) as probe:
            return probe.pgconn.used_password
    except DatabaseUnavailableError:
        return False


def get_reader_url(db: Database | None = None) -> str:
    """Return the role's URL with its password: over TCP if the managed server has a port."""
    db = db or get_configured_database()
    with db.connect() as connection:
        if not _has_reader_grants(connection):
            raise NotFoundError("There is no read-only role yet. Run: wikisense db reader")
        parameters = parse_url(_with_reader_role(db, connection).url)
    if "password" not in parameters:
        raise NotFoundError(
            f"The password of {parameters['user']} is not on this machine. Set {PASSWORD_VARIABLE},"
            " or replace it, in your BI tools too:\n  wikisense db reader --new-password"
        )
    server = get_managed_server()
    if server.matches_url(db.url) and (port := server.get_port()):
        parameters |= {"host": loopback.HOST, "port": str(port)}
    return format_url(parameters)


def make_read_only(db: Database) -> Database:
    """Return `db` for a program that must not write: as the role, which is created if necessary.

    If that fails, the configured user is retained. Either way, every transaction is read-only.
    """
    with db.connect() as connection:
        has_tables = schema.check_database(connection) == schema.get_latest_revision()
        is_reader = connection.info.user == _get_role_name(connection)
        reader = (
            _with_reader_role(db, connection)
            if has_tables and _has_reader_grants(connection)
            else None
        )
    if has_tables and not is_reader:
        try:
            reader = reader or create_reader(db)
            reader.connect().close()
            db = reader
        except DatabaseUnavailableError as error:
            log.warning("%s\nContinuing as the configured user, in read-only transactions.", error)
    parameters = parse_url(db.url)
    options = f"{parameters.get('options', '')} -c default_transaction_read_only=on"
    return Database(format_url(parameters | {"options": options.strip()}))


def has_reader_role(connection: Connection) -> bool:
    """Return whether the server has this database's role, with or without its grants."""
    query = "select from pg_roles where rolname = %s"
    return bool(connection.execute(query, [_get_role_name(connection)]).rowcount)


def _get_role_name(connection: Connection) -> str:
    # Names are limited to 63 bytes. Two with a common prefix must not share a role.
    name = connection.info.dbname.encode()
    if len(name) > 56:
        name = name[:48] + hashlib.sha256(name).hexdigest()[:8].encode()
    return name.decode(errors="ignore") + "_reader"


def _has_reader_grants(connection: Connection) -> bool:
    query = """
        select from pg_roles, pg_namespace
        where rolname = %s and nspname = 'reports'
            and has_schema_privilege(pg_roles.oid, pg_namespace.oid, 'usage')
    """
    return bool(connection.execute(query, [_get_role_name(connection)]).rowcount)


def _create_role(connection: Connection, role: str) -> None:
    create = sql.SQL("create role {} login").format(sql.Identifier(role))
    try:
        connection.execute(create)
    except psycopg.errors.InsufficientPrivilege:
        raise DatabaseUnavailableError(
            "You may not create the read-only role. Have the server's administrator run\n"
            f"  {create.as_string(connection)} password '...';\n"
            "Then run: wikisense db reader"
        ) from None
    setting = sql.SQL("alter role {} set default_transaction_read_only = on")
    connection.execute(setting.format(sql.Identifier(role)))


def _grant(connection: Connection, role: str) -> None:
    [(owner, can_write)] = connection.execute(
        """
        select pg_get_userbyid(relowner), pg_has_role(%(role)s, relowner, 'member')
            or has_table_privilege(%(role)s, oid, 'insert, update, delete, truncate')
        from pg_class where oid = 'ml.runs'::regclass
        """,
        {"role": role},
    )
    if can_write:
        raise DatabaseUnavailableError(
            f"The role {role} exists, and can write. Rename it or revoke those privileges, "
            "then run: wikisense db reader"
        )
    names = {"role": sql.Identifier(role), "database": sql.Identifier(connection.info.dbname)}
    connection.execute(sql.SQL("grant connect on database {database} to {role}").format(**names))
    # Otherwise an administrator would own the new schemas, and dbt could not use them.
    connection.execute(sql.SQL("set local role {}").format(sql.Identifier(owner)))
    for name in sorted({*DBT_SCHEMAS, *_list_migrated_schemas()}):
        connection.execute(sql.SQL(_GRANTS).format(schema=sql.Identifier(name), **names))
    connection.execute("reset role")


def _list_migrated_schemas() -> set[str]:
    for module in pkgutil.iter_modules(tables.__path__, f"{tables.__name__}."):
        import_module(module.name)
    return {table.schema for table in tables.metadata.tables.values() if table.schema}


def _set_password(connection: Connection, role: str, password: str) -> None:
    # Hashed here, so that the server's log never sees it.
    hashed = connection.pgconn.encrypt_password(password.encode(), role.encode(), b"scram-sha-256")
    statement = sql.SQL("alter role {} password {}").format(sql.Identifier(role), hashed.decode())
    connection.execute(statement)


def _get_password_path(connection: Connection) -> Path:
    address = f"{connection.info.host} {connection.info.port} {_get_role_name(connection)}"
    return (
        config.get_home_directory() / "readers" / hashlib.sha256(address.encode()).hexdigest()[:16]
    )


def _with_reader_role(db: Database, connection: Connection) -> Database:
    path = _get_password_path(connection)
    password = config.read_environment().reader_password or (
        path.exists() and path.read_bytes().decode()
    )
    parameters = parse_url(db.url) | {
        "user": _get_role_name(connection),
        "dbname": connection.info.dbname,
    }
    parameters.pop("password", None)
    return Database(format_url(parameters | ({"password": password} if password else {})))
