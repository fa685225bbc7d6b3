"""Progress bars and messages. Both go to standard error."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

lazy from rich import progress
lazy from rich.console import Console

from wikisense.runtime.text import escape_terminal_text

log = logging.getLogger("wikisense")

LOG_INTERVAL_SECONDS = 30

Advance = Callable[[int], None]


@contextmanager
def show_progress(
    description: str, total: int | None, *, in_bytes: bool = False
) -> Iterator[Advance]:
    """Show a bar, and yield a function that advances it by a number of steps.

    If standard error is not a terminal, a line is logged every LOG_INTERVAL_SECONDS instead.
    """
    stderr = _get_console()
    amount = progress.DownloadColumn() if in_bytes else progress.MofNCompleteColumn()
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        amount,
        progress.TimeRemainingColumn(),
        console=stderr,
        transient=True,
        redirect_stdout=False,
        disable=not stderr.is_terminal,
    )
    task = bar.add_task(escape_terminal_text(description), total=total)
    logged_at = time.monotonic()

    def update_progress(steps: int) -> None:
        nonlocal logged_at
        bar.advance(task, steps)
        if bar.disable and time.monotonic() - logged_at > LOG_INTERVAL_SECONDS:
            logged_at = time.monotonic()
            log.info("%s: %s", description, amount.render(bar.tasks[0]).plain.strip())

    with bar:
        yield update_progress


@cache
def _get_console() -> Console:
    return Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
