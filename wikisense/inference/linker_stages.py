"""The linker's four stages. Each works on all sections of a batch at once, as arrays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

import numpy as np

from wikisense.features.linker.candidates import Candidates, detect_spans, generate_candidates
from wikisense.features.linker.evidence import find_evidence
from wikisense.features.linker.knowledge_base import EntityDetails, KnowledgeBase
from wikisense.features.linker.name_parts import (
    add_short_names,
    find_full_names,
    mark_name_fragments,
    mark_words_inside_names,
)
from wikisense.features.linker.phrase_keys import hash_phrases, hash_string, hash_strings
from wikisense.features.linker.ranking_features import RankingFeatures, compute_ranking_features
from wikisense.features.linker.tables import Array, expand_ranges
from wikisense.features.linker.token_batch import Spans, TokenBatch
from wikisense.inference.sections import MentionSpan, Section
from wikisense.inference.stages import Answer, Prediction, SenseMetadata, Stages
from wikisense.models.linker.abstention import compute_abstention_features, predict_confidence
from wikisense.models.linker.model import LinkerModel, RankedCandidates, rank_candidates

_CACHED_ENTITIES = 20_000
# Of two overlapping spans, the longer one wins unless its confidence is much lower.
_PRIORITY_PER_TOKEN = 0.5

# A title and its metadata.
type _Entity = tuple[str, SenseMetadata]


@dataclass(frozen=True)
class CandidateBatch:
    """`mentions` has the sections' spans, then the detected spans of sections with given ones."""

    tokens: TokenBatch
    spans: list[MentionSpan]
    mentions: Spans
    is_given: Array
    candidates: Candidates


@dataclass(frozen=True)
class ScoreBatch:
    source: CandidateBatch
    ranking: RankingFeatures
    ranked: RankedCandidates


def _tokenize(sections: Sequence[Section], kb: KnowledgeBase) -> TokenBatch:
    documents = [[paragraph.tokens for paragraph in section.paragraphs] for section in sections]
    return TokenBatch(documents, kb.vocabulary)


def _locate_spans(
    sections: Sequence[Section], spans: list[MentionSpan], batch: TokenBatch
) -> Spans:
    paragraphs = chain.from_iterable(section.paragraphs for section in sections)
    offsets = dict(zip(paragraphs, batch.paragraph_offsets.tolist(), strict=False))
    shifts = np.array([offsets[span.paragraph] for span in spans], np.intp)
    firsts, lasts = (np.array([span[field] for span in spans], np.intp) for field in (1, 2))
    return Spans(shifts + firsts, shifts + lasts)


class FormDetector:
    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb

    def detect_spans(self, sections: Sequence[Section]) -> list[list[MentionSpan]]:
        batch = _tokenize(sections, self._kb)
        spans = add_short_names(self._kb, batch, detect_spans(self._kb, batch))
        paragraphs = [paragraph for section in sections for paragraph in section.paragraphs]
        indices = batch.paragraphs[spans.firsts]
        offsets = batch.paragraph_offsets[indices]
        columns = (
            batch.documents[spans.firsts],
            indices,
            spans.firsts - offsets,
            spans.lasts - offsets,
        )
        section_spans: list[list[MentionSpan]] = [[] for _ in sections]
        for section, index, first, last in zip(*(c.tolist() for c in columns), strict=True):
            paragraph = paragraphs[index]
            keys = paragraph.tokens.keys
            # Editors link "Obama's", but the possessive is not part of the name.
            is_possessive = keys[last - 1] == "s" and keys[last - 2] == "'" and last - first > 2
            if paragraph.boundaries.allows_span(first, last):
                key = " ".join(keys[first:last])
                if not is_possessive or self._is_title(key):
                    section_spans[section].append(paragraph.make_span(first, last, key))
        return section_spans

    def has_key(self, key: str) -> bool:
        return len(self._read_candidates(key)) > 0

    def _is_title(self, key: str) -> bool:
        return bool(self._read_candidates(key)["sources"].any())

    def _read_candidates(self, key: str) -> Array:
        tokens = hash_strings(key.split(" "))
        keys = hash_phrases(tokens, np.array([0]), np.array([len(tokens)]))
        return self._kb.forms.look_up(keys, ["candidates"]).lists["candidates"].values


