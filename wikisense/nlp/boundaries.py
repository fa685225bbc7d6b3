"""Decide which token spans may be a mention."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import partial
from itertools import accumulate, pairwise

import regex
lazy from icu4py.breakers import WordBreaker

from wikisense.nlp import abbreviations
from wikisense.nlp.line_items import find_item_breaks
from wikisense.nlp.normalization import normalize_text
from wikisense.nlp.tokens import UNSPACED_SCRIPTS, Tokens, is_word, tokenize

_compile = partial(regex.compile, flags=regex.VERSION1 | regex.VERBOSE)

# Cheap tests that restrict the full patterns to a few whitespace-delimited chunks.
_ADDRESS_HINT = re.compile(r"[.@:](?=[\w/])")
_CHUNK_START = regex.compile(r"(?r)\S*")
_CHUNK_END = regex.compile(r"\S*")
_LABEL = rf"[[\w\-]--[{UNSPACED_SCRIPTS}]]"
_LOCAL_PART = rf"[{_LABEL}.+%'’]"
_PATH = r"[^<>\"“”«»\p{InCJKSymbolsAndPunctuation}，！？（）]"
_ADDRESS = _compile(
    rf"""
    (?: (?<! [a-zA-Z] ) [a-zA-Z]++ :// | (?<! {_LABEL} ) (?i: www\. | mailto: | doi:10 ) ) {_PATH}*+
    | (?<! {_LOCAL_PART} ) {_LOCAL_PART}++ @ {_LABEL}++ (?: \. {_LABEL}++ )*+
    | (?<! {_LABEL} \.? ) (?: {_LABEL}++ \. )++ (?: [a-z]{{2,}}+ | [A-Z]{{2,}}+ )
      (?: :\d++ )? (?: / | \?\w++= ) {_PATH}*+
    | (?<! [\w.] ) (?: localhost | \d{{1,3}} (?: \.\d{{1,3}} ){{3}} )
      (?: :\d++ )? (?: / | \?\w++= ) {_PATH}*+
    """
)
# A host or file name. As a whole it can be a name, such as Amazon.com.
_DOTTED_NAME = _compile(
    rf"""
    (?<! {_LABEL} \.? ) {_LABEL}++
    (?: \. (?: {_LABEL}++ \. ){{0,8}} (?: [a-z]{{2}} [a-z\d]*+ | COM | ORG | NET ) (?! {_LABEL} ) )
    """
)
_PUNCTUATION = re.compile(r"['’._&]|-t-")
_UNSPACED_HINT = re.compile("[\u0e00-\u109f\u1780-\u17ff\u3005-\U0003ffff]")
_UNSPACED_RUN = _compile(rf"[{UNSPACED_SCRIPTS}] [{UNSPACED_SCRIPTS}ー\p{{M}}]+")
_KATAKANA_PAIR = _compile(r"[\p{Katakana}ー]{2}")


class MentionBoundaries:
    """The constraints on mentions in one paragraph. Construction is linear in its length."""

    def __init__(self, tokens: Tokens, language: str) -> None:
        normalized = normalize_text(tokens.text)
        # The token indices are the same, and the patterns need not allow for variant forms.
        self._tokens = tokenize(normalized.text, language) if normalized.offset_maps else tokens
        self._language = language
        # Boundary i is between tokens i - 1 and i.
        self._invalid_starts: set[int] = set()
        self._invalid_ends: set[int] = set()
        # Tokens that can be part of a mention, but not all of it.
        self._dependent_tokens: set[int] = set()
        # Boundaries that no mention crosses; and those that only a capitalized mention crosses.
        self._breaks: list[int] = []
        self._soft_breaks: list[int] = []

        self._mark_addresses()
        self._mark_punctuation()
        self._mark_unspaced_words()
        for offset, is_certain in find_item_breaks(self._tokens.text, language):
            breaks = self._breaks if is_certain else self._soft_breaks
            breaks.append(bisect_left(self._tokens.starts, offset))
        self._breaks.sort()

    def allows_span(self, first: int, last: int) -> bool:
        """Return whether tokens `[first:last]` may be a mention."""
        if first in self._invalid_starts or last in self._invalid_ends:
            return False
        if last - first == 1:
            return first not in self._dependent_tokens
        return not self.crosses_break(first, last)

    def crosses_break(self, first: int, last: int) -> bool:
        """Return whether tokens `[first:last]` span a tab, a new item or an address's edge."""
        if self._breaks and _has_value_between(self._breaks, first, last):
            return True
        return (
            _has_value_between(self._soft_breaks, first, last)
            and self._tokens.surfaces[first][0].islower()
        )

    def _join_tokens(self, first: int, last: int) -> None:
        """Forbid a mention to start or end strictly inside tokens `[first:last]`."""
        self._invalid_starts.update(range(first + 1, last))
        self._invalid_ends.update(range(first + 1, last))

    def _mark_addresses(self) -> None:
        tokens = self._tokens
        for start, end in _find_address_chunks(tokens.text):
            for match in _ADDRESS.finditer(tokens.text, start, end):
                first, last = tokens.get_token_span(*match.span())
                self._join_tokens(first, last)
                self._invalid_starts.add(first)
                self._breaks.append(first)
            for match in _DOTTED_NAME.finditer(tokens.text, start, end):
                self._join_tokens(*tokens.get_token_span(*match.span()))

    def _mark_punctuation(self) -> None:
        tokens = self._tokens
        for match in _PUNCTUATION.finditer(tokens.text):
            index = bisect_right(tokens.starts, match.start()) - 1
            left, right = self._get_attached_word(index, -1), self._get_attached_word(index, 1)
            match match[0]:
                case ".":
                    if left:
                        self._mark_abbreviation(index - 1)
                case "'" | "’":
                    self._mark_apostrophe(index, left, right)
                case "-t-":  # French a-t-il
                    self._dependent_tokens.add(index + 1)
                case mark if left and right and (mark == "_" or len(left) == 1 or len(right) == 1):
                    self._join_tokens(index - 1, index + 2)  # snake_case, AT&T

    def _get_attached_word(self, index: int, step: int) -> str:
        """Return the lowercased word that touches token `index` on one side, or ""."""
        tokens, other = self._tokens, index + step
        if not 0 <= other < len(tokens.starts) or not is_word(tokens.normalized[other]):
            return ""
        is_attached = tokens.ends[min(index, other)] == tokens.starts[max(index, other)]
        return tokens.normalized[other] if is_attached else ""

    def _mark_abbreviation(self, index: int) -> None:
        """Token `index` is a word that is followed directly by a full stop."""
        surfaces = self._tokens.surfaces
        word = surfaces[index]
        if len(word) > 6 or not word.isalpha():
            return
        previous = surfaces[index - 1] if index else ""
        following, after_following = [*surfaces[index + 2 : index + 4], "", ""][:2]
        is_letter = _is_cased_letter(word)
        if len(word) <= 2 and _is_cased_letter(following):
            is_attached = self._get_attached_word(index + 1, 1)
            if is_attached or (is_letter and after_following == "."):  # Ph.D, e.g., z. B.
                self._join_tokens(index, index + 3)
                return
        if not is_letter:
            is_abbreviation = word in abbreviations.ABBREVIATIONS or (
                following.isdigit() and word.lower() in abbreviations.NUMBERED_ABBREVIATIONS
            )
        elif word.islower():  # "p. 12", but not the unit in "3 m."
            is_abbreviation = bool(following) and not previous[-1:].isdigit()
        else:  # An initial, unless it ends a sentence and the paragraph: "in the key of G."
            is_abbreviation = (
                bool(following)
                or not (previous.islower() or previous.isdigit())
                or word in abbreviations.TITLE_LETTERS.get(self._language, ())
            )
        if is_abbreviation:
            self._dependent_tokens.add(index)

    def _mark_apostrophe(self, index: int, left: str, right: str) -> None:
        language = self._language
        is_elided = language in abbreviations.ELISION_LANGUAGES and right != "s"
        if language == "fr":
            is_elided = is_elided and left in abbreviations.FRENCH_ELISIONS
        if left and is_elided and (right or len(left) <= 2):
            self._invalid_ends.update((index, index + 1))
            self._invalid_starts.add(index)
            # The article is part of a name only if both are capitalized: L'Aquila.
            if not all(
                word[0].isupper() for word in self._tokens.surfaces[index - 1 : index + 2 : 2]
            ):
                self._invalid_starts.add(index - 1)
        elif left and right:
            self._join_tokens(index - 1, index + 2)
            has_suffix = (
                right in abbreviations.CLITICS or language in abbreviations.SUFFIX_LANGUAGES
            )
            if has_suffix and left not in abbreviations.CONTRACTED_WORDS:
                self._invalid_ends.discard(index)
                if self._tokens.surfaces[index - 1].islower():  # king's, but not McDonald's
                    self._invalid_ends.add(index + 2)
        elif right in abbreviations.CLITICS or right in ("t", "n", "em"):  # king 's, rock 'n' roll
            self._dependent_tokens.add(index + 1)

    def _mark_unspaced_words(self) -> None:
        """A mention starts and ends at a word boundary of ICU, and not inside a katakana run."""
        tokens = self._tokens
        if tokens.text.isascii() or not _UNSPACED_HINT.search(tokens.text):
            return
        for run in _UNSPACED_RUN.finditer(tokens.text):
            lengths = map(len, WordBreaker(run[0], "und"))
            offsets = [
                offset
                for offset in accumulate(lengths, initial=run.start())
                if offset in run.span() or not _KATAKANA_PAIR.match(tokens.text, offset - 1)
            ]
            for start, end in pairwise(offsets):
                self._join_tokens(*tokens.get_token_span(start, end))


def _find_address_chunks(text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans of the whitespace-delimited chunks that may contain an address."""
    end = 0
    while hint := _ADDRESS_HINT.search(text, end):
        before = _CHUNK_START.match(text, end, hint.start())
        after = _CHUNK_END.match(text, hint.start())
        assert before
        assert after
        end = after.end()
        yield before.start(), end


def _is_cased_letter(token: str) -> bool:
    return len(token) == 1 and (token.islower() or token.isupper())


def _has_value_between(values: list[int], low: int, high: int) -> bool:
    return bisect_right(values, low) < bisect_left(values, high)
