"""The design matrix of `linear`, for use with scikit-learn."""

from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from wikisense.corpora.dataset import open_dataset
from wikisense.db.database import Database
from wikisense.features.extractor import ExampleType
from wikisense.features.featurize import ensure_features
from wikisense.features.matrices import Integers, Strings
from wikisense.features.training_reader import read_words
from wikisense.models.supervised.linear import Linear
from wikisense.runtime.names import WIKIPEDIA, Grain, Names, parse_names


class TrainingMatrix(NamedTuple):
    """A row for each example of one word."""

    X: csr_array[Any]
    y: Strings
    # Each example's article or document.
    groups: Integers
    # The folds of `evaluate`, for `PredefinedSplit`: -1 marks a row that is never tested.
    folds: Integers


def get_training_matrix(
    word: str,
    lang: str | None = None,
    *,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    features: Names | None = None,
    jobs: int | None = None,
    db: Database | None = None,
) -> TrainingMatrix:
    """Return the word's examples, with the columns that the trained `linear` model has.

    `features` names further extractors, as the setting of `linear` does.
    """
    system = Linear(features=() if features is None else tuple(parse_names(features)))
    dataset = open_dataset(db, corpus, lang, [word], grain)
    requirements = system.get_required_features("train")
    with dataset.pin:
        [data] = read_words(
            dataset, ensure_features(dataset, requirements, jobs).extractors, requirements
        )
    if len(system.fit_word(data).classes_) < 2:
        system.fit_columns(data.contexts, data.roles == ExampleType.EXAMPLE)
    examples = data.take(data.roles == ExampleType.EXAMPLE)
    X = system.build_design_matrix(examples.contexts).to_sparse()
    return TrainingMatrix(X, examples.senses, examples.page_ids, examples.folds.astype(np.int64))
