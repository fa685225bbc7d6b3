"""Induce one word's senses, and describe each by its typical words and sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.db.database import Database, open_database
from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import FeatureVector, Occurrence
from wikisense.features.extractors.collocations import CollocationExtractor
from wikisense.features.matrices import FeatureBatch, FeatureMatrix, Floats, Integers, hash_features
from wikisense.features.store import ensure_extractor, open_extractor
from wikisense.inference.document import Document
from wikisense.inference.documents import read_documents
from wikisense.inference.induction.methods import resolve_methods
from wikisense.inference.induction.occurrences import LemmaMatcher, find_in_documents, find_in_wiki
from wikisense.inventory.wikis import find_wiki
from wikisense.models.classic.decision_list import count_features_by_sense
from wikisense.models.classic.induced import MAX_CONTEXTS, HyperLex, Inducer, assign_induced_senses
from wikisense.models.classic.presence import EXTRACTOR, binarize_features, build_vocabulary
from wikisense.models.classic.signatures import compute_signature_weights
from wikisense.nlp.sentences import extract_sentence
from wikisense.runtime.names import WIKIPEDIA, InputFormat
from wikisense.training.system_specs import Settings

MIN_CONTEXTS = 10
MAX_TYPICAL_WORDS = 8
MAX_TYPICAL_SENTENCES = 3


@dataclass(frozen=True)
class InducedSense:
    """An induced sense. `share` is its fraction of all contexts, including unassigned ones."""

    word: str
    number: int
    context_count: int
    share: float
    hub: str | None  # HyperLex only
    words: list[str]
    sentences: list[str]


def induce(
    word: str,
    lang: str | None = None,
    *,
    method: str = "ward",
    senses: int | None = None,
    settings: Settings | None = None,
    texts: Iterable[str] | None = None,
    files: Iterable[str | Path] | None = None,
    format: InputFormat | None = None,
    field: str = "text",
    encoding: str = "utf-8-sig",
    db: Database | None = None,
) -> list[InducedSense]:
    """Return the senses found in `texts` or `files`, or else in the wiki's unlinked text.

    The most frequent is first. With `lang`, `texts` and `files` need no database.
    """
    documents = _open_documents(texts, files, format, field, encoding)
    [system] = resolve_methods([method], senses, settings, in_wiki=documents is None).values()
    dataset = None
    if documents is None or lang is None or "topics" in system.extractors:
        db = open_database(db)
        wiki = find_wiki(db, lang)
        dataset = DatasetSpec(db, WIKIPEDIA, wiki.lang, wiki, ())
    language = dataset.language if dataset else str(lang)

    matcher = LemmaMatcher(word, language)
    if documents is not None:
        occurrences = find_in_documents(documents, matcher, MAX_CONTEXTS)
    else:
        assert dataset
        occurrences = find_in_wiki(dataset, matcher, MAX_CONTEXTS)
    if len(occurrences) < MIN_CONTEXTS:
        raise InvalidArgumentError(
            f"Found {len(occurrences)} unlinked uses of {word!r}, and induction needs "
            f"{MIN_CONTEXTS} or more. Check the spelling, or give more text in `files`."
        )

    features = CollocationExtractor.from_language(language).extract(occurrences)
    tables = {EXTRACTOR: FeatureMatrix.from_vectors(features)}
    if dataset and "topics" in system.extractors:
        inventory_dataset = open_dataset(dataset.db, WIKIPEDIA, dataset.lang, None)
        topics = open_extractor(ensure_extractor(inventory_dataset, "topics", None))
        tables["topics"] = FeatureMatrix.from_vectors(topics.extract(occurrences))
    contexts = FeatureBatch(word, len(occurrences), tables, {})
    system.induce(contexts)
    if induced_senses := _describe_senses(system, contexts, features, occurrences):
        return induced_senses
    raise InvalidArgumentError(
        f"{method} finds no sense in {len(occurrences):,} uses of {word!r}: they share too few "
        "words. Give more text, or try another `method`."
    )


def _open_documents(
    texts: Iterable[str] | None,
    files: Iterable[str | Path] | None,
    format: InputFormat | None,
    field: str,
    encoding: str,
) -> Iterable[Iterable[str]] | None:
    if texts is not None and files is not None:
        raise InvalidArgumentError("Give either `texts` or `files`, not both.")
    if texts is not None:
        return (Document.from_text(text) for text in ([texts] if isinstance(texts, str) else texts))
    if files is not None:
        paths = map(Path, [files] if isinstance(files, str | Path) else files)
        return (blocks for _, blocks in read_documents(paths, format, field, encoding))
    return None


def _describe_senses(
    system: Inducer,
    X: FeatureBatch,
    features: Sequence[FeatureVector],
    occurrences: Sequence[Occurrence],
) -> list[InducedSense]:
    affinities = system.compute_affinities(X)
    assignments = assign_induced_senses(affinities)
    distinct = sorted({word for row in features for word in row.context})
    names = dict(zip(hash_features(distinct).tolist(), distinct, strict=True))
    words = build_vocabulary(X[EXTRACTOR], min_count=2, local=False)
    counts = count_features_by_sense(
        binarize_features(X[EXTRACTOR], words), assignments, affinities.shape[1]
    )
    sizes = np.bincount(assignments[assignments >= 0], minlength=affinities.shape[1])
    # Signature weights contrast senses, so they need at least two.
    weights = compute_signature_weights(counts) if np.count_nonzero(sizes) > 1 else counts

    senses: list[InducedSense] = []
    for sense in np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)].tolist():
        typical = np.argsort(-weights[:, sense], kind="stable")[:MAX_TYPICAL_WORDS]
        by_paragraph: dict[str, Occurrence] = {}
        for row in _rank_by_margin(affinities, assignments, sense):
            by_paragraph.setdefault(occurrences[row].paragraph.text, occurrences[row])
        senses.append(
            InducedSense(
                word=X.word,
                number=len(senses) + 1,
                context_count=int(sizes[sense]),
                share=round(float(sizes[sense] / len(X)), 4),
                hub=names[system.hubs_[sense]] if isinstance(system, HyperLex) else None,
                words=[names[words[i]] for i in typical if weights[i, sense] > 0],
                sentences=list(
                    map(_format_sentence, islice(by_paragraph.values(), MAX_TYPICAL_SENTENCES))
                ),
            )
        )
    return senses


def _rank_by_margin(affinities: Floats, assignments: Integers, sense: int) -> Integers:
    """Return the rows assigned to `sense`, by descending margin over the next best sense."""
    rows = np.flatnonzero(assignments == sense)
    best_other_affinities = np.delete(affinities[rows], sense, axis=1).max(axis=1, initial=0)
    return rows[np.argsort(best_other_affinities - affinities[rows, sense], kind="stable")]


def _format_sentence(occurrence: Occurrence) -> str:
    paragraph, start, end, _ = occurrence
    return " ".join(extract_sentence(paragraph.text, start, end).text.split())
