"""Results on standard output."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

lazy from rich import box
lazy from rich.console import Console
lazy from rich.table import Table

from wikisense.runtime.text import escape_terminal_text, format_json


def format_cell(text: str) -> str:
    """Escape control characters, and replace tabs, which would break the alignment of columns."""
    return escape_terminal_text(text.replace("\t", " "))


def format_count(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def print_json_lines(rows: Iterable[Mapping[str, Any]]) -> None:
    for row in rows:
        print(format_json(row))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Print rows as a table. Cells are shown as text, never read as markup."""
    table = Table(
        *map(format_cell, headings),
        title=format_cell(title),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
    )
    for row in rows:
        table.add_row(*("" if cell is None else format_cell(str(cell)) for cell in row))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200
    console.print(table)
