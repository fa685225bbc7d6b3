"""Extract the sentence around a word, for translation or display."""

from typing import NamedTuple

import regex

from wikisense.runtime.text import sanitize_text

# On either side of the word. Lists and unpunctuated text have no sentence ends.
MAX_CHARACTERS = 200

_END = regex.compile(
    r"""
    (?:
        # A full stop that does not end an initial (J.), a title (Mr.) or an abbreviation (e.g.).
        (?<! \b \p{Lu} \p{Ll}{0,2} | \. \p{L} | \b (?:c|ca|cf|p|pp|v|vs|av|bzw|vgl) ) \.
        | [!?…؟।]
    )
    (?: ["'”’)\]] | \s? » )* \s+ (?= [^\p{Ll}\s] )
    | [。！？] [」』”）]* \s*
    | \n \s*
    """,
    regex.VERBOSE,
)
_SPACE = regex.compile(r"\s+")
# Translators mishandle control characters.
_CONTROL = regex.compile(r"\p{Cc}")


class Sentence(NamedTuple):
    """A sentence, and the offsets of a word in it."""

    text: str
    start: int
    end: int


def extract_sentence(text: str, start: int, end: int) -> Sentence:
    """Return the sentence that contains `text[start:end]`, with the span's offsets in it."""
    left, right = max(0, start - MAX_CHARACTERS), min(len(text), end + MAX_CHARACTERS)
    if left and (space := _SPACE.search(text, left, start)):
        left = space.end()
    if right < len(text) and (spaces := list(_SPACE.finditer(text, end, right))):
        right = spaces[-1].start()
    for match in _END.finditer(text, left, right):
        if match.end() <= start:
            left = match.end()
        elif match.start() >= end:
            right = match.start() + len(match[0].rstrip())
            break
    return Sentence(
        _CONTROL.sub(" ", sanitize_text(text[left:right], " ")), start - left, end - left
    )
