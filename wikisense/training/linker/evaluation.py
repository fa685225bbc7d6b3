"""Score the linker on the links of articles that none of its statistics saw."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import md5
from typing import NamedTuple
from uuid import UUID

import numpy as np

from wikisense.db.bulk import copy_new_rows
from wikisense.features.linker.knowledge_base import KnowledgeBase
from wikisense.features.linker.store import TEST_FOLD, FeatureSet
from wikisense.models.linker.model import rank_candidates
from wikisense.models.linker.ranker import Ranker
from wikisense.nlp.words import normalize_form
from wikisense.runtime.progress import show_progress
from wikisense.runtime.serialization import compute_fingerprint
from wikisense.training.linker.examples import (
    Examples,
    build_examples,
    open_knowledge_base,
    read_fold,
)

MAX_TEST_ARTICLES = 5_000


class _PredictionRow(NamedTuple):
    """A row of `ml.predictions`, without its run."""

    word: str
    example_id: str
    page_id: int
    content_key: UUID
    fold: int
    gold_senses: list[str]
    predicted_sense: str
    confidence: float
    # The prior's answer: the form's most frequent target.
    mfs_sense: str


def store_predictions(run_id: int, features: FeatureSet, ranker: Ranker, jobs: int | None) -> None:
    """A link counts if it has two candidates or more, and its target is among them."""
    by_word: defaultdict[str, list[_PredictionRow]] = defaultdict(list)
    sense_counts: dict[str, int] = {}
    with (
        open_knowledge_base(features, {TEST_FOLD}, jobs) as kb,
        show_progress(f"Evaluating the linker ({features.lang})", None) as advance,
    ):
        for documents in read_fold(features, TEST_FOLD, MAX_TEST_ARTICLES):
            examples = build_examples(kb, documents)
            for row, candidate_count in _predict_links(features.lang, kb, ranker, examples):
                by_word[row.word].append(row)
                sense_counts[row.word] = max(candidate_count, sense_counts.get(row.word, 0))
            advance(len(documents))
    words = [
        (
            run_id,
            word,
            sense_counts[word],
            None,
            compute_fingerprint(word, [row.example_id for row in rows]),
        )
        for word, rows in by_word.items()
    ]
    features.pin.check()
    with features.db.connect() as connection:
        copy_new_rows(connection, "ml.run_words", words)
        predictions = [(run_id, *row) for rows in by_word.values() for row in rows]
        copy_new_rows(connection, "ml.predictions", predictions)


def _predict_links(
    lang: str, kb: KnowledgeBase, ranker: Ranker, examples: Examples
) -> Iterator[tuple[_PredictionRow, int]]:
    candidates, ranked = examples.ranking.by_mention, rank_candidates(ranker, examples.ranking)
    lengths = candidates.lengths
    has_target = np.bincount(candidates.rows, examples.is_target, len(lengths)) > 0
    indices = np.flatnonzero(has_target & (lengths > 1))
    firsts = candidates.offsets[indices]
    predicted, most_frequent = ranked.by_mention.values[firsts], candidates.values[firsts]
    details = kb.read_details(np.append(predicted, most_frequent))
    # The probability given that the target is a candidate, as it is for every link that counts.
    totals = np.bincount(candidates.rows, ranked.probabilities, len(lengths))[indices]
    confidences = ranked.probabilities[firsts] / totals.clip(min=1e-12)
    columns = indices, predicted, confidences, most_frequent
    for index, entity, confidence, baseline in zip(*(c.tolist() for c in columns), strict=True):
        paragraph, link = examples.linked.links[index]
        content = f"{link.start}:{link.end}:{paragraph.text}".encode()
        row = _PredictionRow(
            word=normalize_form(paragraph.text[link.start : link.end], kb.vocabulary.language),
            example_id=f"{lang}:{paragraph.page_id}:{paragraph.paragraph_no}:{link.start}",
            page_id=paragraph.page_id,
            # As in dbt's macro content_key, by which reports.mistakes finds the text.
            content_key=UUID(bytes=md5(content, usedforsecurity=False).digest()),
            fold=TEST_FOLD,
            gold_senses=[link.sense],
            predicted_sense=details[entity]["sense"],
            confidence=confidence,
            mfs_sense=details[baseline]["sense"],
        )
        yield row, int(lengths[index])
