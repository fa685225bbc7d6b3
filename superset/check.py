"""Import the dashboard into a new Superset, and check in a browser what its charts show.

    make superset

It reads the configured database, which needs an evaluation, through the read-only role.
"""

import os
import secrets
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import launch_chromium
from wikisense.db.database import Database
from wikisense.db.reader import create_reader
from wikisense.errors import WikisenseError

HERE = Path(__file__).parent
CHART_COUNT = len(list((HERE / "dashboard" / "charts").glob("*.yaml")))
TIMEOUT_MILLISECONDS = 180_000

_BEST_RUN = """
    select macro_accuracy, mfs_macro_accuracy, error_reduction, example_count, run_id
    from reports.latest_runs where test_set_name = %s
    order by rank limit 1
"""
_HARDEST_WORD = """
    select word from reports.accuracy_by_word where run_id = %s order by accuracy, word limit 1
"""


@contextmanager
def run_superset(python: str, reader: Database, password: str, home: str) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host, port = listener.getsockname()
    variables = os.environ | {
        "PYTHONPATH": "",
        "SUPERSET_ADMIN_PASSWORD": password,
        "SUPERSET_HOME": home,
        "WIKISENSE_READER_URL": reader.url,
    }
    with subprocess.Popen([python, HERE / "start.py", f"{host}:{port}"], env=variables) as server:
        try:
            while not _is_listening(host, port):
                if server.poll() is not None:
                    raise WikisenseError("Superset did not start.")
                time.sleep(1)
            yield f"http://{host}:{port}"
        finally:
            server.terminate()


def _is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def check(address: str, password: str, reader: Database, screenshot: str) -> None:
    expect.set_options(timeout=TIMEOUT_MILLISECONDS)
    with launch_chromium() as browser, reader.connect() as connection:
        page = browser.new_page(viewport={"width": 1440, "height": 1650})
        page.set_default_timeout(TIMEOUT_MILLISECONDS)
        page.goto(f"{address}/login/")
        page.locator("#username").fill("admin")
        page.locator("#password").fill(password)
        page.locator("#password").press("Enter")
        page.wait_for_url(lambda url: "login" not in url, wait_until="commit")
        page.goto(f"{address}/superset/dashboard/wikisense/")

        numbers = page.locator(".header-line")
        expect(numbers).to_have_count(4)
        test_set = page.locator(".ant-select-selection-item").first.inner_text()
        [(*fractions, example_count, run_id)] = connection.execute(_BEST_RUN, [test_set])
        expected = [f"{share:.1%}" for share in fractions] + [f"{example_count:,}"]
        expect(numbers).to_have_text(expected)
        [(word,)] = connection.execute(_HARDEST_WORD, [run_id])
        expect(page.get_by_text(word, exact=True).first).to_be_visible()

        has_curves = connection.execute(
            "select from reports.curves where experiment = 'learning-curve'"
        )
        drawn = page.locator(".chart-container").filter(
            has=page.locator("canvas, td, .header-line")
        )
        expect(drawn).to_have_count(CHART_COUNT - (not has_curves.rowcount))
        page.wait_for_timeout(2000)  # Bars grow into place.
        page.screenshot(path=screenshot)
    print(f"Superset shows {', '.join(expected)} for {test_set}, as SQL does. See {screenshot}")


def check_edits_survive_restart(python: str, reader: Database, password: str, home: str) -> None:
    with closing(sqlite3.connect(Path(home, "superset.db"), autocommit=True)) as metadata:
        metadata.execute("update dashboards set dashboard_title = 'Edited'")
        with run_superset(python, reader, password, home):
            titles = metadata.execute("select dashboard_title from dashboards").fetchall()
    if titles != [("Edited",)]:
        raise WikisenseError(f"A restart changed the edited dashboard's title: {titles}")
    print("An edited dashboard survives a restart.")


def main(python: str, screenshot: str) -> None:
    reader = create_reader()
    with reader.connect() as connection:
        is_built = connection.execute("select to_regclass('reports.runs')").fetchone() != (None,)
        if not is_built or not connection.execute("select from reports.runs").rowcount:
            raise WikisenseError(
                "The check needs an evaluation. To use the demo's:\n"
                '  wikisense demo && eval "$(wikisense db env --demo)"'
            )
    password = secrets.token_urlsafe()
    with tempfile.TemporaryDirectory() as home:
        with run_superset(python, reader, password, home) as address:
            check(address, password, reader, screenshot)
        check_edits_survive_restart(python, reader, password, home)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except WikisenseError as error:
        sys.exit(str(error))
