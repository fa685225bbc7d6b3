"""HTML for whatever comes from the database or from the user.

Streamlit reads Markdown in its labels, messages and tables, so none of them is given such text.
`Markup.format` and `join` escape every value that is not itself Markup.
"""

import re
import textwrap
from collections.abc import Iterable, Sequence
from urllib.parse import urlencode

import streamlit as st
from markupsafe import Markup

CONTEXT_CHARACTERS = 110
MISSING_VALUE = "–"


def write(*parts: object) -> None:
    st.html(tag("div", *parts, style="own"))


def tag(name: str, *parts: object, style: str = "") -> Markup:
    return Markup('<{0} class="{1}">{2}</{0}>').format(
        name, style, Markup().join(map(_to_text, parts))
    )


def _to_text(part: object) -> str:
    return "" if part is None else part if isinstance(part, str) else str(part)


def show_heading(text: str, explanation: str = "") -> None:
    write(tag("h3", text), explanation and tag("p", explanation, style="muted"))


def show_notice(message: str) -> None:
    """Show a message. Its commands are those in backticks, or on an indented line."""
    parts = re.split(r"`(wikisense [^`]*)`|\n  (.*)", message)
    styles = ("span", "code", "pre")
    write(tag("div", *(tag(styles[i % 3], p) for i, p in enumerate(parts) if p), style="notice"))


def show_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A heading that starts with > marks a numeric column."""
    styles = ["number" if name.startswith(">") else "" for name in headings]

    def render_row(kind: str, cells: Iterable[object]) -> Markup:
        return tag("tr", *(tag(kind, c, style=s) for c, s in zip(cells, styles, strict=True)))

    head = render_row("th", (name.removeprefix(">") for name in headings))
    write(tag("table", tag("thead", head), tag("tbody", *(render_row("td", row) for row in rows))))


def format_percent(fraction: float | None) -> str:
    return MISSING_VALUE if fraction is None else f"{fraction:.1%}"


def format_count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def render_muted(text: object) -> Markup:
    return tag("span", text, style="muted")


def render_bar(fraction: float) -> Markup:
    filled = Markup('<span style="width: {:.1%}"></span>').format(fraction)
    return tag("span", tag("span", filled, style="bar"), format_percent(fraction), style="share")


def render_page_link(text: str, page: str, **choices: object) -> Markup:
    return Markup('<a href="{}?{}" target="_self">{}</a>').format(page, urlencode(choices), text)


def render_wiki_link(title: str, url: str | None) -> Markup:
    # The start of the address comes from a dump.
    if not url or not url.startswith(("https://", "http://")):
        return tag("span", title)
    return Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>').format(url, title)


def render_gloss(text: str, characters: int) -> Markup:
    # Cut by character: some languages have no spaces to cut at.
    lines = textwrap.wrap(text[: characters + 1], characters) or [""]
    return _render_prose(lines[0] + "…" * (len(text) > characters))


def render_context(text: str, start: int, end: int) -> Markup:
    """Return the words around `text[start:end]`, which is marked."""
    before, after = text[:start], text[end:]
    if len(before) > CONTEXT_CHARACTERS:
        before = "…" + re.sub(r"^\S{0,20}\s", "", before[-CONTEXT_CHARACTERS:])
    if len(after) > CONTEXT_CHARACTERS:
        after = re.sub(r"\s\S{0,20}$", "", after[:CONTEXT_CHARACTERS]) + "…"
    return _render_prose(before, tag("mark", text[start:end]), after)


def _render_prose(*parts: str) -> Markup:
    """Render text in its natural direction: right to left for Arabic."""
    return Markup('<div dir="auto">{}</div>').format(Markup().join(parts))
