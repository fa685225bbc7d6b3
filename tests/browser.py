"""Headless Chromium and a running dashboard, for tests, benchmarks and the Superset check."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
WINDOW = {"width": 1280, "height": 900}

# Streamlit marks what a new run of the script has yet to replace, and what is still loading.
# It draws a chart of many points on a canvas.
_IS_DRAWN = """() =>
    document.querySelector("[data-test-script-state=notRunning]")
    && !document.querySelector("[data-stale=true], [data-testid=stSkeleton]")
    && [...document.querySelectorAll("[data-testid=stVegaLiteChart]")].every(
        chart => chart.querySelector("svg .role-mark, canvas"))
"""


@contextmanager
def launch_chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # No name but the machine's own resolves, so Chromium's own services reach nothing.
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        arguments = ["--disable-gpu", "--disable-quic", offline]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


@contextmanager
def run_dashboard(variables: Mapping[str, str] | None = None) -> Iterator[str]:
    """Run `wikisense dashboard` on a free port, and yield its address with the token."""
    command = [sys.executable, "-m", "wikisense", "dashboard", "--port", "0"]
    environment = {**os.environ, **(variables or {})}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = process.stdout.readline().strip()
            if not address:
                raise RuntimeError("The dashboard did not start.")
            yield address
        finally:
            process.send_signal(signal.SIGINT)


class Tab:
    """A browser tab on the dashboard. Each action waits for a text, then for the whole page."""

    def __init__(self, browser: Browser, address: str) -> None:
        self.login_url = address
        self.address = address.partition("/?token=")[0]
        self.page = browser.new_page(viewport=WINDOW)
        self.page.set_default_timeout(60_000)
        self.page.request.get(self.login_url)  # Sets the token's cookie.
        self.main = self.page.get_by_test_id("stMain")
        self.requests: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))

    def open(self, path: str, text: str) -> None:
        self.page.goto(f"{self.address}/{path}")
        self.wait_for(text)

    def navigate_to(self, title: str, text: str) -> None:
        """Click on a page's title in the menu."""
        if self.page.url == "about:blank":
            self.page.goto(self.address)
        link = self.page.get_by_test_id("stTopNavLink").filter(has_text=title)
        link.click()
        self.page.wait_for_function("link => link.ariaCurrent", arg=link.element_handle())
        self.wait_for(text)

    def choose(self, label: str, option: str, text: str) -> None:
        box = self.main.get_by_role("combobox", name=label)
        box.click()
        box.fill(option)
        box.press("Enter")
        self.wait_for(text)

    def submit(self, sentence: str, text: str) -> None:
        self.main.get_by_role("textbox", name="Text").fill(sentence)
        self.main.get_by_role("button", name="Disambiguate").click()
        self.wait_for(text)

    def wait_for(self, text: str) -> None:
        failure = self.main.get_by_text("unexpected error")
        self.main.get_by_text(text).or_(failure).first.wait_for()
        self.page.wait_for_function(_IS_DRAWN)
        if failure.count():
            raise RuntimeError(self.main.inner_text())

    def read_table(self, heading: str) -> list[list[str]]:
        """Return the cells of the first table that has this heading."""
        table = self.main.locator("table", has=self.page.locator("th", has_text=heading)).first
        cells: list[list[str]] = table.locator("tbody tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.innerText))"
        )
        return cells
