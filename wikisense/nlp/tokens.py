"""Split text into tokens, in any script, and derive the keys by which phrases are looked up."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate

import regex

from wikisense.nlp.normalization import normalize_text
from wikisense.nlp.words import lowercase_text, normalize_form

# Scripts written without spaces get a token for each character.
UNSPACED_SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
# Enclosing marks, as in keycap emoji, are not part of a word.
_WORD = rf"[[\p{{L}}\p{{Mn}}\p{{Mc}}\p{{N}}]--[{UNSPACED_SCRIPTS}]]+|[{UNSPACED_SCRIPTS}]\p{{M}}*"
_WORDS = regex.compile(_WORD, regex.VERSION1)
# A symbol takes its combining marks, which would otherwise start the next word.
_TOKENS = regex.compile(rf"({_WORD}|\S\p{{M}}*)", regex.VERSION1)
# Equivalent on ASCII text, and faster.
_ASCII_TOKENS = re.compile(r"([A-Za-z0-9]+|[^\t-\r ])")

# Spellings that are interchangeable in a lookup key. U+0307 remains of a lowercased İ.
_KEY_REPLACEMENTS = {"œ": "oe", "i\u0307": "i", "‒": "-", "–": "-", "−": "-"} | {
    chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F) if not chr(code).isalnum()
}
_KEY_VARIANTS = re.compile("[œ‒–−\uff01-\uff5e]|i\u0307")
# In the other languages that use æ, it is a separate letter.
_AE_LIGATURE_LANGUAGES = frozenset({"en", "fr", "la"})


@dataclass(frozen=True, slots=True)
class Tokens:
    """The words and punctuation marks of `text`. `starts` and `ends` are offsets into it."""

    text: str
    # After `normalize_text`, with the original case.
    surfaces: list[str]
    # Lowercased, for features.
    normalized: list[str]
    # As `folded`, with interchangeable spellings merged, for lookups.
    keys: list[str]
    starts: list[int]
    ends: list[int]

    def get_token_span(self, start: int, end: int) -> tuple[int, int]:
        """Return i and j such that tokens [:i] lie before the span and [j:] after it."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def get_sharp_s_keys(self) -> list[str] | None:
        """Return `keys` with the SS of uppercase tokens read as ß, or None if there is no SS.

        Look a span up in these only if it has no entry under `keys`.
        """
        if "SS" not in self.text:
            return None
        keys = [
            key.replace("ss", "ß") if surface.isupper() else key
            for surface, key in zip(self.surfaces, self.keys, strict=True)
        ]
        return None if keys == self.keys else keys


def tokenize(text: str, language: str) -> Tokens:
    """Return the tokens of `text`, which need not be normalized."""
    normalized = normalize_text(text)
    pattern = _ASCII_TOKENS if normalized.text.isascii() else _TOKENS
    gaps_and_tokens = pattern.split(normalized.text)
    offsets = list(accumulate(map(len, gaps_and_tokens)))
    surfaces, starts, ends = gaps_and_tokens[1::2], offsets[:-1:2], offsets[1::2]
    if not surfaces:
        return Tokens(text, [], [], [], [], [])
    if normalized.offset_maps:
        spans = list(map(normalized.map_to_source, starts, ends, strict=True))
        starts, ends = [start for start, _ in spans], [end for _, end in spans]
    # One call for all tokens is faster than one for each.
    lowercased = lowercase_text(" ".join(surfaces), language)
    merged = _merge_spellings(lowercased, language)
    forms = lowercased.split(" ")
    keys = forms if merged == lowercased else merged.split(" ")
    return Tokens(text, surfaces, forms, keys, starts, ends)


def make_lookup_key(text: str, language: str) -> str:
    """Return the key of an anchor, title or stored form: its tokens' `keys`, joined by spaces."""
    return " ".join(tokenize(text, language).keys)


def extract_normalized_words(text: str, language: str) -> list[str]:
    """Return the lowercased tokens of a text, without punctuation."""
    return _WORDS.findall(normalize_form(text, language))


def is_word(token: str) -> bool:
    return token[0].isalnum()


def _merge_spellings(text: str, language: str) -> str:
    if text.isascii():
        return text
    if language in _AE_LIGATURE_LANGUAGES:
        text = text.replace("æ", "ae")
    return _KEY_VARIANTS.sub(lambda match: _KEY_REPLACEMENTS.get(match[0], match[0]), text)
