"""Rows of unequal length, stored as three serializable arrays."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

type Indices = NDArray[np.integer[Any]]
type Weights = NDArray[np.floating[Any]]
# For each item: the index of its row among the requested rows, the item, and its weight.
type Items = tuple[Indices, Indices, Weights]


def sum_by_index(indices: Indices, weights: Weights, size: int) -> Weights:
    """Sum `weights` by index into an array of length `size`."""
    return np.bincount(indices, weights, size).astype(float, copy=False)


class RaggedArray(NamedTuple):
    """Row i is `items[starts[i] : starts[i + 1]]`, and each item has a weight."""

    starts: Indices
    items: Indices
    weights: Weights

    @classmethod
    def from_lists(cls, lists: Sequence[Sequence[int]]) -> Self:
        items = np.fromiter(chain.from_iterable(lists), np.int32)
        starts = np.fromiter(chain([0], map(len, lists)), np.int32).cumsum(dtype=np.int32)
        return cls(starts, items, np.ones(len(items), np.float32))

    @classmethod
    def from_matrix(cls, matrix: Any) -> Self:
        rows = csr_array(matrix)
        rows.sum_duplicates()
        rows.eliminate_zeros()
        starts, items = rows.indptr.astype(np.int32), rows.indices.astype(np.int32)
        return cls(starts, items, rows.data.astype(np.float32))

    @property
    def row_count(self) -> int:
        return len(self.starts) - 1

    def validate_indices(self, column_count: int) -> None:
        """Raise ValueError if an index is out of range. SciPy's C code does not check them."""
        bounds = np.r_[0, self.starts, len(self.items)]
        if (np.diff(bounds) < 0).any() or ((self.items < 0) | (self.items >= column_count)).any():
            raise ValueError("a ragged array has an index out of range")

    def get_row(self, index: int) -> Indices:
        return self.items[self.starts[index] : self.starts[index + 1]]

    def gather(self, rows: Indices, item_mask: NDArray[np.bool_] | None = None) -> Items:
        """Return the items of `rows`, filtered by `item_mask` if given.

        For a few rows this is much faster than indexing a SciPy matrix.
        """
        stops = self.starts.take(rows + 1)
        sizes = stops - self.starts.take(rows)
        ends = sizes.cumsum()
        positions = (stops - ends).repeat(sizes)
        positions += np.arange(len(positions))
        if item_mask is None:
            row_indices = np.arange(len(rows)).repeat(sizes)
        else:
            [hits] = item_mask.take(self.items.take(positions)).nonzero()
            row_indices, positions = ends.searchsorted(hits, "right"), positions.take(hits)
        return row_indices, self.items.take(positions), self.weights.take(positions)

    def to_matrix(self, width: int) -> csr_array[Any]:
        """Return a copy as a sparse matrix, summing duplicate items in a row."""
        parts = self.weights, self.items, self.starts
        matrix = csr_array(parts, shape=(self.row_count, width), copy=True)
        matrix.sum_duplicates()
        return matrix
