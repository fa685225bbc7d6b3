"""From a row of named values to an example: what JSON Lines, CSV and Parquet share."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import lru_cache

from wikisense.corpora.example import (
    Example,
    RowValidationError,
    Split,
    compute_content_key,
    deduplicate_senses,
)
from wikisense.corpora.readers.spans import check_offsets, find_word
from wikisense.corpora.readers.splits import SPLIT_NAMES

# Each column's other names. Case, spaces and punctuation do not count.
SYNONYMS = {
    "text": "sentence context paragraph",
    "sense": "senses label labels gold gold_sense sense_id sense_key meaning class answer",
    "gold_senses": "",
    "word": "lemma target target_word lexelt term",
    "char_start": "start begin start_char start_offset offset",
    "char_end": "end stop end_char end_offset",
    "id": "example_id instance_id",
    "document": "doc doc_id document_id",
    "page_id": "",
    "split": "partition",
    "content_key": "",
}


def _normalize_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", name).lower()


class Columns:
    """The columns of one kind of table, each with its other names."""

    def __init__(self, synonyms: Mapping[str, str]) -> None:
        self._columns = list(synonyms)
        self._column_of = {
            _normalize_name(name): column
            for column, others in synonyms.items()
            for name in (column, *others.split())
        }

    def get_column(self, name: str) -> str | None:
        return self._column_of.get(_normalize_name(name))

    def match(self, names: Sequence[str]) -> dict[str, str]:
        """Return the file's name for each column that it has."""
        matched = {}
        for column in self._columns:
            candidates = [name for name in names if self.get_column(name) == column]
            candidates = [
                name for name in candidates if _normalize_name(name) == _normalize_name(column)
            ] or candidates
            if len(candidates) > 1:
                raise RowValidationError(
                    f"{candidates[0]!r} and {candidates[1]!r} could both be the {column}. "
                    f"Name just one of them {column!r}."
                )
            if candidates:
                matched[column] = candidates[0]
        return matched


_EXAMPLE_COLUMNS = Columns(SYNONYMS)
get_example_column = _EXAMPLE_COLUMNS.get_column


@lru_cache(maxsize=64)
def match_columns(names: tuple[str, ...]) -> dict[str, str]:
    """Return the file's name for each column that it has. It must have those of an example."""
    matched = _EXAMPLE_COLUMNS.match(names)
    has = matched.keys()
    for needed, present in (
        ("text", "text" in has),
        ("sense", has & {"sense", "gold_senses"}),
        ("word (or start and end)", "word" in has or has >= {"char_start", "char_end"}),
    ):
        if not present:
            listed = ", ".join(repr(name[:40]) for name in names[:20]) or "nothing"
            raise RowValidationError(
                f"found no {needed} among {listed}. Add it, or rename a column."
            )
    return matched


def parse_example(row: Mapping[str, object], number: int, location: str) -> Example:
    """Return the example in a row that is keyed by our column names. Its default id is `number`."""
    text = row.get("text")
    if not isinstance(text, str) or not text:
        raise RowValidationError("it has no text. Add it as a string, or remove the row.")
    word = _parse_string("word", row.get("word"))
    start = parse_integer("start", row.get("char_start"))
    end = parse_integer("end", row.get("char_end"))
    if start is None or end is None:
        if not word:
            raise RowValidationError("it needs a word, or both start and end.")
        start, end = find_word(text, word, start, end)
    elif not _is_unedited_export(row, text, start, end):
        check_offsets(text, word, start, end)
        if unicodedata.normalize("NFKC", word).removesuffix(".") == text[start:end]:
            word = text[start:end]  # Else "bank." would be a word of its own.
    return Example(
        _parse_string("id", row.get("id")) or str(number),
        word or text[start:end],
        _parse_senses(row),
        text,
        start,
        end,
        document=_parse_string("document", row.get("document")) or None,
        page_id=parse_integer("page_id", row.get("page_id")),
        split=parse_split(_parse_string("split", row.get("split"))),
        location=location,
    )


def _is_unedited_export(row: Mapping[str, object], text: str, start: int, end: int) -> bool:
    """An export's offsets are correct even where a link splits a word."""
    if row.get("content_key"):
        return row["content_key"] == compute_content_key(text, start, end)
    # Exports of release 0.2 have no content_key, but a link's id repeats its location.
    link_id = rf"[\w-]+:{re.escape(str(row.get('page_id')))}:\d+:{start}"
    return "gold_senses" in row and bool(re.fullmatch(link_id, str(row.get("id"))))


def _parse_senses(row: Mapping[str, object]) -> tuple[str, ...]:
    chosen, gold = (
        deduplicate_senses(
            _parse_string("sense", v) for v in (value if isinstance(value, list) else [value])
        )
        for value in (row.get("sense"), row.get("gold_senses"))
    )
    if gold and not set(chosen) <= set(gold):
        raise RowValidationError(
            f"its sense is not among its gold_senses, {list(gold)}. Correct one of them."
        )
    return deduplicate_senses(chosen + gold)


def _parse_string(column: str, value: object) -> str:
    if isinstance(value, float):
        # pandas turns a column of whole numbers into floats when one is missing.
        value = None if value != value else int(value) if value.is_integer() else value
    if isinstance(value, list | dict | bytes):
        raise RowValidationError(
            f"its {column} must be a string or a number, not {str(value)[:40]}."
        )
    return "" if value is None else str(value).strip()


def parse_integer(column: str, value: object) -> int | None:
    if not (digits := _parse_string(column, value)):
        return None
    # Not "1.000", which is a thousand in much of the world.
    if match := re.fullmatch(r"([+-]?\d{1,19})([.,]00?)?", digits):
        return int(match[1])
    # R writes 100000 as 1e+05. Larger ones may have lost digits in a spreadsheet.
    if re.fullmatch(r"\d(\.\d{1,6})?[eE]\+?0?[0-5]", digits) and not Decimal(digits) % 1:
        return int(Decimal(digits))
    raise RowValidationError(
        f"its {column} is {digits[:40]!r}. Write a whole number, in digits only."
    )


def parse_split(name: str | None) -> Split | None:
    if name and name.lower() not in SPLIT_NAMES:
        raise RowValidationError(f"its split is {name[:40]!r}. Write train or test.")
    return SPLIT_NAMES[name.lower()] if name else None
