"""Tables, in wikitext and in HTML."""

import re

from wikisense.etl.wikitext.tags import PARAGRAPH_BREAK

# Group 1 is set where a table opens.
_WIKI_EDGE = re.compile(r"\n[ \t]*+(?:\|\}|(:*+[ \t]*+\{\|))")
_HTML_EDGE = re.compile(r"<(?ai:/table\s*+>|(table)(?:\s[^<>]*+)?>)")
_BLANK_LINE_OR_HEADING = re.compile(r"\n(?:\n|==)")


def strip_tables(text: str) -> str:
    """Remove tables from a text that starts with a newline."""
    return _strip(_strip(text, _WIKI_EDGE), _HTML_EDGE)


def _strip(text: str, edges: re.Pattern[str]) -> str:
    pieces = []
    position = 0
    for start, end in _find_spans(text, edges):
        if start < position:
            position = max(position, end or 0)
            continue
        pieces.append(text[position:start])
        position = end or _estimate_end(text, start)
    pieces.append(text[position:])
    return PARAGRAPH_BREAK.join(pieces)


def _find_spans(text: str, edges: re.Pattern[str]) -> list[tuple[int, int | None]]:
    """Return every table's start and end, in order of their starts. An unclosed one has no end."""
    ends: dict[int, int | None] = {}
    open_offsets = []
    for edge in edges.finditer(text):
        if edge[1]:
            open_offsets.append(edge.start())
            ends[edge.start()] = None
        elif open_offsets:
            ends[open_offsets.pop()] = edge.end()
    return list(ends.items())


def _estimate_end(text: str, start: int) -> int:
    """An unclosed table is usually closed by a template, so the prose resumes after its rows."""
    end = _BLANK_LINE_OR_HEADING.search(text, start + 1)
    return end.start() if end else len(text)
