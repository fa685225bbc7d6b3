"""Build a Site from the built-in data, a dump's header and its site settings."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any
from unicodedata import category

from wikisense.etl.site.site import MAIN, Site, normalize_prefix
from wikisense.runtime.wiki_codes import ALIASES, CONTENT_LANGUAGES, normalize_wiki_code

# MediaWiki's trails read /^([a-z]+)(.*)$/sD or, where there is none, /^()(.*)$/sD.
_PHP_TRAIL = re.compile(r"/\^\((?:(.+)[+*])?\)\(\.\*\)\$/\w*")
_PHP_CODE_POINT = re.compile(r"\\x\{([0-9A-Fa-f]+)\}")
# Most languages' trails are their lowercase letters. With a-z, anchors would end inside words.
_ANY_LOWERCASE_LETTER = f"[{''.join(c for c in map(chr, range(0x2000)) if category(c) == 'Ll')}]"


def site_for(
    lang: str,
    *,
    namespaces: Mapping[int, str] | None = None,
    first_letter_case: bool = True,
    content_lang: str | None = None,
    siteinfo: Mapping[str, Any] | None = None,
) -> Site:
    """Return the settings of the Wikipedia with this code, known or not.

    `namespaces` are those of the XML header. `siteinfo` is a parsed siteinfo-namespaces.json or
    any other answer of the siteinfo API. Both add to the built-in values.
    """
    lang = normalize_wiki_code(lang)
    wikis, prefixes = _read_settings_file("wikis"), _read_settings_file("prefixes")
    query = (siteinfo or {}).get("query", siteinfo or {})
    general = query.get("general", {})
    content_lang = CONTENT_LANGUAGES.get(lang) or content_lang or general.get("lang") or lang
    common, specific = wikis["common"], wikis.get(lang) or wikis.get(content_lang, {})

    named = [
        (name, int(number))
        for wiki in (common, specific)
        for number, names in wiki.get("namespaces", {}).items()
        for name in names
    ]
    named += [(name, number) for number, name in (namespaces or {}).items()]
    named += _read_namespaces(query)
    numbers = {normalize_prefix(name): number for name, number in named if name and number != MAIN}

    interwikis = query.get("interwikimap", [])
    local_prefixes = {lang, *_list_flagged_prefixes(interwikis, "localinterwiki")}
    local_prefixes.update(alias for alias, code in ALIASES.items() if code == lang)
    local_prefixes.update(wikis.get(lang, {}).get("local_prefixes", []))
    languages = {*prefixes["languages"].split(), *_list_flagged_prefixes(interwikis, "language")}
    others = {
        *map(normalize_prefix, prefixes["others"].split()),
        *_list_flagged_prefixes(interwikis, "prefix"),
    }
    redirect_words = [
        *common["redirect"],
        *specific.get("redirect", []),
        *_read_redirect_words(query),
    ]
    templates = [*common["disambiguation"], *specific.get("disambiguation", [])]
    trail = _parse_trail(general.get("linktrail", ""))
    return Site(
        lang=lang,
        content_lang=content_lang,
        namespaces=numbers,
        local_prefixes=frozenset(local_prefixes),
        language_prefixes=frozenset(languages - local_prefixes - numbers.keys()),
        interwiki_prefixes=frozenset(languages | others),
        redirect_words=frozenset(map(normalize_prefix, redirect_words)),
        link_trail=specific.get("trail", _ANY_LOWERCASE_LETTER) if trail is None else trail,
        link_prefix=_parse_link_prefix(general) or specific.get("prefix", ""),
        first_letter_case=first_letter_case,
        has_variants="variants" in general or lang in prefixes["with_variants"],
        disambiguation_templates=frozenset(map(str.lower, templates)),
    )


@cache
def _read_settings_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


def _read_namespaces(query: Mapping[str, Any]) -> list[tuple[str, int]]:
    entries = [*query.get("namespaces", {}).values(), *query.get("namespacealiases", [])]
    # The name is under "*" in format version 1, and under "name" or "alias" in version 2.
    keys = ("*", "name", "alias", "canonical")
    return [(entry[key], entry["id"]) for entry in entries for key in keys if key in entry]


def _list_flagged_prefixes(interwikis: Iterable[Mapping[str, Any]], flag: str) -> list[str]:
    # A flag that is set is "" in format version 1.
    return [entry["prefix"] for entry in interwikis if entry.get(flag, False) is not False]


def _read_redirect_words(query: Mapping[str, Any]) -> list[str]:
    words = query.get("magicwords", [])
    return [alias for word in words if word["name"] == "redirect" for alias in word["aliases"]]


def _parse_trail(php_pattern: str) -> str | None:
    trail = _PHP_TRAIL.fullmatch(php_pattern)
    return _translate_pattern(trail[1] or "") if trail else None


def _parse_link_prefix(general: Mapping[str, Any]) -> str | None:
    letters = general.get("linkprefixcharset")
    return _translate_pattern(f"[{letters}]") if letters else None


def _translate_pattern(php_pattern: str) -> str | None:
    """Translate a PCRE pattern for one letter; None if Python has no such syntax."""
    pattern = _PHP_CODE_POINT.sub(lambda code: rf"\U{code[1]:0>8}", php_pattern)
    if pattern == r"\p{L}":
        return r"[^\W\d_]"
    try:
        return None if re.compile(pattern).groups else pattern
    except re.error:
        return None
