"""Fit the ranker on the links of held-out folds."""

import numpy as np
from threadpoolctl import threadpool_limits

from wikisense.features.linker.store import TEST_FOLD, FeatureSet
from wikisense.features.linker.tables import Array
from wikisense.inventory.folds import FOLD_COUNT
from wikisense.models.linker.ranker import Ranker, stack_features
from wikisense.runtime.progress import log, show_progress
from wikisense.runtime.serialization import deserialize, serialize
from wikisense.training.linker.examples import (
    build_examples,
    open_knowledge_base,
    read_fold,
    sample_sentences,
)

# Raise the number when the ranking features or the fitting change.
RANKER_COMPONENT = "ranker 1"
# In candidates. Each further fold costs another knowledge base, so it is read only below the
# minimum.
MIN_TRAINING_ROWS = 450_000
MAX_TRAINING_ROWS = 800_000
_MAX_ARTICLES_PER_FOLD = 20_000


def get_ranker(features: FeatureSet, jobs: int | None) -> Ranker:
    """Return the feature set's ranker, which `train` and `evaluate` share. Fit it if necessary."""
    if (stored := features.read_component(RANKER_COMPONENT)) is not None:
        return Ranker.from_state(deserialize(stored))
    names, X, y = build_training_matrix(features, jobs)
    log.info("%s: fitting the linker's ranker on %s candidates", features.lang, f"{len(y):,}")
    # The matrices are too small for threads, and the result must not depend on their number.
    with threadpool_limits(1):
        ranker = Ranker.fit(names, X, y)
    features.write_component(RANKER_COMPONENT, serialize(ranker.get_state()))
    return ranker


def build_training_matrix(features: FeatureSet, jobs: int | None) -> tuple[list[str], Array, Array]:
    """Return the feature names, and X and y with a row for each candidate of each link."""
    names: list[str] = []
    X, y, row_count = np.empty((0, 0), np.float32), np.empty(MAX_TRAINING_ROWS, bool), 0
    for fold in sorted(set(range(FOLD_COUNT)) - {TEST_FOLD}):
        if row_count >= MIN_TRAINING_ROWS:
            break
        with (
            open_knowledge_base(features, {TEST_FOLD, fold}, jobs) as kb,
            show_progress(f"Ranking examples ({features.lang})", None) as advance,
        ):
            for documents in read_fold(features, fold, _MAX_ARTICLES_PER_FOLD):
                examples = build_examples(kb, documents + sample_sentences(documents))
                if not names:
                    names = list(examples.ranking.features)
                    X = np.empty((MAX_TRAINING_ROWS, len(names)), np.float32)
                count = min(len(examples.is_target), MAX_TRAINING_ROWS - row_count)
                rows = slice(row_count, row_count := row_count + count)
                X[rows] = stack_features(examples.ranking.features, names)[:count]
                y[rows] = examples.is_target[:count]
                advance(count)
                if row_count == MAX_TRAINING_ROWS:
                    break
    return names, X[:row_count], y[:row_count]
