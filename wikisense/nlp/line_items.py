"""Distinguish wrapped lines from table cells, list items and headings in plain text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wikisense.nlp.normalization import LINE_BREAK
from wikisense.nlp.words import CAPITALIZED_NOUN_LANGUAGES

# A line with at most this many words is too short to have been wrapped.
MAX_ITEM_WORDS = 3

_LINE_BREAK = re.compile(LINE_BREAK)
_COLUMN_GAP = re.compile(r"[\t\u2029]|(?<=\S) {4}")
_MARKER = re.compile(r"\s*+(?:[•◦▪‣●○■□·]|(?:[-–—*+]|#++|\(?\d{1,3}[.)]|\(?[a-z]\))\s)")
_FIELD_LABEL = re.compile(r"\s*+(?:[^\s:]++ ?){1,4}+:(?:\s|$)")


def find_item_breaks(text: str, language: str) -> Iterator[tuple[int, bool]]:
    """Yield each offset at which a new cell or item may start, and whether that is certain."""
    if "\t" in text or "    " in text or "\u2029" in text:
        yield from ((match.start(), True) for match in _COLUMN_GAP.finditer(text))
    offsets = [match.end() for match in _LINE_BREAK.finditer(text)]
    lines = [text[start:end] for start, end in pairwise([0, *offsets, len(text)])]
    for offset, (previous, line) in zip(offsets, pairwise(lines), strict=True):
        is_capitalized = line.lstrip()[:1].isupper()
        if _is_item_start(previous, line, is_capitalized):
            yield offset, True
        elif is_capitalized and language not in CAPITALIZED_NOUN_LANGUAGES:
            yield offset, False


def _is_item_start(previous: str, line: str, is_capitalized: bool) -> bool:
    if line.isspace() or _MARKER.match(line) or previous.lstrip().startswith("#"):
        return True
    if _FIELD_LABEL.match(line) and (is_capitalized or _FIELD_LABEL.match(previous)):
        return True
    if not previous.isascii() and " " not in previous and len(previous) > 20:
        return False  # A full line of a script without spaces.
    previous_count, count = (len(each.split(maxsplit=MAX_ITEM_WORDS)) for each in (previous, line))
    if is_capitalized:
        return previous_count < MAX_ITEM_WORDS or max(previous_count, count) <= MAX_ITEM_WORDS
    is_sentence_end = line.rstrip().endswith((".", "!", "?"))
    return max(previous_count, count) < MAX_ITEM_WORDS and not is_sentence_end
