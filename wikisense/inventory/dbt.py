"""Run the bundled dbt project against a database."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from wikisense.db.database import Connection, Database, open_database
from wikisense.db.locks import hold_advisory_lock
from wikisense.db.urls import get_libpq_environment
from wikisense.errors import WikisenseError
from wikisense.inventory.thresholds import Thresholds, set_thresholds
from wikisense.runtime.progress import log, show_progress
from wikisense.runtime.resources import get_bundled_directory
lazy from wikisense.inventory.dbt_process import acquire_working_directory, call_dbt

PROJECT = get_bundled_directory("dbt_project")

_PROFILE_OPTIONS = ("host", "port", "user", "dbname")
_SET_BY_PROFILE = frozenset({"PGHOST", "PGPORT", "PGUSER", "PGDATABASE", "PGPASSWORD"})
_HELP_OPTIONS = frozenset({"-h", "--help", "--version"})
_BUILDING_COMMANDS = frozenset({"run", "build", "retry"})
_WAIT_MESSAGE = "Waiting for another dbt run to finish"
_AUTOMATIC_RUN = (
    *("run", "--no-use-colors", "--log-format", "json", "--no-write-json"),
    *("--log-level-file", "info"),
    # Our materializations query the catalog themselves.
    "--no-populate-cache",
)


def get_dbt_environment(db: Database) -> dict[str, str]:
    """Return the environment variables with which the project's profile connects to `db`."""
    # A live connection knows what the URL leaves to defaults, a service file or a password file.
    with db.connect() as connection:
        info = connection.info
        variables = {f"WIKISENSE_DBT_{o.upper()}": str(getattr(info, o)) for o in _PROFILE_OPTIONS}
        variables["DBT_ENV_SECRET_WIKISENSE_PASSWORD"] = info.password
    variables["WIKISENSE_DBT_PROJECT_HASH"] = _hash_project()
    options = get_libpq_environment(db.url)
    return variables | {name: options[name] for name in options.keys() - _SET_BY_PROFILE}


def run_dbt(args: Sequence[str], *, db: Database | None = None) -> int:
    """Run dbt with the connection set, showing its output, and return its exit status.

    The project is the bundled one, unless `args` has --project-dir.
    """
    variables: dict[str, str | Path] = {"DBT_PROFILES_DIR": PROJECT}
    is_bundled_project = not any(arg.partition("=")[0] == "--project-dir" for arg in args)
    with ExitStack() as stack:
        if not _HELP_OPTIONS.intersection(args):
            db = open_database(db, write=True)
            variables |= get_dbt_environment(db)
            if is_bundled_project and _BUILDING_COMMANDS.intersection(args):
                stack.enter_context(hold_advisory_lock(db, "dbt", wait_message=_WAIT_MESSAGE))
        if is_bundled_project:
            variables |= _get_project_variables(stack.enter_context(acquire_working_directory()))
        return call_dbt(args, variables)


def ensure_inventory(
    db: Database, thresholds: Thresholds | None = None, lang: str | list[str] | None = None
) -> None:
    """Bring the views up to date, and store any `thresholds`, for `lang` or else for all wikis.

    dbt runs only if a model is missing or out of date.
    """
    if thresholds and (changes := thresholds.get_changes()):
        set_thresholds(changes, lang or None, db=db)
    with db.connect() as connection:
        if is_inventory_current(connection):
            return
    with hold_advisory_lock(db, "dbt", wait_message=_WAIT_MESSAGE) as connection:
        if not is_inventory_current(connection):
            log.info("Updating the sense inventories with dbt")
            _build_models(db, only_tables=_is_project_built(connection))


def refresh_inventory(db: Database) -> None:
    """Recount the wikis that have changed, if dbt has built this database before."""
    with db.connect() as connection:
        [(is_built,)] = connection.execute("select to_regclass('senses.words') is not null")
    if is_built:
        ensure_inventory(db)


def is_inventory_current(connection: Connection) -> bool:
    """Return whether this release's models exist, and are derived from the loaded files."""
    query = "select from senses.counted_wikis where not is_current"
    return _is_project_built(connection) and not connection.execute(query).rowcount


def _is_project_built(connection: Connection) -> bool:
    query = """
        select from wikisense_meta.build
        where project_hash = %s
            and not exists (select from unnest(relations) as name where to_regclass(name) is null)
    """
    return bool(connection.execute(query, [_hash_project()]).rowcount)


def _build_models(db: Database, *, only_tables: bool) -> None:
    """Run dbt with a progress bar. A change of data alone leaves the views as they are."""
    arguments = [*_AUTOMATIC_RUN, *["--select", "config.materialized:per_wiki"] * only_tables]
    variables = get_dbt_environment(open_database(db, write=True))
    model_count = None if only_tables else len(list(PROJECT.glob("models/**/*.sql")))
    errors: list[str] = []
    with (
        acquire_working_directory() as directory,
        show_progress("Building dbt's models", model_count) as advance,
    ):

        def handle_line(line: str) -> None:
            try:
                event = json.loads(line)["info"]
            except ValueError:
                errors.append(line.rstrip())
                return
            if event["name"] == "LogModelResult":
                advance(1)
            elif event["level"] == "error" and event["name"] != "MainStackTrace":
                errors.append(event["msg"])

        status = call_dbt(arguments, variables | _get_project_variables(directory), handle_line)
    if status:
        details = "\n".join(dict.fromkeys(errors))
        raise WikisenseError(
            f"dbt could not update the sense inventories.\n{details}\nFix the cause, then run the "
            f"command again. dbt's log is {directory / 'logs' / 'dbt.log'}"
        )


def _get_project_variables(working_directory: Path) -> dict[str, str | Path]:
    return {
        "DBT_PROJECT_DIR": PROJECT,
        "DBT_PROFILES_DIR": PROJECT,
        "DBT_TARGET_PATH": working_directory / "target",
        "DBT_LOG_PATH": working_directory / "logs",
        "DBT_CLEAN_PROJECT_FILES_ONLY": "false",
    }


@cache
def _hash_project() -> str:
    files = [PROJECT / "dbt_project.yml", *PROJECT.glob("macros/**/*.sql")]
    files += PROJECT.glob("models/**/*.sql")
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()