class EntityCandidateGenerator:
    def __init__(self, kb: KnowledgeBase) -> None:
        self._kb = kb
        self._entities: dict[int, _Entity] = {}

    def generate_candidates(self, sections: Sequence[Section]) -> CandidateBatch:
        batch = _tokenize(sections, self._kb)
        spans = [span for section in sections for span in section.spans]
        mentions = _locate_spans(sections, spans, batch)
        has_given_spans = np.array([section.has_given_spans for section in sections])
        is_given = has_given_spans[batch.documents[mentions.firsts]]
        if is_given.any():
            context = detect_spans(self._kb, batch)
            context = context.take(has_given_spans[batch.documents[context.firsts]])
            mentions = mentions.concatenate(context)
            is_given = np.append(is_given, np.zeros(len(context), bool))
        candidates = generate_candidates(self._kb, batch, mentions)
        return CandidateBatch(batch, spans, mentions, is_given, candidates)

    def read_titles(self, entities: Array) -> dict[int, str]:
        """Return each entity's title, by key."""
        return {key: title for key, (title, _) in self._read_entities(entities.tolist()).items()}

    def describe_sense(self, word: str, sense: str) -> SenseMetadata:
        key = hash_string(sense)
        return (self._entities.get(key) or self._read_entities([key])[key])[1]

    def _read_entities(self, keys: list[int]) -> dict[int, _Entity]:
        # A full cache is replaced, and no entry is removed, so threads and forks need no lock.
        cache = self._entities = self._entities if len(self._entities) < _CACHED_ENTITIES else {}
        if missing := [key for key in keys if key not in cache]:
            for key, details in self._kb.read_details(np.array(missing, np.uint64)).items():
                cache[key] = details["sense"], _make_metadata(details)
        return {key: cache[key] for key in keys}


def _make_metadata(entity: EntityDetails) -> SenseMetadata:
    return SenseMetadata(*map(entity.get, SenseMetadata._fields))  # type: ignore[arg-type]


class RankerScorer:
    def __init__(self, model: LinkerModel) -> None:
        self._model = model

    def score_candidates(
        self, sections: Sequence[Section], candidates: CandidateBatch
    ) -> ScoreBatch:
        indices = np.arange(len(candidates.mentions))
        ranking = compute_ranking_features(
            self._model.kb,
            candidates.tokens,
            candidates.mentions,
            candidates.candidates,
            context=indices[~candidates.is_given],
            mentions=indices,
        )
        return ScoreBatch(candidates, ranking, rank_candidates(self._model.ranker, ranking))

    def explain_answers(self, answers: Sequence[Answer]) -> list[dict[str, float]]:
        sections = list(dict.fromkeys(answer.section for answer in answers))
        batch = _tokenize(sections, self._model.kb)
        spans = _locate_spans(sections, [answer.span for answer in answers], batch)
        entities = hash_strings(answer.prediction.ranking[0][0] for answer in answers)
        return find_evidence(self._model.kb, batch, spans, entities)


