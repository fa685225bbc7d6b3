"""Derive the lowercased form and the lemma of an anchor."""

from functools import cache, lru_cache
lazy from importlib import metadata

lazy import simplemma
lazy from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

from wikisense.nlp.normalization import normalize_string

# In these, a capital indicates neither a name nor the start of a sentence.
CAPITALIZED_NOUN_LANGUAGES = frozenset({"de", "lb"})
DOTTED_I_LANGUAGES = frozenset({"az", "crh", "gag", "tr"})
_DOTTED_I = str.maketrans({"I": "ı", "İ": "i"})

# Where simplemma's code for a language is not Wikipedia's.
SIMPLEMMA_CODES = {"bs": "hbs", "hr": "hbs", "no": "nb", "sh": "hbs", "sr": "hbs"}
# Longer strings are not lemmatised, because affix decomposition is slow.
MAX_WORD_LENGTH = 64


def normalize_form(text: str, language: str) -> str:
    """Return `text` normalized and lowercased: the form under which an anchor is stored."""
    return lowercase_text(normalize_string(text), language)


def lowercase_text(text: str, language: str) -> str:
    """Lowercase text that is already normalized, and use one apostrophe."""
    if language in DOTTED_I_LANGUAGES:
        text = text.translate(_DOTTED_I)
    # casefold() would merge German Maße with Masse.
    return text.lower().replace("’", "'")


def describe_anchor(anchor: str, language: str) -> tuple[str, str | None, bool | None]:
    """Return an anchor's form, its folded lemma if that differs, and whether it is all lower case.

    The last is None if no letter has case.
    """
    if " " in anchor and anchor[0].isupper():
        # Most anchors are names like this, too varied to cache.
        return normalize_form(anchor, language), None, False
    return _describe_anchor(anchor, language)


def lemmatise(text: str, language: str) -> str:
    """Return the lemma of a word, or of each word of a lower-case phrase.

    Other phrases, which are mostly names, and text in an unsupported language are unchanged.
    """
    code = _get_simplemma_code(language)
    if code is None or (" " in text and not text.islower()):
        return text
    return " ".join(
        [
            simplemma.lemmatize(word, code) if 0 < len(word) <= MAX_WORD_LENGTH else word
            for word in text.split(" ")
        ]
    )


def get_lemmatiser_name(language: str) -> str | None:
    """Return the name and version of the language's lemmatiser, if it has one."""
    return _get_simplemma_code(language) and f"simplemma {metadata.version('simplemma')}"


@cache
def _get_simplemma_code(language: str) -> str | None:
    code = SIMPLEMMA_CODES.get(language, language)
    return code if code in SUPPORTED_LANGUAGES else None


@lru_cache(maxsize=100_000)
def _describe_anchor(anchor: str, language: str) -> tuple[str, str | None, bool | None]:
    anchor = normalize_string(anchor)
    form = lowercase_text(anchor, language)
    lemma = normalize_form(lemmatise(anchor, language), language)
    # title(), unlike upper(), leaves Georgian unchanged: its words are never capitalized.
    has_case = anchor.lower() != anchor or anchor.title() != anchor
    return form, None if lemma == form else lemma, anchor.lower() == anchor if has_case else None
