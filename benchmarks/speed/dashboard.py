"""Time each page of the dashboard in Chromium, on the configured database.

    python -m benchmarks.speed.dashboard [SCREENSHOT_DIRECTORY]

A time runs from a click until the page is drawn, charts included. The dashboard is newly started,
so a first visit finds nothing cached. The database needs evaluations, a model and a curve.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from benchmarks.measure import measure_seconds, print_rows
from tests.browser import Tab, launch_chromium, run_dashboard

HEADINGS = ["page", "seconds"]
PAGES = {
    "Wikis": "The most ambiguous words",
    "Words": "dropped",
    "Systems": "Biggest losses",
    "Mistakes": "Misclassified sentences",
    "Curves": "The dashed line",
    "Try a sentence": "Disambiguate",
}
SENTENCE = "He plays bass in a rock band, and was captain of the football team in the capital."
IDLE_CPU_SECONDS = 0.05


def measure_cpu_seconds() -> float:
    """Return the CPU seconds of the dashboard and the browser, excluding PostgreSQL."""
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def wait_until_idle() -> None:
    """Wait until the dashboard has finished loading its model at startup."""
    before = -1.0
    while (now := measure_cpu_seconds()) - before > IDLE_CPU_SECONDS:
        before = now
        time.sleep(1)


def measure_pages(screenshot_directory: str | None = None) -> Iterator[list[Any]]:
    def time_action(name: str, action: Callable[..., None], *arguments: str) -> list[Any]:
        return [name, measure_seconds(partial(action, *arguments), runs=1)]

    with run_dashboard() as address, launch_chromium() as browser:
        tab = Tab(browser, address)
        wait_until_idle()
        yield time_action("Opening it in a new browser", tab.open, "", PAGES["Wikis"])
        for title, text in list(PAGES.items())[1:]:
            yield time_action(f"{title}, first visit", tab.navigate_to, title, text)
        yield time_action("A sentence", tab.submit, SENTENCE, "Evidence")
        for title, text in PAGES.items():
            yield time_action(f"{title}, second visit", tab.navigate_to, title, text)
            if screenshot_directory:
                if title == "Try a sentence":
                    tab.submit(SENTENCE, "Evidence")
                tab.page.screenshot(
                    path=Path(screenshot_directory) / f"{title.split()[-1].lower()}.png"
                )


if __name__ == "__main__":
    print_rows(HEADINGS, measure_pages(*sys.argv[1:]))
