"""Find the context words that support an answer, for any system, by masking each in turn."""

from collections.abc import Sequence
from itertools import accumulate, batched, pairwise
from typing import NamedTuple

import numpy as np

from wikisense.features.extractor import Occurrence
from wikisense.inference.predictor import Predictor
from wikisense.nlp.tokens import Tokens, is_word

# On either side of the mention. It bounds the cost of one explanation.
WINDOW_TOKENS = 40
MAX_EVIDENCE_WORDS = 5
MIN_LOG_ODDS = 0.01
# The masked copies of a batch share one pass over their document.
BATCH_SIZE = 32
_MASK = "_"


class _Variants(NamedTuple):
    """The unmasked occurrence, then one with each of `masked_words` masked."""

    occurrences: list[Occurrence]
    masked_words: list[str]


def find_evidence(
    predictor: Predictor, answers: Sequence[tuple[str, Occurrence, str]]
) -> list[dict[str, float]]:
    """For each (word, occurrence, sense), return the words that most raise the sense's log odds."""
    evidence = []
    for batch in batched(answers, BATCH_SIZE, strict=False):
        variants = [_make_variants(occurrence) for _, occurrence, _ in batch]
        rows = [
            (word, occurrence, sense)
            for (word, _, sense), each in zip(batch, variants, strict=True)
            for occurrence in each.occurrences
        ]
        log_odds = _predict_log_odds(predictor, rows)
        offsets = accumulate((len(each.occurrences) for each in variants), initial=0)
        for each, (start, end) in zip(variants, pairwise(offsets), strict=True):
            decreases = log_odds[start] - log_odds[start + 1 : end]
            evidence.append(
                {
                    each.masked_words[index]: round(float(decreases[index]), 2)
                    for index in np.argsort(-decreases, kind="stable")[:MAX_EVIDENCE_WORDS]
                    if decreases[index] >= MIN_LOG_ODDS
                }
            )
    return evidence


def _predict_log_odds(predictor: Predictor, rows: list[tuple[str, Occurrence, str]]) -> np.ndarray:
    words, occurrences, senses = zip(*rows, strict=True)
    log_odds = np.empty(len(rows))
    for group in predictor.extract_word_groups(words, occurrences):
        system = group.model.system
        probabilities = system.predict_proba(group.contexts).astype(np.float64)
        is_sense = system.classes_ == np.array([senses[index] for index in group.indices])[:, None]
        positive, negative = (
            probabilities.sum(axis=1, where=mask) for mask in (is_sense, ~is_sense)
        )
        log_odds[group.indices] = np.log((positive + 1e-30) / (negative + 1e-30))
    return log_odds


def _make_variants(occurrence: Occurrence) -> _Variants:
    occurrence = _truncate_paragraph(occurrence)
    tokens = occurrence.paragraph
    first, last = tokens.get_token_span(occurrence.start, occurrence.end)
    context = [
        i for i, form in enumerate(tokens.normalized) if is_word(form) and not first <= i < last
    ]
    indices_by_form: dict[str, list[int]] = {}
    for index in sorted(context, key=lambda index: max(first - index, index + 1 - last)):
        indices_by_form.setdefault(tokens.normalized[index], []).append(index)
    return _Variants(
        [occurrence, *(_mask_tokens(occurrence, indices) for indices in indices_by_form.values())],
        [tokens.surfaces[indices[0]] for indices in indices_by_form.values()],
    )


def _truncate_paragraph(occurrence: Occurrence) -> Occurrence:
    tokens, start, end, document = occurrence
    first, last = tokens.get_token_span(start, end)
    window = slice(max(0, first - WINDOW_TOKENS), last + WINDOW_TOKENS)
    starts, ends = tokens.starts[window], tokens.ends[window]
    if len(starts) == len(tokens.starts):
        return occurrence
    offset = starts[0]
    cropped = Tokens(
        tokens.text[offset : ends[-1]],
        tokens.surfaces[window],
        tokens.normalized[window],
        tokens.keys[window],
        [value - offset for value in starts],
        [value - offset for value in ends],
    )
    return Occurrence(cropped, start - offset, end - offset, document)


def _mask_tokens(occurrence: Occurrence, indices: list[int]) -> Occurrence:
    """Replace tokens with a symbol, so that the others keep their offsets and neighbours."""
    tokens = occurrence.paragraph
    characters, surfaces, forms = list(tokens.text), list(tokens.surfaces), list(tokens.normalized)
    ends = list(tokens.ends)
    for index in indices:
        start, end = tokens.starts[index], tokens.ends[index]
        characters[start:end] = _MASK.ljust(end - start)
        surfaces[index] = forms[index] = _MASK
        ends[index] = start + 1
    text = "".join(characters)
    masked = Tokens(text, surfaces, forms, forms, tokens.starts, ends)
    document = text if occurrence.document == tokens.text else occurrence.document
    return occurrence._replace(paragraph=masked, document=document)