@dataclass(frozen=True)
class LinkAbstentionModel:
    """Removes the detected spans below either threshold: most words of a text are not links."""

    model: LinkerModel
    generator: EntityCandidateGenerator
    threshold: float
    min_link_probability: float
    top_k: int

    def predict_answers(
        self, sections: Sequence[Section], scores: ScoreBatch
    ) -> list[Prediction | None]:
        source, ranked = scores.source, scores.ranked
        confidences, sources = self._predict_confidences(scores)
        forms = source.candidates.forms
        link_probabilities = source.candidates.statistics.link_probability[forms.indices[sources]]
        is_reported = source.is_given | (
            (confidences.round(4) >= self.threshold)
            & (link_probabilities >= self.min_link_probability)
        )
        is_reported &= ranked.by_mention.lengths[sources] > 0
        indices = np.flatnonzero(is_reported[: len(source.spans)])
        token_counts = (source.mentions.lasts - source.mentions.firsts).clip(max=4)
        priorities = confidences * (1 + _PRIORITY_PER_TOKEN * (token_counts - 1))
        columns = indices, confidences[indices], link_probabilities[indices], priorities[indices]
        predictions: list[Prediction | None] = [None] * len(source.spans)
        rankings = self._list_rankings(ranked, sources[indices])
        for ranking, index, *values in zip(rankings, *(c.tolist() for c in columns), strict=True):
            span = source.spans[index]
            predictions[index] = Prediction(_format_word(span), ranking, *values)
        return predictions

    def compute_features(self, scores: ScoreBatch) -> tuple[Array, dict[str, Array]]:
        """Return the mentions that have candidates, and the abstention model's features of each."""
        source, ranked = scores.source, scores.ranked
        indices = np.flatnonzero(ranked.by_mention.lengths)
        firsts = ranked.by_mention.offsets[indices]
        rows = ranked.rows[firsts]
        best = {
            name: values[rows].astype(np.float32)
            for name, values in scores.ranking.features.items()
            if not name.endswith(("_below_best", "_above_mean"))
        }
        is_fragment = mark_name_fragments(source.tokens, source.mentions.take(indices))
        return indices, compute_abstention_features(best, ranked.probabilities[firsts], is_fragment)

    def _predict_confidences(self, scores: ScoreBatch) -> tuple[Array, Array]:
        """Return each mention's confidence, and the mention whose candidates it takes."""
        source, ranked = scores.source, scores.ranked
        indices, features = self.compute_features(scores)
        confidences = np.zeros(len(source.mentions))
        # The user's span is a mention, which is what the ranker's probability assumes.
        confidences[indices] = np.where(
            source.is_given[indices],
            ranked.probabilities[ranked.by_mention.offsets[indices]],
            predict_confidence(features, self.model.abstention_weights),
        )
        fragments = indices[(features["is_name_fragment"] > 0) & ~source.is_given[indices]]
        is_inside = mark_words_inside_names(
            self.model.kb, source.tokens, source.mentions.take(fragments)
        )
        confidences[fragments[is_inside]] = 0
        sources, mentions = np.arange(len(confidences)), source.mentions
        words = np.flatnonzero(mentions.lasts - mentions.firsts == 1)
        names = np.flatnonzero(confidences >= 0.5)
        matches = find_full_names(
            self.model.kb, source.tokens, mentions.take(names), mentions.firsts[words]
        )
        sources[words[matches >= 0]] = names[matches[matches >= 0]]
        return confidences[sources], sources

    def _list_rankings(
        self, ranked: RankedCandidates, mentions: Array
    ) -> Iterator[list[tuple[str, float]]]:
        starts = ranked.by_mention.offsets[mentions]
        lengths = ranked.by_mention.lengths[mentions].clip(max=max(1, self.top_k))
        rows = expand_ranges(starts, lengths)
        entities = ranked.by_mention.values[rows]
        titles = self.generator.read_titles(entities)
        senses = map(titles.__getitem__, entities.tolist())
        pairs = zip(senses, ranked.probabilities[rows].tolist(), strict=True)
        return (list(islice(pairs, length)) for length in lengths.tolist())


def make_linker_stages(
    model: LinkerModel, threshold: float, min_link_probability: float, top_k: int
) -> Stages[CandidateBatch, ScoreBatch]:
    generator = EntityCandidateGenerator(model.kb)
    abstention = LinkAbstentionModel(model, generator, threshold, min_link_probability, top_k)
    return Stages(FormDetector(model.kb), generator, RankerScorer(model), abstention)


def _format_word(span: MentionSpan) -> str:
    """Return the mention's form: its lowercased tokens, with a space where the text has any."""
    if span.last - span.first == 1:
        return span.key
    tokens = span.paragraph.tokens
    return "".join(
        " " * (index > span.first and tokens.starts[index] > tokens.ends[index - 1])
        + tokens.keys[index]
        for index in range(span.first, span.last)
    )
