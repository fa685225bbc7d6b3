"""Extract the visible text of an HTML document or fragment."""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape
from html.parser import HTMLParser
from typing import NamedTuple

from wikisense.nlp.mapped_text import Edit, MappedText


def _split_tags(tags: str) -> frozenset[str]:
    return frozenset(tags.split())


_VOID = _split_tags("area base br col embed hr img input link meta param source track wbr")
# Content that is not rendered, that is only a fallback, or that is not prose.
_SKIPPED = _split_tags(
    "script style template noscript noembed noframes iframe object canvas audio video datalist "
    "rt rp desc metadata annotation annotation-xml code"
)
_BLOCKS = _split_tags(
    "address article aside blockquote body button caption center dd details dialog div dl dt "
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html legend li main "
    "menu nav ol option p pre section select summary table textarea title tr ul"
)
# What replaces a tag. A tab separates items without ending the paragraph's context.
_SEPARATORS = (
    dict.fromkeys(_BLOCKS, "\n\n")
    | dict.fromkeys(["td", "th", "code", "img", "input", "svg", "sup", "text"], "\t")
    | {"br": "\t\n"}
)
_SEPARATOR_ORDER = ["", " ", "\t", "\t\n", "\n\n"]
# The open elements that a start tag closes, as their end tags are optional.
_IMPLIED_END_TAGS = (
    dict.fromkeys(_BLOCKS - {"button", "select", "textarea"}, _split_tags("p"))
    | dict.fromkeys(["dd", "dt"], _split_tags("p dd dt"))
    | dict.fromkeys(["td", "th"], _split_tags("p td th"))
    | dict.fromkeys(["rt", "rp"], _split_tags("rt rp"))
    | {"li": _split_tags("p li"), "tr": _split_tags("p td th tr"), "option": _split_tags("option")}
)
_TAG_START = re.compile("<[a-zA-Z/!?]")
_HIDING_STYLE = re.compile(r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden)", re.I)
_REFERENCE = r"&(?:#[0-9]{1,32};?|#[xX][0-9a-fA-F]{1,32};?|[a-zA-Z][a-zA-Z0-9]{1,31};?)"
_REFERENCES = re.compile(_REFERENCE)
_REFERENCES_AND_WHITESPACE = re.compile(rf"{_REFERENCE}|[ \t\r\n\f]{{2,}}|[\t\r\n\f]")


class _TextNode(NamedTuple):
    start: int
    end: int
    separator: str  # from the previous node
    is_preformatted: bool


class _TextNodeParser(HTMLParser):
    """Records the source offsets of visible text. lxml does not report columns."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.nodes: list[_TextNode] = []
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", source))]
        self._open_elements: list[tuple[str, bool]] = []  # each tag, and whether it is hidden
        self._open_counts: Counter[str] = Counter()
        self._separator = ""
        self._text_start: int | None = None
        self.feed(source)
        # The parser drops a truncated tag at the end without calling a handler.
        if _TAG_START.match(source, offset := self._get_offset()):
            self._close_text_node(offset)
        self.close()
        self._close_text_node(len(source))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._close_text_node(self._get_offset())
        while self._open_elements and self._open_elements[-1][0] in _IMPLIED_END_TAGS.get(tag, ()):
            self._close_element()
        self._add_separator(tag)
        if tag not in _VOID:
            attributes = dict(attrs)
            is_hidden = (
                self._is_hidden()
                or tag in _SKIPPED
                or "hidden" in attributes
                or bool(_HIDING_STYLE.search(attributes.get("style") or ""))
            )
            self._open_elements.append((tag, is_hidden))
            self._open_counts[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        self._close_text_node(self._get_offset())
        if self._open_counts[tag]:
            while self._close_element() != tag:
                pass
        self._add_separator(tag)

    def handle_data(self, data: str) -> None:
        if self._text_start is None and not self._is_hidden():
            self._text_start = self._get_offset()

    def handle_comment(self, data: str) -> None:
        self._close_text_node(self._get_offset())

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def _get_offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _is_hidden(self) -> bool:
        return bool(self._open_elements) and self._open_elements[-1][1]

    def _close_element(self) -> str:
        tag, _ = self._open_elements.pop()
        self._open_counts[tag] -= 1
        return tag

    def _add_separator(self, tag: str) -> None:
        separator = _SEPARATORS.get(tag, "")
        if separator == self._separator == "\t\n":
            separator = "\n\n"
        if not self._is_hidden():
            self._separator = max(self._separator, separator, key=_SEPARATOR_ORDER.index)

    def _close_text_node(self, end: int) -> None:
        if self._text_start is not None:
            is_preformatted = self._open_counts["pre"] + self._open_counts["textarea"] > 0
            self.nodes.append(_TextNode(self._text_start, end, self._separator, is_preformatted))
            self._text_start, self._separator = None, ""


def extract_html_text(source: MappedText, *, keeps_line_breaks: bool = False) -> MappedText:
    """Return the visible text of `source.text`. Blocks become paragraphs."""
    visible = source.apply_edits(_find_edits(source.text, keeps_line_breaks))
    return visible.apply_edits(_trim_whitespace(visible.text))


def _find_edits(source: str, keeps_line_breaks: bool) -> Iterator[Edit]:
    position = 0
    for start, end, separator, is_preformatted in _TextNodeParser(source).nodes:
        if start > position:
            yield Edit(position, start, separator)
        pattern = (
            _REFERENCES if is_preformatted or keeps_line_breaks else _REFERENCES_AND_WHITESPACE
        )
        for match in pattern.finditer(source, start, end):
            replacement = " " if match[0].isspace() else unescape(match[0])
            if replacement != match[0]:
                yield Edit(*match.span(), replacement)
        position = end
    if position < len(source):
        yield Edit(position, len(source), "")


def _trim_whitespace(text: str) -> Iterator[Edit]:
    """Collapse the whitespace that adjacent text nodes leave."""
    for match in re.finditer(r"[ \t\r\n]{2,}|\A[ \t\r\n]", text):
        whitespace = match[0]
        if match.start() == 0:
            replacement = ""
        elif whitespace.count("\n") > 1:
            replacement = "\n\n"
        else:
            replacement = "\t" * ("\t" in whitespace) + "\n" * ("\n" in whitespace) or " "
        if replacement != whitespace:
            yield Edit(*match.span(), replacement)
