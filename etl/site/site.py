"""One wiki's rules for titles and redirects."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from wikisense.etl.site.entities import replace_entities

MAIN, FILE, CATEGORY = 0, 6, 14

_MAX_TITLE_BYTES = 255
# Room for escapes and a fragment. Unicode normalisation can take quadratic time on more.
_MAX_RAW_TITLE_LENGTH = 2000
# Most titles: a few Latin or Cyrillic words, with nothing to decode, split off or reject.
_PLAIN_WORD = r"[A-Za-z0-9(),.'\-À-ɏЀ-џ]++"
_ALREADY_NORMAL = re.compile(f"{_PLAIN_WORD}(?> {_PLAIN_WORD})*+")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_ILLEGAL = re.compile(r"[<>\[\]{}|\x00-\x1f\x7f\ufffd\ud800-\udfff]|%[0-9A-Fa-f]{2}|~~~|^\.\.?/")
_UNSTORABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_REDIRECT = re.compile(r"\s*+([^\[:\s]++)\s*+:?\s*+\[\[([^\[\]|\n]++)(?:\|[^\n]*?)?\]\]")
_DOTTED_I_LANGUAGES = frozenset({"tr", "az", "kaa", "kk"})
# Python has capitals for these letters, from Unicode 16 and 17, but Wikimedia's titles do not.
_FIRST_LETTER_OVERRIDES = frozenset(
    "\u019b\u0264\u1c8a\ua7cd\ua7cf\ua7d3\ua7d5\ua7db"
    + "".join(map(chr, [*range(0x10D70, 0x10D86), *range(0x16EBB, 0x16ED4)]))
)


class Title(NamedTuple):
    """A normalised link target."""

    name: str  # without the namespace; empty for a section of the same page
    fragment: str | None
    namespace: int | None  # None on another wiki, whose prefix stays in the name

    @property
    def is_article(self) -> bool:
        return self.namespace == MAIN and bool(self.name)


class Redirect(NamedTuple):
    target: str
    fragment: str | None
    is_article: bool


def normalize_prefix(prefix: str) -> str:
    """Normalize a namespace name, an interwiki prefix or a redirect word for comparison."""
    # lower() would turn the Turkish İ into two characters.
    return " ".join(prefix.replace("_", " ").replace("İ", "i").split()).lower()


@dataclass(frozen=True)
class Site:
    """A wiki's settings; see `site_for`. Names, prefixes and words are in lower case."""

    lang: str
    content_lang: str
    namespaces: Mapping[str, int] = field(hash=False, repr=False)
    local_prefixes: frozenset[str]
    language_prefixes: frozenset[str] = field(repr=False)
    interwiki_prefixes: frozenset[str] = field(repr=False)  # languages included
    redirect_words: frozenset[str]
    link_trail: str  # a pattern for one letter that joins the link before it; may be empty
    link_prefix: str  # the same for the link after it
    first_letter_case: bool
    has_variants: bool  # whether -{ }- is script conversion markup
    disambiguation_templates: frozenset[str]

    def get_namespace_number(self, prefix: str) -> int | None:
        return self.namespaces.get(normalize_prefix(prefix))

    def get_title_namespace(self, title: str) -> int:
        """Return the namespace of a page's full title."""
        prefix, colon, _ = title.partition(":")
        return (self.get_namespace_number(prefix) or MAIN) if colon else MAIN

    def is_other_language(self, prefix: str) -> bool:
        return normalize_prefix(prefix) in self.language_prefixes

    def parse_title(self, raw_title: str) -> Title | None:
        """Normalise a link target as MediaWiki does; None if it is not a valid title."""
        if len(raw_title) <= _MAX_TITLE_BYTES // 2 and _ALREADY_NORMAL.fullmatch(raw_title):
            name = raw_title if raw_title[0].isupper() else self._capitalize(raw_title)
            return tuple.__new__(Title, (name, None, MAIN))  # Title(...) takes twice as long.
        if len(raw_title) > _MAX_RAW_TITLE_LENGTH:
            return None
        text, _, fragment = _decode(raw_title).partition("#")
        namespace, text = self._split_prefix(text)
        name, fragment = text.strip(), _UNSTORABLE.sub("", fragment).rstrip()
        if _ILLEGAL.search(name) or len(name.encode()) > _MAX_TITLE_BYTES:
            return None
        if name.startswith(":") or not (name or (fragment and namespace == MAIN)):
            return None
        if namespace is not None:
            name = self._capitalize(name)
        return Title(name, fragment or None, namespace)

    def parse_redirect(self, wikitext: str) -> Redirect | None:
        """Return a redirect's target, or None if the page is not a redirect."""
        redirect = _REDIRECT.match(wikitext)
        if not redirect or normalize_prefix(redirect[1]) not in self.redirect_words:
            return None
        title = self.parse_title(redirect[2])
        return Redirect(title.name, title.fragment, title.is_article) if title else None

    def _split_prefix(self, text: str) -> tuple[int | None, str]:
        text = text.removeprefix(":")
        # Local prefixes can be chained: "w:en:Oak".
        for _ in range(3):
            prefix, colon, rest = text.partition(":")
            key = normalize_prefix(prefix) if colon else ""
            if key in self.namespaces:
                return self.namespaces[key], rest
            if key not in self.local_prefixes or not rest:
                break
            text = rest
        return None if key in self.interwiki_prefixes else MAIN, text

    def _capitalize(self, name: str) -> str:
        first = name[:1]
        if first.isupper() or not self.first_letter_case or first in _FIRST_LETTER_OVERRIDES:
            return name
        if first == "i" and self.content_lang in _DOTTED_I_LANGUAGES:
            return "İ" + name[1:]
        # title() leaves Georgian alone, unlike upper(). Letters without a single capital (ß) stay.
        capital = first.title()
        return capital + name[1:] if len(capital) == 1 else name


def _decode(raw_title: str) -> str:
    if "%" in raw_title:
        raw_title = unquote(raw_title)
    if "&" in raw_title:
        raw_title = replace_entities(raw_title)
    if not raw_title.isascii():
        raw_title = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", raw_title))
    return " ".join(raw_title.replace("_", " ").split())
