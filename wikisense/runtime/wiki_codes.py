"""Wiki codes: their canonical form, their aliases and their content languages.

The canonical code is the one in the wiki's database name, with hyphens: `be-x-old` for
`be_x_oldwiki`. The `lang` column of every table holds it.
"""

import re
from collections.abc import Collection

from wikisense.errors import InvalidArgumentError

# Wikis whose code differs from their language's code. The language's code is an alias.
_RENAMED_LANGUAGES = {
    "als": "gsw",
    "bat-smg": "sgs",
    "be-x-old": "be-tarask",
    "bh": "bho",
    "fiu-vro": "vro",
    "no": "nb",
    "nrm": "nrf",
    "roa-rup": "rup",
    "zh-classical": "lzh",
    "zh-min-nan": "nan",
    "zh-yue": "yue",
}
ALIASES = {language: code for code, language in _RENAMED_LANGUAGES.items()}
CONTENT_LANGUAGES = _RENAMED_LANGUAGES | {"nostalgia": "en", "simple": "en"}

# The length limit keeps partition names within PostgreSQL's 63 bytes.
_VALID_CODE = re.compile(r"[a-z][a-z0-9_-]{0,29}", re.ASCII | re.IGNORECASE)
_WIKIPEDIA_CODE = re.compile(
    r"(simple|nostalgia|[a-z]{2,3})([_-][a-z]{1,12}){0,3}", re.ASCII | re.IGNORECASE
)


def normalize_wiki_code(lang: str) -> str:
    """Return the canonical code for any letter case, separator or alias: `NB` gives `no`.

    Raises InvalidArgumentError if `lang` cannot be a code.
    """
    if not is_valid_wiki_code(lang):
        raise InvalidArgumentError(
            f"{lang[:60]!r} is not a wiki code. The code starts the wiki's address: de for "
            "de.wikipedia.org, zh-yue for zh-yue.wikipedia.org."
        )
    code = lang.lower().replace("_", "-")
    return ALIASES.get(code, code)


def resolve_wiki_code(lang: str, stored_codes: Collection[str]) -> str:
    """Return the member of `stored_codes` that names the wiki `lang`, else its canonical code.

    A database or a model file may hold a wiki under an alias.
    """
    if lang in stored_codes:
        return lang
    code = normalize_wiki_code(lang)
    if code in stored_codes:
        return code
    return next((stored for stored in stored_codes if ALIASES.get(stored) == code), code)


def get_content_language(lang: str) -> str:
    """Return the language of a wiki's articles: `en` for `simple`, `nb` for `no` or `nb`."""
    code = normalize_wiki_code(lang)
    return CONTENT_LANGUAGES.get(code, code)


def is_valid_wiki_code(text: str) -> bool:
    """Return whether a wiki can be stored under `text`, be it a Wikipedia or not."""
    return bool(_VALID_CODE.fullmatch(text))


def is_wikipedia_code(text: str) -> bool:
    """Return whether `text` has the form of a Wikipedia's code, as `de` has and `dumps` has not."""
    return bool(_WIKIPEDIA_CODE.fullmatch(text))
