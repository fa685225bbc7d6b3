"""Prepare documents for the stages, and map the stages' offsets back to the source."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from wikisense.errors import WikisenseError
from wikisense.inference.document import Document
from wikisense.inference.sections import MentionSpan, Section, split_sections
from wikisense.inference.stages import MentionDetector
from wikisense.nlp.mapped_text import MappedText, Span
from wikisense.nlp.normalization import normalize_text
from wikisense.nlp.tokens import make_lookup_key, tokenize
from wikisense.runtime.text import sanitize_text

# A span or a section uses about as much memory as this many characters.
ITEM_SIZE = 200


class PreparedSection(NamedTuple):
    section: Section
    # Of the section in the chunk's visible text.
    offset: int
    normalized: MappedText


class GivenSpan(NamedTuple):
    source_span: Span
    key: str
    # The indices of its section in the chunk and of its span there; None if it has no token.
    indices: tuple[int, int] | None


@dataclass
class Chunk:
    """The unit of output: one section of a document, or all sections if the user gave spans."""

    source: str
    # Of `source` in the document. It is 0 unless the document is streamed.
    source_offset: int
    visible: MappedText
    sections: list[PreparedSection] = field(default_factory=list)
    given_spans: list[GivenSpan] | None = None
    # The part of the visible text that the chunk covers.
    extent: Span = (0, 0)

    def map_to_visible(self, prepared: PreparedSection, span: MentionSpan) -> Span:
        offset = span.paragraph.start
        start, end = prepared.normalized.map_to_source(offset + span.start, offset + span.end)
        return prepared.offset + start, prepared.offset + end


class ChunkReader:
    """Extracts, normalizes and tokenizes the text of documents, and locates given spans."""

    def __init__(self, detector: MentionDetector, language: str) -> None:
        self._detector = detector
        self._language = language

    def read_chunks(self, document: Document) -> Iterator[Chunk]:
        """Yield at least one chunk."""
        if document.spans is not None:
            yield self._read_given_spans(document, document.spans)
        elif document.format == "text":
            for offset, text in split_sections(document.blocks):
                yield self._add_section(Chunk(text, offset, MappedText(text)), 0, text)
        else:
            source, visible = document.read_source()
            for offset, text in split_sections([visible.text]):
                yield self._add_section(Chunk(source, 0, visible), offset, text)

    def _prepare_section(self, offset: int, text: str) -> PreparedSection:
        normalized = normalize_text(sanitize_text(text), self._is_known)
        return PreparedSection(
            Section.from_text(normalized.text, self._language), offset, normalized
        )

    def _is_known(self, phrase: str) -> bool:
        return self._detector.has_key(make_lookup_key(phrase, self._language))

    def _add_section(self, chunk: Chunk, offset: int, text: str) -> Chunk:
        chunk.sections = [self._prepare_section(offset, text)]
        chunk.extent = offset, offset + len(text)
        return chunk

    def _read_given_spans(self, document: Document, source_spans: list[Span]) -> Chunk:
        source, visible = document.read_source()
        prepared_sections = [
            self._prepare_section(*each) for each in split_sections([visible.text])
        ]
        for prepared in prepared_sections:
            prepared.section.has_given_spans = True
        given_spans = []
        for source_span in source_spans:
            start, end = visible.map_from_source(*source_span)
            text = visible.text[start:end]
            key = self._make_key(text)
            start += len(text) - len(text.lstrip())
            index = bisect_right(prepared_sections, start, key=attrgetter("offset")) - 1
            section, offset, normalized = prepared_sections[index]
            span = section.locate_span(
                *normalized.map_from_source(start - offset, end - offset), key
            )
            given_spans.append(GivenSpan(source_span, key, span and (index, len(section.spans))))
            if span:
                section.spans.append(span)
        return Chunk(source, 0, visible, prepared_sections, given_spans, (0, len(visible.text)))

    def _make_key(self, text: str) -> str:
        tokens = tokenize(normalize_text(sanitize_text(text), self._is_known).text, self._language)
        key = " ".join(tokens.keys)
        if (sharp_s_keys := tokens.get_sharp_s_keys()) and not self._detector.has_key(key):
            return " ".join(sharp_s_keys)
        return key


def batch_chunks[Key](
    chunks: Iterable[tuple[Key, Chunk]], batch_size: int
) -> Iterator[list[tuple[Key, Chunk]]]:
    """Yield batches of about `batch_size` characters."""
    batch: list[tuple[Key, Chunk]] = []
    size = 0
    try:
        for key, chunk in chunks:
            batch.append((key, chunk))
            for section, _, _ in chunk.sections:
                size += len(section.text) + ITEM_SIZE * (1 + len(section.spans))
            if size >= batch_size:
                yield batch
                batch, size = [], 0
    except WikisenseError:
        yield batch  # The documents before an invalid one are still answered.
        raise
    yield batch
