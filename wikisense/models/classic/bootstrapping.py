"""Yarowsky's bootstrapping: propagate seed labels through shared collocations."""

import numpy as np

from wikisense.features.matrices import Floats, Integers
from wikisense.models.classic.decision_list import UNLABELLED, count_features_by_sense
from wikisense.models.classic.presence import BinaryMatrix


def bootstrap(
    contexts: BinaryMatrix,
    seeds: Integers,
    documents: Integers | None,
    sense_count: int,
    *,
    rounds: int,
    rules_per_round: int,
    min_precision: float,
) -> Integers:
    """Return a label for each context: its seed, a propagated label, or UNLABELLED.

    Each round selects `rules_per_round` more features per sense and relabels all contexts, so
    early errors can be corrected. `documents=None` disables one sense per discourse.
    """
    labels = seeds
    for round_ in range(1, rounds + 1):
        counts = count_features_by_sense(contexts, labels, sense_count)
        selected = _select_features(counts, round_ * rules_per_round, min_precision)
        labels = np.where(seeds == UNLABELLED, _find_majority(contexts @ selected), seeds)
        if documents is not None:
            discourse_labels = apply_one_sense_per_discourse(labels, documents, sense_count)
            labels = np.where(seeds == UNLABELLED, discourse_labels, seeds)
    return labels


def apply_one_sense_per_discourse(
    labels: Integers, documents: Integers, sense_count: int
) -> Integers:
    """Assign each document's majority label, if it has one, to all its contexts."""
    _, document_indices = np.unique(documents, return_inverse=True)
    is_labelled = labels != UNLABELLED
    votes = np.zeros((document_indices.max() + 1, sense_count))
    np.add.at(votes, (document_indices[is_labelled], labels[is_labelled]), 1)
    majority_labels = _find_majority(votes)[document_indices]
    return np.where(majority_labels == UNLABELLED, labels, majority_labels)


def _select_features(counts: Floats, per_sense: int, min_precision: float) -> Floats:
    """Return a mask of each sense's most frequent features that reach `min_precision`."""
    is_precise = (counts > 0) & (counts >= min_precision * counts.sum(axis=1, keepdims=True))
    selected = np.zeros_like(counts)
    for sense in range(counts.shape[1]):
        features = np.flatnonzero(is_precise[:, sense])
        most_frequent = np.argsort(-counts[features, sense], kind="stable")[:per_sense]
        selected[features[most_frequent], sense] = 1
    return selected


def _find_majority(votes: Floats) -> Integers:
    return np.where(2 * votes.max(axis=1) > votes.sum(axis=1), votes.argmax(axis=1), UNLABELLED)
