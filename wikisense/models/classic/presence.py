"""Binary matrices of contexts by collocations."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from wikisense.features.matrices import FeatureMatrix, Hashes

EXTRACTOR = "collocations"

# A row for each context and a column for each feature, with ones where it occurs.
type BinaryMatrix = csr_array[Any]


def build_vocabulary(table: FeatureMatrix, *, min_count: int = 1, local: bool = True) -> Hashes:
    """Return the features of at least `min_count` contexts. Without `local`, only the lemmas."""
    names = (
        np.r_[table.local.feature_ids, table.context.feature_ids]
        if local
        else table.context.feature_ids
    )
    distinct, counts = np.unique(names, return_counts=True)
    return distinct[counts >= min_count]


def binarize_features(table: FeatureMatrix, features: Hashes) -> BinaryMatrix:
    matrix: BinaryMatrix = (
        table.local.to_count_matrix(features) + table.context.to_count_matrix(features)
    ).sign()
    return matrix
