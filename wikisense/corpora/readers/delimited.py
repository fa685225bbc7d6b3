"""CSV and TSV, as people and spreadsheets write them."""

import ast
import csv
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from pathlib import Path

from wikisense.corpora.example import ErrorCollector, Example, RowValidationError
from wikisense.corpora.readers.columns import get_example_column, match_columns, parse_example
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines

MAX_LINES_ABOVE_HEADER = 50

SEPARATORS = ",;\t|"
# How R, pandas and spreadsheets write an empty cell.
MISSING = frozenset({"NA", "N/A", "n/a", "#N/A", "NaN", "nan", "<NA>", "NULL"})
_NEVER_TEXT = {"char_start", "char_end", "page_id", "split", "sense", "gold_senses"}
_QUOTED = re.compile(r'"((?>[^"]|"")*+)"')
_UNCLOSED = re.compile(r'"(?>[^"]|"")*+')

Lines = Iterator[tuple[int, str]]


def read_csv(path: Path, *, encoding: str = "utf-8") -> Iterator[Example]:
    """Yield the examples of a table. Its header shows where it starts and its separator."""
    lines = enumerate(read_lines(path, encoding, newline=""), 1)
    if not (header_match := find_header(lines, _has_two_columns)):
        raise InvalidArgumentError(
            f"Found no header in {path}. Begin it with a line such as: text,word,sense"
        )
    header_line, header, separator = header_match
    with ErrorCollector() as errors, errors.catch(f"{path}, line {header_line}"):
        indices = {c: header.index(name) for c, name in match_columns(tuple(header)).items()}
        for number, (location, cells) in enumerate(read_rows(path, lines, header, separator), 1):
            with errors.catch(location):
                check_width(cells, header, separator)
                cells += [""] * (len(header) - len(cells))
                row = {column: _parse_cell(column, cells[i]) for column, i in indices.items()}
                yield parse_example(row, number, location)


def find_header(
    lines: Lines, is_header: Callable[[list[str]], bool]
) -> tuple[int, list[str], str] | None:
    """Return the first line that passes the test: its number, cells and separator.

    The separator ends in a space if the header's cells are set apart by one.
    """
    for number, line in islice(lines, MAX_LINES_ABOVE_HEADER + 1):
        for separator in SEPARATORS:
            if is_header(cells := split_line(line, separator)):
                padding = " " if f"{separator} " in line else ""
                return number, [cell.strip() for cell in cells], separator + padding
    return None


def split_line(line: str, separator: str) -> list[str]:
    """Return the cells that a line would have with this separator."""
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        return []


def check_width(cells: list[str], header: list[str], separator: str) -> None:
    if "".join(cells[len(header) :]).strip():
        width = max(i for i, name in enumerate(header, 1) if name)
        raise RowValidationError(
            f"it has {len(cells)} cells and the header {width}. "
            f"Put text that holds {separator[0]!r} in double quotes."
        )


def _has_two_columns(cells: list[str]) -> bool:
    return len({get_example_column(cell) for cell in cells} - {None}) >= 2


def read_rows(
    path: Path, lines: Lines, header: list[str], separator: str
) -> Iterator[tuple[str, list[str]]]:
    """Yield each row's location and cells, skipping empty rows and repeats of the header."""
    for number, line in lines:
        location = f"{path}, line {number}"
        cells = line.rstrip("\r\n").split(separator)
        if separator == "\t" and len(cells) == len(header) and not _UNCLOSED.fullmatch(cells[-1]):
            # Scripts write TSV with no quoting, so a text may well begin with a quotation mark.
            cells = [_unquote_cell(cell) for cell in cells]
        else:
            cells = _parse_row(chain([line], (more for _, more in lines)), separator, location)
        if "".join(cells).strip() and [cell.strip() for cell in cells] != header:
            yield location, cells


def _unquote_cell(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _parse_row(lines: Iterator[str], separator: str, location: str) -> list[str]:
    padded = separator.endswith(" ")
    reader = csv.reader(lines, delimiter=separator[0], strict=True, skipinitialspace=padded)
    try:
        return next(reader, [])
    except csv.Error as error:
        raise InvalidArgumentError(
            f"{location}: {error}. Put a cell that holds quotation marks in double quotes, "
            'and write each mark inside it twice: "He said ""no""."'
        ) from None


def _parse_cell(column: str, cell: str) -> object:
    if column in _NEVER_TEXT and cell.strip() in MISSING:
        return None
    return _parse_senses(cell.strip()) if column in ("sense", "gold_senses") else cell


def _parse_senses(cell: str) -> list[object]:
    """Read `a|b`, or a list as JSON or pandas writes it."""
    if not re.fullmatch(r"""\[\s*(["'\d].*)?\]""", cell, re.DOTALL):
        return list(cell.split("|"))
    try:
        # NumPy prints no commas, and Python would join the neighbouring strings.
        return list(ast.literal_eval(re.sub(r"""(?<=["'])\s+(?=["'])""", ",", cell)))
    except ValueError, SyntaxError, TypeError, RecursionError, MemoryError:
        raise RowValidationError(
            f"cannot read the senses {cell[:40]!r}. Write them as a|b."
        ) from None
