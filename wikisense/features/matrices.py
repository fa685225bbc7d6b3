"""Feature matrices: the input `X` of every system."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikisense.features.extractor import Extractor, FeatureVector

type Floats = NDArray[np.floating[Any]]
type Integers = NDArray[np.integer[Any]]
type Hashes = NDArray[np.uint32]
type Strings = NDArray[np.str_]
type Rows = NDArray[np.bool_] | Integers


def hash_features(names: Iterable[str]) -> Hashes:
    """Return a hash of each name that is stable across processes and releases."""
    return np.fromiter(map(zlib.crc32, map(str.encode, names)), np.uint32)


def find_indices(hashes: Hashes, vocabulary: Hashes) -> Integers:
    """Return the index of each hash in the sorted array `vocabulary`, or -1."""
    if not len(vocabulary):
        return np.full(len(hashes), -1)
    nearest = np.minimum(vocabulary.searchsorted(hashes), len(vocabulary) - 1)
    return np.where(vocabulary[nearest] == hashes, nearest, -1)


def l2_normalize_rows(matrix: Floats) -> Floats:
    """Scale each row to unit norm. Zero rows are unchanged."""
    normalized: Floats = matrix / np.linalg.norm(matrix, axis=-1, keepdims=True).clip(min=1e-9)
    return normalized


@dataclass(frozen=True)
class HashedBagOfWords:
    """The concatenated feature hashes of all rows, and each row's length."""

    feature_ids: Hashes
    row_lengths: Integers

    @classmethod
    def from_lists(cls, bags: Sequence[Collection[str]]) -> Self:
        return cls(hash_features(chain.from_iterable(bags)), np.fromiter(map(len, bags), np.int64))

    def take(self, rows: Rows) -> HashedBagOfWords:
        row_lengths = self.row_lengths[rows]
        shifts = (self.row_lengths.cumsum()[rows] - row_lengths.cumsum()).repeat(row_lengths)
        return HashedBagOfWords(self.feature_ids[shifts + np.arange(len(shifts))], row_lengths)

    def to_count_matrix(self, vocabulary: Hashes, *, length: float | None = None) -> csr_array[Any]:
        """Return each row's counts of the features in the sorted `vocabulary`.

        With `length`, values are scaled so that a row of distinct features, including those
        outside `vocabulary`, has that L2 norm.
        """
        columns, values = self._compute_entries(vocabulary, length)
        is_known = columns >= 0
        row_ends = np.r_[0, is_known.cumsum()][np.r_[0, self.row_lengths.cumsum()]]
        return csr_array(
            (values[is_known], columns[is_known], row_ends),
            shape=(len(self.row_lengths), len(vocabulary)),
        )

    def dot(self, vocabulary: Hashes, weights: Floats, *, length: float | None = None) -> Floats:
        """Return the count matrix times `weights`, without the cost of building the matrix."""
        columns, values = self._compute_entries(vocabulary, length)
        is_known = columns >= 0
        rows = np.arange(len(self.row_lengths)).repeat(self.row_lengths)[is_known]
        sums = np.zeros((len(self.row_lengths), weights.shape[1]), np.float32)
        np.add.at(sums, rows, weights[columns[is_known]] * values[is_known, None])
        return sums

    def _compute_entries(self, vocabulary: Hashes, length: float | None) -> tuple[Integers, Floats]:
        scale = (
            length / np.sqrt(np.maximum(self.row_lengths, 1))
            if length
            else np.ones(len(self.row_lengths))
        )
        return find_indices(self.feature_ids, vocabulary), scale.astype(np.float32).repeat(
            self.row_lengths
        )


@dataclass(frozen=True)
class FeatureMatrix:
    """One extractor's features, a row for each word in context."""

    local: HashedBagOfWords
    context: HashedBagOfWords
    vectors: NDArray[np.float32]

    @classmethod
    def from_vectors(cls, rows: Sequence[FeatureVector]) -> Self:
        """Stack `rows`, padding shorter vectors with zeros."""
        width = max((len(row.vector) for row in rows), default=0)
        vectors = np.zeros((len(rows), width), np.float32)
        for vector, row in zip(vectors, rows, strict=True):
            vector[: len(row.vector)] = row.vector
        local, context = [row.local for row in rows], [row.context for row in rows]
        return cls(
            HashedBagOfWords.from_lists(local), HashedBagOfWords.from_lists(context), vectors
        )

    def take(self, rows: Rows) -> FeatureMatrix:
        return FeatureMatrix(self.local.take(rows), self.context.take(rows), self.vectors[rows])


@dataclass(frozen=True)
class FeatureBatch:
    """One word in several contexts: a table of features from each extractor."""

    word: str
    size: int
    tables: Mapping[str, FeatureMatrix]
    # Gives access to state that all words share, such as a knowledge graph.
    extractors: Mapping[str, Extractor]

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, extractor: str) -> FeatureMatrix:
        return self.tables[extractor]

    def take(self, rows: Rows) -> FeatureBatch:
        tables = {name: table.take(rows) for name, table in self.tables.items()}
        return replace(self, size=len(np.arange(self.size)[rows]), tables=tables)

    def select_extractors(self, extractors: Iterable[str]) -> FeatureBatch:
        return replace(self, tables={name: self.tables[name] for name in extractors})
