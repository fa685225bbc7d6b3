"""`wikisense dashboard`."""

import sys
from typing import Annotated

import typer

from wikisense.cli.db import Demo, select_database
from wikisense.runtime.extras import require_extra
lazy from wikisense.dashboard.serve import serve_dashboard


def dashboard(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1. 0 takes a free one.")
    ] = 8501,
    browser: Annotated[
        bool | None, typer.Option(help="Open it in a browser. Default: when run from a terminal.")
    ] = None,
    demo: Demo = False,
) -> None:
    """Browse senses, accuracy and mistakes, and try a sentence. Ctrl-C stops it.

    \b
    Example:
      wikisense dashboard --demo
    """
    require_extra("dashboard", "streamlit")  # Before the managed server is started.
    open_browser = sys.stdout.isatty() if browser is None else browser
    serve_dashboard(port=port, open_browser=open_browser, db=select_database(demo))
