"""Join a batch's features into one matrix, with each kind scaled to a fixed norm."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from wikisense.errors import InvalidArgumentError
from wikisense.features.matrices import FeatureBatch, Floats, Hashes

LOCAL_NORM = 0.8
CONTEXT_NORM = 0.7
# Already in the matrix, or usable only by their own systems. `knowledge` would leak test labels.
_RESERVED_EXTRACTORS = frozenset({"encoder", "knowledge", "pos", "topics", "translated"})


class DesignMatrix(NamedTuple):
    """The columns of `sparse`, then those of `dense`."""

    sparse: csr_array[Any]
    dense: Floats

    def compute_gram_matrix(self) -> Floats:
        products: Floats = (self.sparse @ self.sparse.T).toarray() + self.dense @ self.dense.T
        return products

    def compute_weights(self, dual_coefficients: Floats) -> Floats:
        parts = self.sparse.T @ dual_coefficients, self.dense.T @ dual_coefficients
        return np.vstack(parts).astype(np.float32)

    def compute_scores(self, weights: Floats) -> Floats:
        split = self.sparse.shape[1]
        scores: Floats = self.sparse @ weights[:split] + self.dense @ weights[split:]
        return scores

    def to_sparse(self) -> csr_array[Any]:
        """Return one float32 matrix with the 32-bit indices that scikit-learn requires."""
        matrix = hstack([self.sparse, csr_array(self.dense)], format="csr", dtype=np.float32)
        matrix.sum_duplicates()
        indices = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
        return csr_array((matrix.data, *indices), shape=matrix.shape)


def validate_feature_names(features: Sequence[str]) -> None:
    """Check the setting `features`, which names extractors to use beside `topics`."""
    for name in features:
        if name.partition(":")[0] in _RESERVED_EXTRACTORS:
            raise InvalidArgumentError(
                f"{name} cannot be among the features. Choose collocations, thesis, or one "
                "that wikisense.register_extractor added."
            )


def build_vocabularies(X: FeatureBatch, features: Sequence[str]) -> list[Hashes]:
    """Return the ids of the local and the context features, of `topics` and each of `features`."""
    tables = [X[name] for name in ("topics", *features)]
    return [
        np.unique(bags.feature_ids) for table in tables for bags in (table.local, table.context)
    ]


def build_design_matrix(
    X: FeatureBatch, vocabularies: Sequence[Hashes], features: Sequence[str], topic_vectors: Floats
) -> DesignMatrix:
    tables = [X[name] for name in ("topics", *features)]
    blocks = []
    for table, local, context in zip(tables, vocabularies[::2], vocabularies[1::2], strict=True):
        blocks.append(table.local.to_count_matrix(local, length=LOCAL_NORM))
        blocks.append(table.context.to_count_matrix(context, length=CONTEXT_NORM))
    dense = np.hstack([topic_vectors, *(table.vectors for table in tables[1:])])
    return DesignMatrix(hstack(blocks, format="csr"), dense)
