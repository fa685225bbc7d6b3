"""Lemmas, stop words and content words."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
lazy from importlib.metadata import distribution
lazy from runpy import run_path

from wikisense.nlp.tokens import Tokens, extract_normalized_words
from wikisense.nlp.words import describe_anchor


def get_lemma(token: str, language: str) -> str:
    """Return the lowercased lemma of a surface form."""
    form, lemma_form, _ = describe_anchor(token, language)
    return lemma_form or form


def get_lemmas(tokens: Tokens, language: str) -> list[str]:
    return [get_lemma(token, language) for token in tokens.surfaces]


@cache
def load_stop_words(language: str) -> frozenset[str]:
    """Return spaCy's stop words for `language`, or an empty set if it has none."""
    # The list is a module without imports. Running it avoids the second that importing spaCy takes.
    code = {"no": "nb"}.get(language, language)
    path = Path(str(distribution("spacy").locate_file(f"spacy/lang/{code}/stop_words.py")))
    if not code.isalpha() or not path.is_file():
        return frozenset()
    entries = run_path(str(path))["STOP_WORDS"]
    return frozenset(
        word for entry in entries for word in extract_normalized_words(entry, language)
    )


def mark_content_words(tokens: Tokens, stops: Collection[str]) -> list[bool]:
    """Return whether each token is a word other than a stop word, a number or one cased letter."""
    return [
        token[0].isalpha() and token not in stops and (len(token) > 1 or token == token.upper())
        for token in tokens.normalized
    ]
