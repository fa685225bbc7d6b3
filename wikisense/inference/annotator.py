"""The interface that `Disambiguator` and `Linker` share: batching, thresholds and results."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, repeat, zip_longest
from operator import itemgetter
from typing import Any

lazy import pandas as pd

from wikisense.errors import InvalidArgumentError
from wikisense.inference.chunks import Chunk, ChunkReader, batch_chunks
from wikisense.inference.display import MentionList
from wikisense.inference.document import Document, SpansArgument, TextFormat
from wikisense.inference.mention import Candidate, Mention
from wikisense.inference.sections import Section
from wikisense.inference.stages import Answer, Prediction, SenseMetadata, Stages
from wikisense.nlp.mapped_text import Span
lazy from wikisense.inference.frames import annotate_frame

# A batch should contain most words several times, because each distinct word has a fixed cost.
BATCH_SIZE = 2_000_000
# Smaller, because the number of spans, and so the memory, is unknown before detection.
DETECTION_BATCH_SIZE = 100_000
_NO_METADATA = SenseMetadata()
_MISSING = object()


class Annotator:
    """Runs four `stages` on documents.

    It abstains below `threshold`. If that is None, it abstains below `default_threshold` on
    detected spans, and never on spans that the user gave.
    """

    batch_size = BATCH_SIZE

    def __init__(
        self,
        stages: Stages[Any, Any],
        language: str,
        *,
        default_threshold: float,
        threshold: float | None = None,
        top_k: int | None = None,
        explain: bool = False,
    ) -> None:
        if threshold is not None and not 0 <= threshold <= 1:
            raise InvalidArgumentError(f"`threshold` must be from 0 to 1, not {threshold}.")
        if top_k is not None and (not isinstance(top_k, int) or top_k < 0):
            raise InvalidArgumentError(f"`top_k` must be an integer of 0 or more, not {top_k!r}.")
        self.stages = stages
        self.language = language
        self.threshold = default_threshold if threshold is None else threshold
        self.top_k = top_k
        self.explain = explain
        self._given_span_threshold = threshold or 0.0

    def __call__(
        self, text: str, *, spans: SpansArgument | None = None, format: TextFormat = "text"
    ) -> MentionList:
        """Return the mentions in one document, in order; or one mention for each of `spans`."""
        return next(self.pipe([text], spans=None if spans is None else [spans], format=format))

    def pipe(
        self,
        texts: Iterable[str],
        *,
        spans: Iterable[SpansArgument | None] | None = None,
        format: TextFormat = "text",
    ) -> Iterator[MentionList]:
        """Yield each document's mentions, in batches. `spans` has an item for each text."""
        if isinstance(texts, str):
            raise InvalidArgumentError("`texts` is one str. Pass a list, or call this object.")
        results = self.stream(enumerate(_make_documents(texts, spans, format)))
        for _, parts in groupby(results, key=itemgetter(0)):
            yield MentionList.concatenate([mentions for _, mentions in parts])

    def frame(
        self,
        frame: pd.DataFrame,
        column: str = "text",
        *,
        join: bool = False,
        spans: str | None = None,
        format: TextFormat = "text",
    ) -> pd.DataFrame:
        """Return a row for each mention, with the index of the row that contains its text.

        With `join`, the result also has the columns of `frame`, and its rows without a mention.
        `spans` names a column.
        """
        return annotate_frame(self.pipe, frame, column, join=join, spans=spans, format=format)

    def stream[Key](
        self, documents: Iterable[tuple[Key, Document]]
    ) -> Iterator[tuple[Key, MentionList]]:
        """Yield each document's key, once or more, with its next mentions.

        Memory does not depend on the length of a plain-text document.
        """
        reader = ChunkReader(self.stages.detector, self.language)
        chunks = ((key, chunk) for key, each in documents for chunk in reader.read_chunks(each))
        for batch in batch_chunks(self._detect_spans(chunks), self.batch_size):
            yield from self._annotate_batch(batch)

    def _detect_spans[Key](
        self, chunks: Iterable[tuple[Key, Chunk]]
    ) -> Iterator[tuple[Key, Chunk]]:
        for batch in batch_chunks(chunks, DETECTION_BATCH_SIZE):
            sections = [each.section for _, chunk in batch for each in chunk.sections]
            if sections := [section for section in sections if not section.has_given_spans]:
                detected = self.stages.detector.detect_spans(sections)
                for section, spans in zip(sections, detected, strict=True):
                    section.spans = spans
            yield from batch

    def _annotate_batch[Key](
        self, batch: list[tuple[Key, Chunk]]
    ) -> Iterator[tuple[Key, MentionList]]:
        sections = [each.section for _, chunk in batch for each in chunk.sections]
        populated = [section for section in sections if section.spans]
        predictions = iter(self.stages.predict_answers(populated) if populated else ())
        for key, chunk in batch:
            answers = [
                _select_answers(each.section, list(islice(predictions, len(each.section.spans))))
                for each in chunk.sections
            ]
            yield key, self._make_mentions(chunk, answers)

    def _make_mentions(self, chunk: Chunk, answers: list[list[Answer]]) -> MentionList:
        """`answers` has a list for each section of `chunk`."""
        evidence = [self._explain_answers(section_answers) for section_answers in answers]
        rows: list[tuple[Span, Span, Prediction, dict[str, float] | None]] = []
        if chunk.given_spans is None:
            threshold = self.threshold
            for answer, words in zip(answers[0], evidence[0], strict=True):
                visible_span = chunk.map_to_visible(chunk.sections[0], answer.span)
                source_span = chunk.visible.map_to_source(*visible_span)
                rows.append((source_span, visible_span, answer.prediction, words))
        else:
            threshold = self._given_span_threshold
            for source_span, key, indices in chunk.given_spans:
                prediction, words = Prediction(key), None
                if indices:
                    section_index, span_index = indices
                    prediction = answers[section_index][span_index].prediction
                    words = evidence[section_index][span_index]
                visible_span = chunk.visible.map_from_source(*source_span)
                rows.append((source_span, visible_span, prediction, words))
        first, last = chunk.extent
        return MentionList(
            [
                self._make_mention(chunk, span, prediction, words, threshold)
                for span, _, prediction, words in rows
            ],
            chunk.visible.text[first:last],
            [(start - first, end - first) for _, (start, end), _, _ in rows],
        )

    def _explain_answers(self, answers: list[Answer]) -> list[dict[str, float] | None]:
        if not self.explain:
            return [None] * len(answers)
        ranked = [answer for answer in answers if answer.prediction.ranking]
        evidence = iter(self.stages.scorer.explain_answers(ranked) if ranked else ())
        return [next(evidence) if answer.prediction.ranking else None for answer in answers]

    def _make_mention(
        self,
        chunk: Chunk,
        span: Span,
        prediction: Prediction,
        evidence: dict[str, float] | None,
        threshold: float,
    ) -> Mention:
        start, end = span
        word, ranking = prediction.word, prediction.ranking
        best_sense, probability = ranking[0] if ranking else (None, None)
        confidence = round(prediction.confidence, 4)
        sense = best_sense if confidence >= threshold else None
        describe_sense = self.stages.candidate_generator.describe_sense
        metadata = _NO_METADATA if sense is None else describe_sense(word, sense)
        return Mention(
            chunk.source_offset + start,
            chunk.source_offset + end,
            chunk.source[start:end],
            word,
            sense,
            confidence,
            metadata.url,
            metadata.gloss,
            dict(metadata.titles or {}),
            best_sense,
            evidence,
            metadata.wikidata_id,
            metadata.description,
            _round_probability(prediction.link_probability),
            self._make_candidates(prediction) if self.top_k else None,
            _round_probability(probability),
        )

    def _make_candidates(self, prediction: Prediction) -> list[Candidate]:
        candidates = []
        for sense, probability in prediction.ranking[: self.top_k]:
            metadata = self.stages.candidate_generator.describe_sense(prediction.word, sense)
            details = metadata.url, metadata.wikidata_id, metadata.description
            candidates.append(Candidate(sense, round(probability, 4), *details))
        return candidates


