"""The stages of `Disambiguator`: a classifier for each word of an inventory."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wikisense.features.extractor import Occurrence
from wikisense.inference.explain import find_evidence
from wikisense.inference.predictor import Predictor, WordGroup
from wikisense.inference.sections import MentionSpan, Paragraph, Section
from wikisense.inference.stages import Answer, Prediction, SenseMetadata
from wikisense.nlp.names import is_name_fragment
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.tokens import tokenize

type Ranking = list[tuple[str, float]]

# In a lookup key: an elided word at the start, or a possessive at the end.
_CLITIC = re.compile(r"^\w{1,6} ' (?=\w\w)|(?<=\w) '(?: s)?$")


class WordIndex:
    """Maps lookup keys to the inventory's words. Of words that share a form, the last wins."""

    def __init__(self, forms: Mapping[str, Sequence[str]], language: str) -> None:
        self.words_by_key: dict[str, str] = {}
        self._words_by_spelling: dict[tuple[str, ...], str] = {}
        for word, word_forms in forms.items():
            for form in word_forms:
                if (tokens := tokenize(form, language)).keys:
                    self.words_by_key[" ".join(tokens.keys)] = word
                    self._words_by_spelling[tuple(tokens.normalized)] = word

    def get_word(self, key: str, spelling: Sequence[str]) -> str | None:
        """Return the word for `key`. Where words share it, an exact `spelling` decides."""
        word = self.words_by_key.get(key)
        return word and self._words_by_spelling.get(tuple(spelling), word)


class WordDetector:
    """Finds the longest known form at each index, from left to right."""

    def __init__(self, index: WordIndex, *, skips_names: bool) -> None:
        self._index = index
        self._skips_names = skips_names
        phrases: dict[tuple[str, ...], str] = {}
        for key, word in index.words_by_key.items():
            # An editor's link can include an article or a possessive, but a mention does not.
            bare_key = key if "'" in word else _CLITIC.sub("", key)
            if bare_key == key or bare_key not in index.words_by_key:
                phrases[tuple(bare_key.split(" "))] = key
        self._matcher = PhraseMatcher(phrases)

    def has_key(self, key: str) -> bool:
        return key in self._index.words_by_key

    def detect_spans(self, sections: Sequence[Section]) -> list[list[MentionSpan]]:
        return list(map(self._detect_section_spans, sections))

    def _detect_section_spans(self, section: Section) -> list[MentionSpan]:
        return [
            paragraph.make_span(first, last, key)
            for paragraph in section.paragraphs
            for first, last, key in self._find_matches(paragraph)
            if not self._skips_names
            or not is_name_fragment(paragraph.tokens, first, last, paragraph.language)
        ]

    def _find_matches(self, paragraph: Paragraph) -> Iterator[tuple[int, int, str]]:
        def allows_span(first: int, last: int) -> bool:
            return paragraph.boundaries.allows_span(first, last)

        yield from self._matcher.find(paragraph.tokens.keys, allows_span)
        # The annotator resolves overlaps by length and then by order, so an exact match wins.
        if sharp_s_keys := paragraph.tokens.get_sharp_s_keys():
            yield from (
                match for match in self._matcher.find(sharp_s_keys, allows_span) if "ß" in match[2]
            )


class WordCandidateGenerator:
    """A span's candidates are the senses of its word's model, so the word represents them."""

    def __init__(self, index: WordIndex, predictor: Predictor) -> None:
        self._index = index
        self._predictor = predictor

    def generate_candidates(self, sections: Sequence[Section]) -> list[str | None]:
        return [
            self._index.get_word(key, paragraph.tokens.normalized[first:last])
            for section in sections
            for paragraph, first, last, _, _, key in section.spans
        ]

    def describe_sense(self, word: str, sense: str) -> SenseMetadata:
        details = self._predictor.get_word_model(word).senses.get(sense)
        return SenseMetadata(**vars(details)) if details else SenseMetadata()


class WordScores(NamedTuple):
    group: WordGroup
    span_indices: list[int]
    rankings: list[Ranking]


class WordScorer:
    """Without `ranks_all_senses`, a ranking has only the best sense."""

    def __init__(self, predictor: Predictor, *, ranks_all_senses: bool) -> None:
        self._predictor = predictor
        self._ranks_all_senses = ranks_all_senses

    def score_candidates(
        self, sections: Sequence[Section], candidates: list[str | None]
    ) -> Iterator[WordScores]:
        """Scores are computed lazily, so that one word's feature matrices exist at a time."""
        occurrences = [_make_occurrence(each, span) for each in sections for span in each.spans]
        indices = [index for index, word in enumerate(candidates) if word is not None]
        words = [word for word in candidates if word is not None]
        for group in self._predictor.extract_word_groups(
            words, [occurrences[index] for index in indices]
        ):
            rankings = [
                [] if sense is None or probability is None else [(sense, probability)]
                for sense, probability in group.model.predict(group.contexts)
            ]
            if self._ranks_all_senses:
                _append_other_senses(group, rankings)
            yield WordScores(group, [indices[index] for index in group.indices], rankings)

    def explain_answers(self, answers: Sequence[Answer]) -> list[dict[str, float]]:
        return find_evidence(
            self._predictor,
            [
                (prediction.word, _make_occurrence(section, span), prediction.ranking[0][0])
                for section, span, prediction in answers
            ],
        )


class WordAbstentionModel:
    def predict_answers(
        self, sections: Sequence[Section], scores: Iterator[WordScores]
    ) -> list[Prediction | None]:
        predictions: list[Prediction | None] = [None] * sum(len(each.spans) for each in sections)
        for group, span_indices, rankings in scores:
            confidences = group.model.predict_confidences(
                group.contexts,
                group.occurrences,
                [ranking[0] if ranking else (None, None) for ranking in rankings],
            )
            for index, ranking, confidence in zip(span_indices, rankings, confidences, strict=True):
                predictions[index] = Prediction(group.contexts.word, ranking, confidence)
        return predictions


def _make_occurrence(section: Section, span: MentionSpan) -> Occurrence:
    return Occurrence(span.paragraph.tokens, span.start, span.end, section.text)


def _append_other_senses(group: WordGroup, rankings: list[Ranking]) -> None:
    """Only the best sense is calibrated. The others divide the remainder by their raw scores."""
    system = group.model.system
    senses, rows = system.classes_.tolist(), system.predict_proba(group.contexts).tolist()
    for ranking, row in zip(rankings, rows, strict=True):
        if not ranking:
            continue
        [(best_sense, probability)] = ranking
        others = [pair for pair in zip(senses, row, strict=True) if pair[0] != best_sense]
        scale = (1 - probability) / (sum(score for _, score in others) or 1)
        others.sort(key=lambda pair: -pair[1])
        ranking += [(sense, min(score * scale, probability)) for sense, score in others]
