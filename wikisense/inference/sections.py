"""Split a text of any length into sections, and those into tokenized paragraphs."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS
from wikisense.nlp.boundaries import MentionBoundaries
from wikisense.nlp.tokens import Tokens, tokenize

# A single line break inside a sentence is wrapping.
_PARAGRAPH_BREAK = re.compile(
    r"(?:(?>\r\n?|\n)[ \t]*+[\r\n]|\u2029|(?<=[.!?。！？\"”»)])[ \t]*+[\r\n])\s*"
)
# In order of preference. A line that ends in a hyphen continues its word.
_SECTION_BREAKS = (
    _PARAGRAPH_BREAK,
    re.compile(r"[.!?]\s|。"),
    re.compile(r"(?<![-\xad\u2010\r])(?:\r\n|\s)"),
)


@dataclass(eq=False)
class Paragraph:
    start: int  # in the section's text
    tokens: Tokens
    language: str

    @cached_property
    def boundaries(self) -> MentionBoundaries:
        return MentionBoundaries(self.tokens, self.language)

    def make_span(self, first: int, last: int, key: str) -> MentionSpan:
        """Return the span of tokens `[first:last]`, whose lookup key is `key`."""
        tokens = self.tokens
        return MentionSpan(self, first, last, tokens.starts[first], tokens.ends[last - 1], key)


class MentionSpan(NamedTuple):
    """Tokens `[first:last]` of a paragraph, which cover its characters `[start:end]`."""

    paragraph: Paragraph
    first: int
    last: int
    start: int
    end: int
    key: str


@dataclass(eq=False)
class Section:
    """The unit of context: it stands for the document. `text` is visible, normalized text."""

    text: str
    paragraphs: list[Paragraph]
    spans: list[MentionSpan] = field(default_factory=list)
    # Whether the user gave `spans`, in which case each must be answered.
    has_given_spans: bool = False

    @classmethod
    def from_text(cls, text: str, language: str) -> Section:
        """`text` should come from `normalize_text`."""
        return cls(
            text,
            [
                Paragraph(start, tokenize(paragraph, language), language)
                for start, paragraph in split_paragraphs(text)
            ],
        )

    def locate_span(self, start: int, end: int, key: str) -> MentionSpan | None:
        """Return the span of `text[start:end]` within one paragraph, or None if it has no token."""
        index = bisect_right(self.paragraphs, start, key=attrgetter("start")) - 1
        # The span may start in the whitespace between two paragraphs.
        for paragraph in self.paragraphs[index : index + 2]:
            tokens = paragraph.tokens
            first, last = tokens.get_token_span(start - paragraph.start, end - paragraph.start)
            if first < last and start < end:
                return paragraph.make_span(first, last, key)
        return None


def split_sections(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Yield each section with its offset. How the text is divided into `blocks` has no effect.

    A section is at most as long as the documents that models are trained on.
    """
    offset, remainder = 0, ""
    for block in blocks:
        remainder, start = remainder + block, 0
        while len(remainder) - start > MAX_DOCUMENT_CHARACTERS:
            section = _truncate_at_break(remainder[start : start + MAX_DOCUMENT_CHARACTERS])
            yield offset, section
            offset, start = offset + len(section), start + len(section)
        remainder = remainder[start:]
    yield offset, remainder


def split_paragraphs(section: str) -> Iterator[tuple[int, str]]:
    """Yield each paragraph with its offset."""
    start = 0
    for match in _PARAGRAPH_BREAK.finditer(section):
        yield start, section[start : match.start()]
        start = match.end()
    yield start, section[start:]


def _truncate_at_break(text: str) -> str:
    for pattern in _SECTION_BREAKS:
        if ends := [match.end() for match in pattern.finditer(text, len(text) // 2)]:
            return text[: ends[-1]]
    return text
