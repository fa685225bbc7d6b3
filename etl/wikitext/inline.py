"""Reduce each line to plain text and links of one regular shape, [[title]] or [[title|anchor]].

The tokenizer backtracks over markup that is never closed, and it knows neither link trails nor a
wiki's prefixes. So everything else that it would take for syntax is resolved or escaped here.
"""

import re
from urllib.parse import unquote

from wikisense.etl.site import Site, replace_entities
from wikisense.etl.wikitext.marks import (
    GAP,
    NOWIKI,
    drop_gaps,
    drop_unstorable,
    escape_characters,
    escape_syntax,
    unescape_syntax,
)

_BRACKET = escape_syntax("[")
_URL = r"(?ai:(?:https?:|ftps?:|ircs?:|git:|gopher:|sftp:|svn:|telnet:)?//|mailto:|news:|urn:)"
_NEVER_IN_TITLE = rf"\[\]|{{}}<>\n{NOWIKI}"

# These three follow a "[[".
_REGULAR_LINK = (
    rf"(?![\s#/])[^{_NEVER_IN_TITLE}:&%{GAP}]{{1,255}}+"
    rf"(?:\|(?!\s)[^\[\]\n&{GAP}{NOWIKI}]++)?(?<!\s)\]\]"
)
# A label may hold single brackets. If it opens one, it also takes the first "]" of "]]]".
_LABEL = r"(?>[^\[\]\n]++|\[(?!\[)(?:[^\[\]\n]*+\](?=\]\]))?|\](?!\]))*+"
_ANY_LINK = rf"(?! *+{_URL})([^{_NEVER_IN_TITLE}]++)(?:\|({_LABEL}))?\]\]"

_LONE = r"\[(?<!\[\[)(?!\[)"
_LONE_BRACKET = re.compile(_LONE)
_EXTERNAL_LABEL = rf"(?>[^\[\]\n]++|\[\[[^\[\]\n]*+\]\]|\[(?!{_URL}))*+"
_EXTERNAL_LINK_OR_BRACKET = re.compile(
    rf"{_LONE}(?:{_URL}[^\[\]<>\"\s{GAP}]*+ *+({_EXTERNAL_LABEL})\])?"
)


class InlineCleaner:
    """Applies one wiki's rules for links."""

    def __init__(self, site: Site) -> None:
        self._site = site
        trail = site.link_trail or "(?!)"
        self._irregular = re.compile(
            rf"\[\[(?!{_REGULAR_LINK}(?!{trail}))(?:{_ANY_LINK}((?>{trail})*+)|(?={_URL})())?"
        )
        letter = rf"(?:(?!\s){site.link_prefix})"
        prefixed = rf"(?<!{letter})({letter}++)\[\[([^|\]]++)(?:\|([^\]]++))?\]\]"
        self._prefixed = re.compile(prefixed) if site.link_prefix else None

    def clean(self, lines: list[str]) -> list[str]:
        """Clean all lines of a page in one pass. Literal brackets are returned escaped."""
        text = self._irregular.sub(self._rewrite_link, "\n".join(lines))
        if self._prefixed:
            text = self._prefixed.sub(_join_prefix, text)
        text = _EXTERNAL_LINK_OR_BRACKET.sub(_get_external_label, text)
        return list(map(_normalize_whitespace, _to_plain_text(text).split("\n"))) if lines else []

    def _rewrite_link(self, link: re.Match[str]) -> str:
        raw_title, label, trail, before_url = link.groups()
        if raw_title is None:
            return _BRACKET + (_BRACKET if before_url is None else "[")
        title = self._site.parse_title(unescape_syntax(raw_title))
        # With a gap in the title, a template printed part of it: the target is unknown.
        is_unknown = GAP in raw_title
        if title is None and not is_unknown:
            return escape_characters(link[0], "[]")
        visible_text = escape_characters(
            _to_plain_text(label or _get_default_label(raw_title)) + trail, "[]&"
        )
        anchor = visible_text.strip()
        if title is None or is_unknown or not title.is_article or not anchor:
            return visible_text + GAP
        before, _, after = visible_text.partition(anchor)
        return f"{before}[[{escape_characters(raw_title, '&')}|{anchor}]]{after}"


def _get_default_label(title: str) -> str:
    """Return the text of a link that has no label."""
    if "%" in title:
        title = drop_unstorable(unquote(title)).replace("\n", " ")
    return title.lstrip(" ").removeprefix(":")


def _join_prefix(link: re.Match[str]) -> str:
    prefix, raw_title, label = link.groups()
    return f"{GAP}[[{raw_title}|{prefix}{label or raw_title}]]"


def _get_external_label(bracket: re.Match[str]) -> str:
    label = bracket[1]
    return _BRACKET if label is None else _LONE_BRACKET.sub(_BRACKET, label)


def _normalize_whitespace(line: str) -> str:
    # The plain space is the only printable one, so most lines need no splitting into words.
    if not line.isprintable():
        return " ".join(line.split())
    return " ".join(filter(None, map(str.strip, line.split("  "))))


def _to_plain_text(text: str) -> str:
    if "&" in text:
        text = replace_entities(text.replace("&nbsp;", " "), _escape_character)
    return drop_gaps(text)


def _escape_character(character: str) -> str:
    return " " if character.isspace() else escape_syntax(character)
