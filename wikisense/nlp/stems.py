"""Snowball stemmers, for the languages that have one."""

from collections.abc import Callable
from functools import cache

import Stemmer

_CACHED_WORDS = 200_000


def get_stemmer_name(language: str) -> str | None:
    """Return the name and version of the language's stemmer, or None if it has none."""
    return f"snowball {Stemmer.version()}" if _get_snowball(language) else None


def get_stemmer(language: str) -> Callable[[list[str]], list[str]]:
    """Return a function that stems lowercased words, or copies them if there is no stemmer."""
    snowball = _get_snowball(language)
    return snowball.stemWords if snowball else list


@cache
def _get_snowball(language: str) -> Stemmer.Stemmer | None:
    try:
        return Stemmer.Stemmer({"nb": "no", "nn": "no"}.get(language, language), _CACHED_WORDS)
    except KeyError:
        return None
