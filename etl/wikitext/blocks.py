"""Lines grouped into headings, paragraphs and list items."""

import re
from collections.abc import Iterator

from wikisense.etl.wikitext.marks import GAP
from wikisense.etl.wikitext.quotes import strip_quotes

HEADING, PARAGRAPH, ITEM, HATNOTE = range(4)
type Block = tuple[int, str]  # kind and text

_BLANK = f" \t{GAP}"
# " " starts preformatted text; "|" and "!" start rows of a table that a template opened.
_LINE_MARKERS = frozenset("*#:;=-|! ")
_TERM = re.compile(r"((?>[^:\[]++|\[[^\[\]]*+\]|\[)*+):(?!//)")
_ALL_ITALIC = re.compile(rf"[{_BLANK}(]*+''(?!')(?>[^']++|'(?!'))*+(?:''[{_BLANK}.)]*+)?")


def split_blocks(text: str) -> Iterator[Block]:
    """Yield each block, on one line and without bold and italics."""
    lines: list[str] = []
    for line in f"{text}\n".split("\n"):
        is_marked = line[:1] in _LINE_MARKERS and _has_marker(line)
        if not is_marked and line.strip(_BLANK):
            lines.append(line)
            continue
        if lines:
            kind = HATNOTE if _ALL_ITALIC.fullmatch(lines[0]) and len(lines) == 1 else PARAGRAPH
            yield kind, f"{GAP} ".join(map(strip_quotes, lines))
            lines = []
        if not is_marked:
            continue
        marker = line[0]
        if marker in "*#:;":
            item = strip_quotes(line.lstrip("*#:;"))
            if ";" in line[:4] and _is_definition_term(line) and (term := _TERM.match(item)):
                yield ITEM, term[1]
                item = item[term.end() :]
            yield ITEM, item
        elif marker == "=":
            yield HEADING, strip_quotes(line.rstrip(_BLANK).strip("="))
        elif marker == "-" and (rest := line.lstrip("-").strip(_BLANK)):
            lines.append(rest)


def _has_marker(line: str) -> bool:
    if line[0] == "=":
        return line.rstrip(_BLANK).endswith("=")
    return line[0] != "-" or line.startswith("----")


def _is_definition_term(line: str) -> bool:
    return line.lstrip("*#:").startswith(";")
