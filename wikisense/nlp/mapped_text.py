"""Edited text that maps its offsets back to the text it was derived from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

type Span = tuple[int, int]


class Edit(NamedTuple):
    """Replace `text[start:end]` with `replacement`."""

    start: int
    end: int
    replacement: str


class _OffsetMap(NamedTuple):
    """The replaced spans of one text, and the corresponding spans of another, both sorted."""

    from_spans: list[Span]
    to_spans: list[Span]

    def map_span(self, start: int, end: int) -> Span:
        """A partly covered replacement is included; a deletion at either end is excluded."""
        index = bisect_right(self.from_spans, start, key=itemgetter(0)) - 1
        if index >= 0:
            excess = start - self.from_spans[index][1]
            start = self.to_spans[index][0] if excess < 0 else self.to_spans[index][1] + excess
        index = bisect_left(self.from_spans, end, key=itemgetter(0)) - 1
        if index >= 0:
            end = self.to_spans[index][1] + max(0, end - self.from_spans[index][1])
        return start, max(start, end)


@dataclass(frozen=True, slots=True)
class MappedText:
    """`text`, and the offset maps of the edits that produced it from a source text."""

    text: str
    offset_maps: tuple[_OffsetMap, ...] = ()

    def apply_edits(self, edits: Iterable[Edit]) -> MappedText:
        """Return the text after `edits`, which must be sorted and must not overlap."""
        pieces: list[str] = []
        offset_map = _OffsetMap([], [])
        position = shift = 0
        for start, end, replacement in edits:
            pieces += self.text[position:start], replacement
            offset_map.from_spans.append((start + shift, start + shift + len(replacement)))
            offset_map.to_spans.append((start, end))
            shift += len(replacement) - (end - start)
            position = end
        if not pieces:
            return self
        return MappedText("".join(pieces) + self.text[position:], (*self.offset_maps, offset_map))

    def map_to_source(self, start: int, end: int) -> Span:
        """Return the span of the source that produced `text[start:end]`."""
        for offset_map in reversed(self.offset_maps):
            start, end = offset_map.map_span(start, end)
        return start, end

    def map_from_source(self, start: int, end: int) -> Span:
        """Return the span of `text` that the source's `[start:end]` produced. It may be empty."""
        for edited_spans, source_spans in self.offset_maps:
            start, end = _OffsetMap(source_spans, edited_spans).map_span(start, end)
        return start, end
