"""Fit each word's abstention model on its links, kept and dropped, and its unlinked occurrences."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wikisense.corpora.dataset import WORD_ROWS, DatasetSpec
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.extractors.topics import VIEWS
from wikisense.features.matrices import Floats, Hashes, hash_features, l2_normalize_rows
from wikisense.features.training_set import TrainingSet
from wikisense.models.abstention import (
    EXTRACTOR,
    NEIGHBOURS_NORM,
    ROLES,
    AbstentionModel,
    Features,
)
from wikisense.models.supervised.ridge import solve
from wikisense.nlp.tagger import find_tagger
from wikisense.nlp.tokens import tokenize
from wikisense.nlp.words import normalize_form

MAX_EXAMPLES = 150
FUNCTION_TAGS = ("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ")
# The approximate total sample weight of each class: links, and all other rows.
CLASS_WEIGHT = 30
CLASS_SMOOTHING = 10

_FORMS = (
    f"select word, form, occurrence_count, link_count from features.form_counts where {WORD_ROWS}"
)
_DROPPED = (
    f"select word, sense from senses.candidates where {WORD_ROWS} and dropped_because is not null"
)


def get_abstention_requirements(dataset: DatasetSpec) -> FeatureRequirements:
    """Return the features that abstention needs. An imported corpus has no abstention model."""
    if not dataset.is_wikipedia:
        return {}
    return {EXTRACTOR: ROLES} | (
        {"pos": {ExampleType.UNLINKED}} if find_tagger(dataset.language) else {}
    )


def fit_abstention_models(
    dataset: DatasetSpec, batch: Sequence[TrainingSet]
) -> dict[str, AbstentionModel]:
    if not dataset.is_wikipedia:
        return {}
    forms = defaultdict(list)
    with dataset.db.connect() as connection:
        for word, *counts in connection.execute(_FORMS, dataset.parameters):
            forms[word].append(counts)
        # The article whose title equals the word is usually its primary sense.
        dropped = connection.execute(_DROPPED, dataset.parameters)
        words_without_primary_sense = {
            word for word, sense in dropped if normalize_form(sense, dataset.language) == word
        }
    return {
        data.word: AbstentionModel(
            *_fit_usage_weights(data),
            *_compute_sense_features(data, dataset.language),
            _compute_form_features(
                forms[data.word], data.word in words_without_primary_sense, dataset.language
            ),
        )
        for data in batch
    }


def _fit_usage_weights(data: TrainingSet) -> tuple[Hashes, Floats]:
    """Fit ridge regressions from neighbouring words to three targets: link, verb, function word."""
    examples = np.random.default_rng(0).permutation(
        np.flatnonzero(data.roles == ExampleType.EXAMPLE)
    )
    negatives = np.flatnonzero(data.match_roles([ExampleType.DROPPED, ExampleType.UNLINKED]))
    rows = data.take(np.r_[examples[:MAX_EXAMPLES], negatives])
    is_link = rows.roles == ExampleType.EXAMPLE
    targets = np.c_[is_link, _has_tag(rows, ["VERB"]), _has_tag(rows, FUNCTION_TAGS)].astype(float)
    weights = CLASS_WEIGHT / (CLASS_SMOOTHING + np.where(is_link, is_link.sum(), len(negatives)))

    bags = rows.contexts[EXTRACTOR].local
    neighbours = np.unique(bags.feature_ids)
    X = bags.to_count_matrix(neighbours, length=NEIGHBOURS_NORM)
    dual_coefficients = solve((X @ X.T).toarray() + 1, targets, weights, rows.page_ids).duals
    return neighbours, np.vstack([X.T @ dual_coefficients, dual_coefficients.sum(axis=0)]).astype(
        np.float32
    )


def _has_tag(rows: TrainingSet, tags: Sequence[str]) -> NDArray[np.bool_]:
    if "pos" not in rows.contexts.tables:
        return np.zeros(len(rows.roles), bool)
    return np.asarray(
        rows.contexts["pos"].local.to_count_matrix(np.sort(hash_features(tags))).sum(axis=1) > 0
    )


def _compute_sense_features(data: TrainingSet, language: str) -> tuple[Floats, dict[str, Features]]:
    vectors = data.contexts[EXTRACTOR].vectors
    is_example, is_example_or_related = (
        data.roles == ExampleType.EXAMPLE,
        data.match_roles([ExampleType.EXAMPLE, ExampleType.RELATED]),
    )
    # If the word has no unlinked occurrence, its examples represent its ordinary usage.
    is_ordinary = (
        data.roles == ExampleType.UNLINKED if ExampleType.UNLINKED in data.roles else is_example
    )
    profiles, features = [], {}
    for sense in np.unique(data.senses[is_example]).tolist():
        has_sense = data.senses == sense
        profile = l2_normalize_rows(
            vectors[is_example_or_related & has_sense].mean(axis=0).reshape(len(VIEWS), -1)
        ).ravel()
        similarities = vectors @ profile / len(VIEWS)
        title = normalize_form(sense, language).partition(" (")[0]
        profiles.append(profile)
        features[sense] = {
            "likeness_of_links": float(similarities[is_example & has_sense].mean()),
            "likeness_of_unlinked": float(similarities[is_ordinary].mean()),
            # For example, "Spanish Civil War" for "civil war".
            "has_narrower_title": float(data.word in title and data.word != title),
        }
    return np.array(profiles, np.float16), features


def _compute_form_features(
    forms: Sequence[Any], lacks_primary_sense: bool, language: str
) -> dict[str, Features]:
    return {
        " ".join(tokenize(form, language).normalized): {
            "log_link_rate": math.log((links + 0.5) / (occurrences + 2)),
            "own_article_dropped": lacks_primary_sense,
        }
        for form, occurrences, links in forms
    }
