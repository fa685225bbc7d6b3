"""Language codes, scripts and names, from the Unicode CLDR."""

import re
from collections.abc import Iterable

lazy from babel import Locale
lazy from babel.core import get_global

# The language tokens of multilingual models: >>fra<<, >>srp_Cyrl<<, __fr__, fra_Latn, fr_XX, <2fr>.
_LANGUAGE_TOKEN = re.compile(
    r"(?:>>|__|<2|(?=[a-z]{2,3}_[A-Z]))"
    r"(?P<language>[a-z]{2,3})(?:_(?:(?P<script>[A-Z][a-z]{3})|[A-Z]{2}))?"
    r"(?:<<|__|>|)"
)
# Wikipedias whose code differs from the one that translation models use.
_MODEL_CODES = {"no": "nb", "zh-yue": "yue", "zh-min-nan": "nan", "zh-classical": "lzh"}


def normalize_language(code: str) -> str:
    """Return the shortest code of a language: `en` for `eng`."""
    language = str(get_global("language_aliases").get(code, code)).partition("_")[0]
    return _MODEL_CODES.get(language, language)


def get_english_name(code: str) -> str | None:
    name: str | None = Locale("en").languages.get(code)
    return name


def list_language_tokens(vocabulary: Iterable[str]) -> list[str]:
    return sorted(filter(_LANGUAGE_TOKEN.fullmatch, vocabulary))


def find_language_token(tokens: Iterable[str], code: str) -> str | None:
    """Return the token for a language, preferring its default script, then no stated script."""
    language = normalize_language(code)
    # An alias may state the script: sh is sr_Latn.
    alias = get_global("language_aliases").get(code, "")
    default_locale = alias if "_" in alias else get_global("likely_subtags").get(language, "")

    def rank_token(match: re.Match[str]) -> tuple[bool, bool, int]:
        # CLDR maps Dari to fa_AF, and Montenegrin to sr_ME: those are variants.
        is_variant = "_" in get_global("language_aliases").get(match["language"], "")
        return is_variant, match["script"] not in default_locale.split("_"), len(match[0])

    matches = [
        match
        for match in map(_LANGUAGE_TOKEN.fullmatch, tokens)
        if match and normalize_language(match["language"]) == language
    ]
    return min(matches, key=rank_token)[0] if matches else None
