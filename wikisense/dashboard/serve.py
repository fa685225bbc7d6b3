"""Serve the dashboard on loopback."""

import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

lazy import streamlit as st
lazy import uvicorn
lazy from streamlit.web.bootstrap import load_config_options

from wikisense.db.database import Database, get_configured_database
from wikisense.db.reader import make_read_only
from wikisense.db.server.loopback import HOST
from wikisense.errors import InvalidArgumentError
from wikisense.runtime import config
from wikisense.runtime.extras import require_extra
lazy from wikisense.dashboard.access import AccessMiddleware
lazy from wikisense.dashboard.models import preload_model

# Passed as flags, which override the user's config.toml and STREAMLIT_* variables.
STREAMLIT_OPTIONS = {
    "browser.gatherUsageStats": False,
    "client.disableDataExport": True,  # A spreadsheet would run text that looks like a formula.
    "client.toolbarMode": "minimal",
    "logger.level": "warning",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # It would walk the loaded models after every click.
    "server.baseUrlPath": "",
    "server.fileWatcherType": "none",
    "server.headless": True,
    "theme.base": "light",
    "theme.primaryColor": "#1f62b8",
}


def serve_dashboard(
    *, port: int = 8501, open_browser: bool = False, db: Database | None = None
) -> None:
    """Print the dashboard's address, with its access token, and serve it until interrupted.

    `port=0` selects a free port.
    """
    require_extra("dashboard", "streamlit")
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise InvalidArgumentError(
            f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}. "
            "Choose another with `port`."
        ) from None
    with (
        listener,
        _configure_database(make_read_only(db or get_configured_database())),
        TemporaryDirectory(prefix="wikisense-") as private_directory,
    ):
        load_config_options(STREAMLIT_OPTIONS)
        token = secrets.token_urlsafe()
        app = AccessMiddleware(st.App(Path(__file__).with_name("app.py")), token)
        threading.Thread(target=preload_model, daemon=True).start()
        address = f"http://{HOST}:{listener.getsockname()[1]}/?token={token}"
        print(address, flush=True)
        if open_browser:
            _open_browser(address, Path(private_directory))
        server_config = uvicorn.Config(
            app, ws="websockets-sansio", log_level="warning", timeout_graceful_shutdown=2
        )
        uvicorn.Server(server_config).run([listener])


@contextmanager
def _configure_database(db: Database) -> Iterator[None]:
    """Make `db` the configured database of every page, until the block ends."""
    previous_url = os.environ.get(config.DATABASE_URL)
    os.environ[config.DATABASE_URL] = db.url
    try:
        yield
    finally:
        if previous_url is None:
            del os.environ[config.DATABASE_URL]
        else:
            os.environ[config.DATABASE_URL] = previous_url


def _open_browser(address: str, private_directory: Path) -> None:
    """Open a file that redirects: other users could read a token on the browser's command line."""
    page = private_directory / "dashboard.html"
    page.write_text(f'<meta http-equiv="refresh" content="0; url={address}">')
    threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
