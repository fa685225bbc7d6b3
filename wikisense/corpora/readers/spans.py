"""Where a user's word is in its text."""

import re
import unicodedata

import regex

from wikisense.corpora.example import RowValidationError, check_span

# In scripts that are written without spaces, a word may begin anywhere.
_SPACED_LETTER = r"[\w--[_\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}ー]]"
_INSIDE_WORD = regex.compile(f"(?<={_SPACED_LETTER}){_SPACED_LETTER}", regex.V1)


def _is_inside_word(text: str, start: int, end: int) -> bool:
    return bool(_INSIDE_WORD.match(text, start) or _INSIDE_WORD.match(text, end))


def _compile_pattern(word: str) -> re.Pattern[str]:
    """Match a word in any case, accents composed or not. `ice_cream.n` matches `Ice cream`."""
    parts = re.split(r"[\s_]+", re.sub(r"(?<=\w\w)\.[nvar]$", "", word))
    pattern = r"[\s_]+".join(map(re.escape, parts))
    pattern = unicodedata.normalize("NFC", pattern) + "|" + unicodedata.normalize("NFD", pattern)
    return re.compile(re.sub("['’]", "['’]", pattern), re.IGNORECASE)


def find_word(text: str, word: str, start: int | None, end: int | None) -> tuple[int, int]:
    """Return the span of the word at `start`, or that ends at `end`, or of its only occurrence."""
    if start is None and end is not None:
        suffix = re.compile(rf"(?:{_compile_pattern(word).pattern})\Z", re.IGNORECASE)
        if 0 < end <= len(text) and (match := suffix.search(text, 0, end)):
            return match.span()
        raise RowValidationError(
            f"{word!r} does not end at offset {end}. Let the end be just past the word, counting "
            "characters from 0, or add its start."
        )
    if start is not None:
        if start >= 0 and (match := _compile_pattern(word).match(text, start)):
            return match.span()
        raise RowValidationError(
            f"{word!r} is not at offset {start}. Count characters from 0, or add its end."
        )
    matches = _compile_pattern(word).finditer(text)
    spans = [match.span() for match in matches if not _is_inside_word(text, *match.span())]
    if not spans:
        raise RowValidationError(
            f"{word!r} is not in the text. If it is inflected, give its start and end."
        )
    if len(spans) > 1:
        offsets = " or ".join(f"{start} and {end}" for start, end in spans[:3])
        raise RowValidationError(
            f"{word!r} occurs {len(spans)} times. Give its start and end: {offsets}."
        )
    return spans[0]


def check_offsets(text: str, word: str, start: int, end: int) -> None:
    """Refuse offsets that look counted from 1, in bytes or in tokens, or with an inclusive end."""
    check_span(text, start, end)
    marked = text[start:end]
    if word and _compile_pattern(word).fullmatch(marked):
        return
    if marked != marked.strip() or _is_inside_word(text, start, end):
        raise RowValidationError(
            f"offsets {start} to {end} mark {marked[:40]!r}, which is not a whole word. Count "
            "characters from 0, and let the end be just past the word. If it is meant, "
            "give it as the word."
        )
