"""Remove the differences between texts that a reader does not see, and keep the offsets.

Case, quotation marks, dashes, superscripts and CJK punctuation are left unchanged.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

import regex

from wikisense.nlp.mapped_text import Edit, MappedText

# Longer runs are truncated, because canonical reordering takes quadratic time (UAX #15).
MAX_COMBINING_MARKS = 30
LINE_BREAK = r"(?:\r\n?+|[\n\v\f\x85\u2028])"

_compile = partial(regex.compile, flags=regex.VERSION1 | regex.VERBOSE)

# Most Latin, Greek and Cyrillic text has no match, and `re` scans faster than `regex`.
_UNCOMMON_CHARACTER = re.compile(
    "[^\0-\xac\xae-\xb3\xb5-\u0131\u0134-\u017e\u0388-\u03ce\u0400-\u0482\u2013\u2014\u2019-\u2026]"
)
# After an Arabic letter, the zero-width non-joiner is visible and is part of the spelling.
_INVISIBLE = _compile(
    r"""
    (?: \xad (?! [\ \t]*+ [\r\n] )
    | (?<! \p{Arabic} ) \u200c
    | [\p{Default_Ignorable_Code_Point}--[\xad\u200c]]
    )++
    """
)
_CHARACTER_REPLACEMENTS = dict.fromkeys("\xad\u2010\u2011\ufe63\uff0d", "-") | {
    "\u02bc": "'",
    "\uff07": "'",
}
_VARIANT_FORM = _compile(
    r"""
    [ \xad \u2010 \u2011 \ufe63 \uff0d \u02bc \uff07
      \u0132 \u0133 \u017f \u01c4-\u01cc \u01f1-\u01f3 \ufb00-\ufb17 \p{Radical} \p{dt=narrow}
      [ [\p{dt=wide} \p{dt=font} \p{dt=init} \p{dt=med} \p{dt=fin} \p{dt=iso}] && [\p{L}\p{N}] ]
    ]
    """.replace(" ", "").replace("\n", "")
)
_APOSTROPHE_SUBSTITUTE = _compile(r"[‘‛´`′] (?<= [\p{Latin}\p{Cyrillic}] . ) (?= \p{L} )")
_EXCESS_MARKS = _compile(rf"\p{{M}}{{{MAX_COMBINING_MARKS}}} (\p{{M}}++)")
_COMPOSABLE = _compile(r"(?s) [^\p{M}\p{NFC_QC=M}]? [\p{M}\p{NFC_QC=M}]++ | \p{NFC_QC=N}")
_LINE_END_HYPHEN = re.compile(rf"-[ \t]*+{LINE_BREAK}[ \t]*+")
_WORD_BEFORE = _compile(r"(?r) [\p{L}\p{M}\-]{0,40} [\p{L}\p{M}]")
_WORD_AFTER = _compile(r"\p{L} [\p{L}\p{M}\-]{0,40}")

type VocabularyTest = Callable[[str], bool]


def normalize_text(text: str, is_known: VocabularyTest | None = None) -> MappedText:
    """Return `text` in NFC, without invisible characters, variant forms or line-end hyphenation.

    A hyphen at a line end is kept if `is_known` accepts only the hyphenated spelling.
    """
    mapped = MappedText(text)
    if not text.isascii() and _UNCOMMON_CHARACTER.search(text):
        for find_edits in (
            _remove_invisible,
            _replace_variant_forms,
            _truncate_marks,
            _compose_characters,
        ):
            mapped = mapped.apply_edits(find_edits(mapped.text))
        mapped = mapped.apply_edits(_replace_apostrophes(mapped.text))
    elif "`" in text:
        mapped = mapped.apply_edits(_replace_apostrophes(text))
    if "-" in mapped.text:
        mapped = mapped.apply_edits(_join_hyphenated_words(mapped.text, is_known))
    return mapped


def normalize_string(text: str) -> str:
    """Return `normalize_text(text).text`, faster for short strings such as anchors."""
    # isprintable() is false for every line break.
    is_common = text.isascii() or not _UNCOMMON_CHARACTER.search(text)
    return (
        text if is_common and text.isprintable() and "`" not in text else normalize_text(text).text
    )


def _remove_invisible(text: str) -> Iterator[Edit]:
    """A soft hyphen at a line end is visible, so it is kept."""
    return (Edit(*match.span(), "") for match in _INVISIBLE.finditer(text))


def _replace_variant_forms(text: str) -> Iterator[Edit]:
    for match in _VARIANT_FORM.finditer(text):
        form = _CHARACTER_REPLACEMENTS.get(match[0]) or unicodedata.normalize("NFKC", match[0])
        if form != match[0]:
            yield Edit(*match.span(), form)


def _replace_apostrophes(text: str) -> Iterator[Edit]:
    return (Edit(*match.span(), "'") for match in _APOSTROPHE_SUBSTITUTE.finditer(text))


def _truncate_marks(text: str) -> Iterator[Edit]:
    for match in _EXCESS_MARKS.finditer(text):
        # The last mark that is kept maps to the removed ones, so the word's span includes them.
        start = match.start(1) - 1
        yield Edit(start, match.end(), text[start])


def _compose_characters(text: str) -> Iterator[Edit]:
    if not unicodedata.is_normalized("NFC", text):
        for match in _COMPOSABLE.finditer(text):
            if (composed := unicodedata.normalize("NFC", match[0])) != match[0]:
                yield Edit(*match.span(), composed)


def _join_hyphenated_words(text: str, is_known: VocabularyTest | None) -> Iterator[Edit]:
    for match in _LINE_END_HYPHEN.finditer(text):
        start, end = match.span()
        before, after = _WORD_BEFORE.match(text, 0, start), _WORD_AFTER.match(text, end)
        if not before or not after:
            continue
        left, right = before[0], after[0]
        is_compound = (
            len(left) == 1  # X-ray
            or (left[-1].islower() and right[0].isupper())  # Franco-Prussian
            or (is_known and is_known(f"{left}-{right}") and not is_known(left + right))
        )
        yield Edit(start + 1 if is_compound else start, end, "")
