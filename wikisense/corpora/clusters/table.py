"""The cluster file: a table of word, sense and cluster, with or without a header."""

import csv
import io
import re
from collections.abc import Iterable, Mapping
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from wikisense.corpora.example import MAX_KEY_LENGTH, ErrorCollector, RowValidationError
from wikisense.corpora.readers import delimited
from wikisense.corpora.readers.columns import Columns, parse_integer
from wikisense.errors import InvalidArgumentError
from wikisense.inventory.folds import FOLD_COUNT
from wikisense.runtime.files import read_lines
from wikisense.runtime.text import escape_csv_cell, unescape_csv_cell

_SYNONYMS = {
    "word": "words lemma lexelt term anchor target_word",
    "sense": "senses title article page fine fine_sense sense_id sense_key meaning",
    "cluster": "clusters group coarse coarse_sense cluster_id cluster_no cluster_number "
    "cluster_name cluster_label group_id label",
}
HEADER = list(_SYNONYMS)
# Optional: ids of articles whose examples the word's clusters were derived from.
ARTICLES = "studied_articles"
# Optional, in older exports: the number of the word's folds that hold those articles.
FOLDS = "example_folds"
_COLUMNS = Columns(_SYNONYMS | {FOLDS: "", ARTICLES: ""})
# With 19 digits and a separator each, these fit in a spreadsheet's cell of 32,767 characters.
MAX_ARTICLES_PER_CELL = 1_500

_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]")


class Row(NamedTuple):
    location: str
    word: str
    sense: str
    cluster: str
    example_folds: int | None = None
    article_ids: tuple[int, ...] = ()


def read_table(path: Path, encoding: str) -> tuple[list[Row], list[str]]:
    """Return the well-formed rows, and an error message for each other row."""
    lines = enumerate(read_lines(path, encoding, newline=""), 1)
    first_lines = list(islice(lines, delimited.MAX_LINES_ABOVE_HEADER + 1))
    explicit_header = delimited.find_header(iter(first_lines), _has_every_column)
    header_line, header, separator = explicit_header or (
        (0, HEADER, _detect_separator(path, first_lines))
    )
    with ErrorCollector() as errors, errors.catch(f"{path}, line {header_line}"):
        indices = {column: header.index(name) for column, name in _COLUMNS.match(header).items()}
    rows, messages = [], []
    body = chain(first_lines[header_line:], lines)
    for location, cells in delimited.read_rows(path, body, header, separator):
        try:
            if not explicit_header and "".join(cells[len(HEADER) :]).strip():
                raise RowValidationError(
                    f"it has {len(cells)} cells. Put text that contains {separator[0]!r} in "
                    f"double quotes, or begin the file with a header: {', '.join(HEADER)}."
                )
            delimited.check_width(cells, header, separator)
            rows.append(_parse_row(location, cells + [""] * len(header), indices))
        except RowValidationError as error:
            messages.append(f"{location}: {error}")
    return rows, messages


def write_table(
    rows: Iterable[Iterable[str]], file: BinaryIO, separator: str, header: Iterable[str] = HEADER
) -> None:
    # With a byte-order mark, Excel reads UTF-8.
    text = io.TextIOWrapper(file, "utf-8-sig" if separator == "," else "utf-8", newline="")
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerow(header)
    writer.writerows(map(escape_csv_cell, row) for row in rows)
    text.detach()


def _has_every_column(cells: list[str]) -> bool:
    return {_COLUMNS.get_column(cell) for cell in cells} >= set(HEADER)


def _detect_separator(path: Path, lines: list[tuple[int, str]]) -> str:
    """Return the separator that splits most lines into three cells, preferring tabs to commas."""

    def count_matching_lines(separator: str) -> int:
        rows = (delimited.split_line(line, separator) for _, line in lines)
        return sum(len(cells) >= len(HEADER) for cells in rows)

    best = max(sorted(delimited.SEPARATORS, key="\t;|,".index), key=count_matching_lines)
    if not count_matching_lines(best):
        raise InvalidArgumentError(
            f"Found no rows of a word, a sense and a cluster in {path}. Separate them by "
            "commas or tabs, as in:\n  bass,Bass guitar,instrument"
        )
    return best if best == "\t" else f"{best} "


def _parse_row(location: str, cells: list[str], indices: Mapping[str, int]) -> Row:
    values = {
        column: unescape_csv_cell(" ".join(cells[index].split()))
        for column, index in indices.items()
    }
    word, sense, cluster = (values[column] for column in HEADER)
    if not sense:
        raise RowValidationError(f"{' '.join(' '.join(cells).split())[:40]!r} names no sense.")
    if cluster in delimited.MISSING or _SPREADSHEET_ERROR.fullmatch(cluster):
        raise RowValidationError(f"its cluster is {cluster}. Fill it in, or remove the row.")
    for column in HEADER:
        if not values[column]:
            raise RowValidationError(f"it has no {column}. Fill it in, or remove the row.")
        if len(values[column]) > 2 * MAX_KEY_LENGTH:
            raise RowValidationError(
                f"its {column} has over {2 * MAX_KEY_LENGTH} characters. Shorten it."
            )
        if "\0" in values[column]:
            raise RowValidationError(
                f"its {column} contains a NUL. If the file is UTF-16, pass `encoding='utf-16'`."
            )
    optional = {name: value for name, value in values.items() if value not in delimited.MISSING}
    fold_count = parse_integer(FOLDS, optional.get(FOLDS))
    if fold_count not in (None, *range(FOLD_COUNT + 1)):
        raise RowValidationError(
            f"its {FOLDS} is {fold_count}. Give 0 to {FOLD_COUNT}, as it was exported."
        )
    page_ids = [parse_integer(ARTICLES, text) or 0 for text in optional.get(ARTICLES, "").split()]
    if not all(0 < page_id < 2**63 for page_id in page_ids):
        raise RowValidationError(f"its {ARTICLES} are not page ids. Keep them as exported.")
    return Row(location, word, sense, cluster, fold_count, tuple(page_ids))
