"""Set up Superset, import the dashboard if it is absent, and serve it. Use Superset's Python.

python superset/start.py [HOST:PORT]

WIKISENSE_READER_URL       what `wikisense db url --reader` prints
WIKISENSE_READER_PASSWORD  its password, if the URL has none
SUPERSET_ADMIN_PASSWORD    the password that the user `admin` is to have
SUPERSET_HOME              the directory for Superset's own data
"""

import os
import sys
from pathlib import Path

import psycopg2
import yaml
from sqlalchemy.engine import make_url

HERE = Path(__file__).resolve().parent
DATABASE_FILE = "databases/wikisense.yaml"
DASHBOARD_FILE = "dashboards/accuracy.yaml"
REQUIRED = ("WIKISENSE_READER_URL", "SUPERSET_ADMIN_PASSWORD", "SUPERSET_HOME")


def read_reader_url() -> str:
    url = make_url(os.environ["WIKISENSE_READER_URL"])
    if password := os.environ.get("WIKISENSE_READER_PASSWORD"):
        url = url.set(password=password)
    address = url.translate_connect_args(username="user") | dict(url.query)
    try:
        psycopg2.connect(**address).close()
    except psycopg2.OperationalError as error:
        sys.exit(f"{error}Check WIKISENSE_READER_URL and WIKISENSE_READER_PASSWORD.")
    return url.render_as_string(hide_password=False)


def set_up(url: str, admin_password: str) -> None:
    """Use Superset's Python API: its commands would have passwords on their command lines."""
    from flask_migrate import upgrade
    from superset.app import create_app

    with create_app().app_context():
        from superset.commands.dashboard.importers.dispatcher import ImportDashboardsCommand
        from superset.extensions import appbuilder
        from superset.models.dashboard import Dashboard
        from superset.utils.core import override_user
        from superset.utils.database import get_or_create_db

        from superset import db, security_manager

        upgrade()
        appbuilder.add_permissions(update_perms=True)
        security_manager.sync_role_definitions()
        admin = security_manager.find_user("admin") or security_manager.add_user(
            "admin", "wikisense", "admin", "admin@localhost", security_manager.find_role("Admin")
        )
        security_manager.reset_password(admin.id, admin_password)

        directory = HERE / "dashboard"
        files = {
            p.relative_to(directory).as_posix(): p.read_text() for p in directory.rglob("*.yaml")
        }
        database = yaml.safe_load(files[DATABASE_FILE]) | {"sqlalchemy_uri": url}
        files[DATABASE_FILE] = yaml.safe_dump(database)
        # Importing again would overwrite the user's edits.
        dashboard_id = yaml.safe_load(files[DASHBOARD_FILE])["uuid"]
        if not db.session.query(Dashboard).filter_by(uuid=dashboard_id).count():
            with override_user(admin):
                ImportDashboardsCommand(files, overwrite=False).run()
        get_or_create_db(database["database_name"], url)  # The address may have changed.
        db.session.commit()


def main() -> None:
    if missing := [name for name in REQUIRED if not os.environ.get(name)]:
        sys.exit(f"Set {' and '.join(missing)}.\n\n{__doc__}")
    os.environ["SUPERSET_CONFIG_PATH"] = str(HERE / "superset_config.py")
    set_up(read_reader_url(), os.environ.pop("SUPERSET_ADMIN_PASSWORD"))
    address = sys.argv[1] if len(sys.argv) > 1 else "127.0.0.1:8088"
    options = ["--bind", address, "--threads", "8", "--timeout", "300", "--no-control-socket"]
    os.execv(
        sys.executable, [sys.executable, "-m", "gunicorn", *options, "superset.app:create_app()"]
    )


if __name__ == "__main__":
    main()
