"""Recognize, by capitalization, a word that is only part of a longer name."""

from wikisense.nlp.content_words import load_stop_words
from wikisense.nlp.tokens import Tokens
from wikisense.nlp.words import CAPITALIZED_NOUN_LANGUAGES

# The longest name that is distinguished from a heading in title case.
MAX_NAME_TOKENS = 5
MIN_WRAPPED_LENGTH = 40
_CONNECTORS = frozenset(
    {"of", "de", "du", "des", "del", "di", "della", "da", "do", "van", "&", "-"}
)
_SENTENCE_ENDS = frozenset(".!?:…")


def is_name_fragment(tokens: Tokens, first: int, last: int, language: str) -> bool:
    """Return whether tokens `[first:last]` are capitalized and continue a capitalized phrase.

    Examples: Mexico [City], [Attorney] General, [Bank] of England.
    """
    surfaces = tokens.surfaces
    if not surfaces[first][0].isupper() or language in CAPITALIZED_NOUN_LANGUAGES:
        return False
    if not any(map(str.istitle, surfaces[first:last])):
        return False
    is_continued = _has_adjacent_name(tokens, first, -1, language) or (
        surfaces[last - 1][0].isupper() and _has_adjacent_name(tokens, last - 1, 1, language)
    )
    return is_continued and not _is_in_heading(tokens, first, language)


def _has_adjacent_name(tokens: Tokens, index: int, step: int, language: str) -> bool:
    """Return whether a name continues from token `index` in the direction of `step`."""
    surfaces = tokens.surfaces
    other = index + step
    if 0 <= other < len(surfaces) and surfaces[other] in _CONNECTORS:
        # A spaced hyphen is a dash.
        if surfaces[other] == "-" and tokens.starts[other] != tokens.ends[other - 1]:
            return False
        other += step
    if not 0 <= other < len(surfaces) or not surfaces[other][0].isupper():
        return False
    if "\t" in (gap := _get_gap(tokens, index, other)):
        return False
    if "\n" in gap and not _is_wrapped(tokens, min(index, other)):
        return False
    # A function word is capitalized at the start of a sentence, and "I" everywhere.
    return tokens.normalized[other] not in load_stop_words(language)


def _get_gap(tokens: Tokens, index: int, other: int) -> str:
    return tokens.text[tokens.ends[min(index, other)] : tokens.starts[max(index, other)]]


def _is_wrapped(tokens: Tokens, index: int) -> bool:
    """Return whether the line that ends with token `index` is long enough to have been wrapped."""
    end = tokens.ends[index]
    return end >= MIN_WRAPPED_LENGTH and "\n" not in tokens.text[end - MIN_WRAPPED_LENGTH : end]


def _is_in_heading(tokens: Tokens, index: int, language: str) -> bool:
    """Return whether the sentence or line around token `index` is long and in title case."""
    function_words = load_stop_words(language)
    word_count = 0
    for step in (-1, 1):
        for other in range(index, index + step * 4 * MAX_NAME_TOKENS, step):
            if not 0 <= other < len(tokens.surfaces):
                break
            if (surface := tokens.surfaces[other]) in _SENTENCE_ENDS:
                if step > 0 and surface == ".":  # A heading has no full stop.
                    return False
                break
            if surface.islower() and (len(surface) > 4 or surface not in function_words):
                return False
            word_count += surface.isalpha()
            has_neighbour = 0 <= other + step < len(tokens.surfaces)
            if has_neighbour and "\n" in _get_gap(tokens, other, other + step):
                break
    return word_count - 1 > MAX_NAME_TOKENS