def _make_documents(
    texts: Iterable[str], spans: Iterable[SpansArgument | None] | None, format: TextFormat
) -> Iterator[Document]:
    pairs: Iterable[tuple[Any, Any]] = zip(texts, repeat(None), strict=False)
    if spans is not None:
        pairs = zip_longest(texts, spans, fillvalue=_MISSING)
    for text, text_spans in pairs:
        if text is _MISSING or text_spans is _MISSING:
            raise InvalidArgumentError("`spans` must have one list for each of `texts`.")
        yield Document.from_text(text, format, text_spans)


def _select_answers(section: Section, predictions: Sequence[Prediction | None]) -> list[Answer]:
    """Return an answer for every given span; or for detected ones that do not overlap, in order."""
    pairs = zip(section.spans, predictions, strict=True)
    if section.has_given_spans:
        return [Answer(section, span, each or Prediction(span.key)) for span, each in pairs]
    answers = [Answer(section, span, prediction) for span, prediction in pairs if prediction]
    answers.sort(key=lambda each: (-each.prediction.priority, each.span.first - each.span.last))
    is_covered = bytearray(len(section.text))
    selected: dict[int, Answer] = {}
    for answer in answers:
        span = answer.span
        start, end = span.paragraph.start + span.start, span.paragraph.start + span.end
        if is_covered.find(1, start, end) < 0:
            is_covered[start:end] = b"\1" * (end - start)
            selected[start] = answer
    return [selected[start] for start in sorted(selected)]


def _round_probability(probability: float | None) -> float | None:
    return None if probability is None else round(probability, 4)
