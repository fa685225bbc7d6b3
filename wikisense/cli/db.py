"""`wikisense db`."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer
lazy from rich.filesize import decimal

from wikisense.cli.options import Json, Overwrite
from wikisense.errors import InvalidArgumentError
from wikisense.runtime import config
from wikisense.runtime.files import open_atomic
from wikisense.runtime.progress import log
from wikisense.runtime.text import escape_terminal_text, format_json
lazy from wikisense.db import clients, schema
lazy from wikisense.db.backup import backup as write_backup
lazy from wikisense.db.backup import restore as restore_backup
lazy from wikisense.db.database import Database, get_configured_database, open_database
lazy from wikisense.db.demo import open_demo_database
lazy from wikisense.db.reader import create_reader, get_reader_url
lazy from wikisense.db.server.managed import get_managed_server
lazy from wikisense.db.urls import get_libpq_environment, parse_url
lazy from wikisense.inventory.dbt import get_dbt_environment

app = typer.Typer(help="Start, stop, reach and back up the database.", no_args_is_help=True)

Demo = Annotated[bool, typer.Option("--demo", help="Use the database of `wikisense demo`.")]

NOT_RUNNING = 3  # The exit status that pg_ctl and systemctl give.
FIRST_UNPRIVILEGED_PORT = 1024


def select_database(demo: bool) -> Database:
    return open_demo_database() if demo else get_configured_database()


@app.command()
def start() -> None:
    """Start the managed server. Other commands do so when they need it."""
    db = select_database(demo=False)
    db.connect().close()
    log.info("PostgreSQL is running: %s", db)


@app.command()
def stop() -> None:
    """Stop the managed server. No other server is ever stopped."""
    stopped = get_managed_server().stop()
    log.info("The managed server %s.", "has stopped" if stopped else "was not running")


@app.command()
def status(as_json: Json = False) -> None:
    """Show the database's state, and start nothing. Exits with 3 if the managed server is down."""
    server_status = clients.get_status()
    if as_json:
        print(format_json({"running": server_status.running} | server_status.details))
    else:
        for name, value in server_status.details.items():
            print(escape_terminal_text(f"{name + ':':9}{value}"))
    raise typer.Exit(0 if server_status.running else NOT_RUNNING)


@app.command()
def url(
    demo: Demo = False,
    reader: Annotated[bool, typer.Option("--reader", help="As the read-only role.")] = False,
) -> None:
    """Print the database's libpq URL, with its password if it has one.

    Example: psql "$(wikisense db url)"
    """
    db = select_database(demo)
    if reader:
        print(get_reader_url(db))
    else:
        print(db.url)


@app.command()
def reader(
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            help="Have the managed server admit the role on this port of 127.0.0.1. 0 closes it.",
        ),
    ] = None,
    new_password: Annotated[
        bool, typer.Option("--new-password", help="Replace the role's password.")
    ] = False,
    demo: Demo = False,
) -> None:
    """Create a read-only role for BI tools, or renew its grants.

    Its password is WIKISENSE_READER_PASSWORD, or else a random one.

    \b
    Example:
      wikisense db reader --port 5433
      wikisense db url --reader
    """
    db = select_database(demo)
    if port is not None:
        server = get_managed_server()
        if not server.matches_url(db.url):
            raise InvalidArgumentError(
                "--port is for the managed server. BI tools reach any other server at the "
                "address in WIKISENSE_DATABASE_URL, so omit it."
            )
        if 0 < port < FIRST_UNPRIVILEGED_PORT:
            raise InvalidArgumentError(
                f"Choose a port from {FIRST_UNPRIVILEGED_PORT} up, such as 5433."
            )
        server.listen(port)
    role = parse_url(create_reader(db, new_password=new_password).url)["user"]
    log.info(
        "The role %s can read wikisense's data, and change none. For its URL and password:\n"
        "  wikisense db url --reader%s",
        role,
        " --demo" if demo else "",
    )


@app.command()
def env(demo: Demo = False) -> None:
    """Print the variables that point psql and plain dbt at the database.

    With --demo, they point wikisense's own commands at the demo's database too.

    Example: eval "$(wikisense db env)"
    """
    db = open_database(select_database(demo), write=True)  # dbt needs the tables.
    variables = get_libpq_environment(db.url) | get_dbt_environment(db)
    if demo:
        variables[config.DATABASE_URL] = db.url
    for name, value in variables.items():
        print(f"export {name}={shlex.quote(value)}")


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def shell(context: typer.Context, demo: Demo = False) -> None:
    """Open psql on the database. Other arguments go to psql.

    Example: wikisense db shell -c "select * from senses.words limit 5"
    """
    command, environment = clients.build_client_command("psql", select_database(demo))
    os.execve(command[0], [*command, *context.args], environment)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    replace: Overwrite = False,
) -> None:
    """Write the whole database to a file, with pg_dump. Other commands may run meanwhile.

    Example: wikisense db backup wikisense.dump
    """
    with open_atomic(file, replace=replace, mode=0o600) as output:
        write_backup(get_configured_database(create=False), output)
    log.info("Wrote %s (%s).", file, decimal(file.stat().st_size))


@app.command()
def restore(
    file: Annotated[
        Path, typer.Argument(help="A file from `db backup`.", exists=True, dir_okay=False)
    ],
) -> None:
    """Fill an empty database from a backup, with pg_restore. No data is ever overwritten.

    Example: WIKISENSE_HOME=~/restored wikisense db restore wikisense.dump
    """
    restore_backup(select_database(demo=False), file)
    log.info("Restored %s.", file)


@app.command()
def upgrade() -> None:
    """Bring the tables up to this release. Commands that write do so themselves."""
    open_database(write=True)
    log.info("The tables are up to date (%s).", schema.get_latest_revision())
