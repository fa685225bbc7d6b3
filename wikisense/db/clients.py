"""Command lines for PostgreSQL's client programs, and the database's status."""

import os
import shutil
from dataclasses import dataclass

from wikisense.db import schema
from wikisense.db.database import Database
from wikisense.db.server.binaries import find_client
from wikisense.db.server.managed import get_managed_server
from wikisense.db.urls import get_libpq_environment
from wikisense.runtime import config


@dataclass(frozen=True)
class Status:
    """The state of the configured database. `details` holds no password."""

    running: bool
    details: dict[str, str]


def get_status() -> Status:
    """Describe the configured database, without starting, creating or changing anything."""
    server = get_managed_server()
    url = config.read_environment().database_url
    if url and not server.matches_url(url):
        details = {"server": "running, named by WIKISENSE_DATABASE_URL"}
    elif pid := server.get_pid():
        details = {
            "server": f"running, managed by wikisense (process {pid})",
            "data": str(server.data),
            "log": str(server.log_file),
        }
    else:
        state = "not created yet" if server.get_major_version() is None else "stopped"
        return Status(False, {"server": f"{state}; it starts on demand", "data": str(server.data)})
    described = _describe(Database(url or server.get_url()))
    if "data" in details and (port := server.get_port()):
        details["port"] = str(port)
    return Status(True, details | described)


def _describe(db: Database) -> dict[str, str]:
    with db.connect(autocommit=True) as connection:
        revision = schema.check_database(connection)
        [(version, size)] = connection.execute(
            "select version(), pg_size_pretty(pg_database_size(current_database()))"
        )
    if revision is None:
        tables = "none yet"
    elif revision == schema.get_latest_revision():
        tables = f"up to date ({revision})"
    else:
        tables = f"out of date ({revision}); run: wikisense db upgrade"
    return {"url": str(db), "version": version.split(" on ")[0], "size": size, "tables": tables}


def build_client_command(name: str, db: Database) -> tuple[list[str], dict[str, str]]:
    """Return the command and environment of a program such as psql. Only the latter has secrets."""
    with db.connect() as connection:
        major = connection.info.server_version // 10_000
    # psql works with a server of another version, so any on PATH is usable.
    program = (name == "psql" and shutil.which(name)) or find_client(name, major)
    return [str(program), f"--dbname={db}"], os.environ | get_libpq_environment(db.url)
