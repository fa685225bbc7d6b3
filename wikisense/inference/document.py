"""One input text, with its markup language and any spans that the user gave."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from numbers import Integral
from typing import Any, Literal, get_args

from wikisense.errors import InvalidArgumentError
from wikisense.nlp.mapped_text import MappedText, Span
from wikisense.runtime.text import sanitize_text
lazy from wikisense.nlp.markup.html import extract_html_text
lazy from wikisense.nlp.markup.markdown import extract_markdown_text

TextFormat = Literal["text", "html", "markdown"]
# Pairs of offsets, or mappings or objects with `start` and `end`.
type SpansArgument = Iterable[Any]

# For a document that is held in memory: one with markup, a line, or a JSON file.
MAX_BUFFERED_CHARACTERS = 50_000_000


@dataclass(frozen=True)
class Document:
    """`blocks` are consecutive pieces of the source. Plain text without `spans` is streamed."""

    blocks: Iterable[str]
    format: TextFormat = "text"
    spans: list[Span] | None = None

    @classmethod
    def from_text(
        cls, text: object, format: TextFormat = "text", spans: SpansArgument | None = None
    ) -> Document:
        """Validate the arguments of the Python API."""
        if not isinstance(text, str):
            raise InvalidArgumentError(
                f"A text must be a str, not {type(text).__name__}: {text!r:.60}"
            )
        if format not in get_args(TextFormat):
            raise InvalidArgumentError(f"`format` must be text, html or markdown, not {format!r}.")
        return cls([text], format, None if spans is None else parse_spans(spans, len(text)))

    def __iter__(self) -> Iterator[str]:
        """Yield the blocks of the visible text, without NUL or surrogates."""
        if self.format == "text":
            yield from map(sanitize_text, self.blocks)
        else:
            yield self.read_source()[1].text

    def read_source(self) -> tuple[str, MappedText]:
        """Return the whole source and its visible text."""
        source = join_blocks(self.blocks)
        match self.format:
            case "html":
                return source, extract_html_text(MappedText(sanitize_text(source)))
            case "markdown":
                return source, extract_markdown_text(sanitize_text(source))
            case "text":
                return source, MappedText(source)


def join_blocks(blocks: Iterable[str]) -> str:
    """Concatenate `blocks`, up to MAX_BUFFERED_CHARACTERS."""
    pieces, length = [], 0
    for block in blocks:
        pieces.append(block)
        if (length := length + len(block)) > MAX_BUFFERED_CHARACTERS:
            raise InvalidArgumentError(
                "HTML, Markdown, a JSON file or a text with spans may have at most "
                f"{MAX_BUFFERED_CHARACTERS:,} characters. Split it, or use JSON Lines."
            )
    return "".join(pieces)


def parse_spans(spans: object, text_length: int) -> list[Span]:
    """Return `spans` as pairs of offsets, each a non-empty range of a text of `text_length`."""
    if isinstance(spans, str | Mapping) or not isinstance(spans, Iterable):
        raise InvalidArgumentError(f"The spans must be a list, not {spans!r:.60}.")
    pairs = []
    for span in spans:
        start: Any
        end: Any
        match span:
            case {"start": start, "end": end}:
                pass
            case object(start_char=start, end_char=end):  # spaCy's start and end count tokens.
                pass
            case object(start=start, end=end) | [start, end]:
                pass
            case _:
                start = end = None
        if not (_is_integer(start) and _is_integer(end)):
            raise InvalidArgumentError(f"The span {span!r:.80} needs an integer start and end.")
        if not 0 <= start < end <= text_length:
            raise InvalidArgumentError(
                f"The span {start}-{end} is empty or outside its text of {text_length:,} "
                "characters. Offsets count code points from 0, and the end is exclusive."
            )
        pairs.append((int(start), int(end)))
    return pairs


def _is_integer(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)
