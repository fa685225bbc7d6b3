"""Tables of NumPy records with 64-bit keys. A table is split into shards by key range."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from wikisense.runtime.schema import Array as ArraySchema

type Array = NDArray[Any]


def expand_ranges(starts: Array, lengths: Array) -> Array:
    """Return the concatenation of `range(start, start + length)` for each pair."""
    lengths = lengths.astype(np.intp, copy=False)
    shifts = starts.astype(np.intp, copy=False) - (lengths.cumsum() - lengths)
    indices: Array = np.arange(lengths.sum()) + shifts.repeat(lengths)
    return indices


def compute_offsets(lengths: Array) -> Array:
    return np.concatenate([[0], lengths.cumsum(dtype=np.intp)])


def rank_within_groups(groups: Array) -> Array:
    """Return each element's index within its run of equal values."""
    indices = np.arange(len(groups))
    ranks: Array = indices - np.maximum.accumulate(indices * mark_run_starts(groups))
    return ranks


def mark_run_starts(*columns: Array) -> Array:
    """Mark the rows that differ from the previous row in any column."""
    is_start = np.zeros(len(columns[0]), bool)
    is_start[:1] = True
    for column in columns:
        is_start[1:] |= column[1:] != column[:-1]
    return is_start


def make_records(dtype: np.dtype[Any], **columns: Any) -> Array:
    """Return records as long as the first column. Fields that are not given are zero."""
    records = np.zeros(len(next(iter(columns.values()))), dtype)
    for name, values in columns.items():
        records[name] = values
    return records


@dataclass(frozen=True)
class ListColumn:
    """A variable-length list for each row: `values[offsets[i] : offsets[i + 1]]`."""

    offsets: Array
    values: Array

    @classmethod
    def from_rows(cls, rows: Array, values: Array, row_count: int) -> Self:
        """Group `values` by `rows`, which must be sorted."""
        return cls(compute_offsets(np.bincount(rows, minlength=row_count)), values)

    @classmethod
    def concatenate(cls, columns: Sequence[Self]) -> Self:
        lengths = np.concatenate([column.lengths for column in columns])
        return cls(compute_offsets(lengths), np.concatenate([column.values for column in columns]))

    @property
    def lengths(self) -> Array:
        return np.diff(self.offsets).astype(np.intp)

    @property
    def rows(self) -> Array:
        """The row of each value."""
        return np.arange(len(self.offsets) - 1).repeat(self.lengths)

    def take(self, rows: Array, mask: Array | bool = True) -> Self:
        """Return the lists of `rows`. A list is empty where `mask` is false."""
        starts = self.offsets[rows]
        lengths = (self.offsets[rows + mask] - starts).astype(np.intp)
        values = self.values.take(expand_ranges(starts, lengths))
        return type(self)(compute_offsets(lengths), values)


@dataclass(frozen=True)
class Schema:
    record: np.dtype[Any]
    lists: Mapping[str, np.dtype[Any]] = field(default_factory=dict)

    def get_state_schema(self) -> dict[str, ArraySchema]:
        """Return the schema of `Table.get_state`."""
        names = [f"{name}_{part}" for name in self.lists for part in ("offsets", "values")]
        return dict.fromkeys(["keys", "records", *names], ArraySchema("u", None))


@dataclass(frozen=True)
class Table:
    """Rows in key order. Keys are apart from the records, for a contiguous binary search."""

    keys: Array
    records: Array
    lists: Mapping[str, ListColumn] = field(default_factory=dict)

    @classmethod
    def concatenate(cls, tables: Sequence[Self]) -> Self:
        if len(tables) == 1:
            return tables[0]
        return cls(
            np.concatenate([table.keys for table in tables]),
            np.concatenate([table.records for table in tables]),
            {
                name: ListColumn.concatenate([table.lists[name] for table in tables])
                for name in tables[0].lists
            },
        )

    @classmethod
    def make_empty(cls, schema: Schema, row_count: int = 0) -> Self:
        offsets = np.zeros(row_count + 1, np.intp)
        lists = {name: ListColumn(offsets, np.empty(0, d)) for name, d in schema.lists.items()}
        return cls(np.zeros(row_count, np.uint64), np.zeros(row_count, schema.record), lists)

    @classmethod
    def from_state(cls, state: Mapping[str, Any], schema: Schema) -> Self:
        """Wrap the stored arrays without copying them."""
        keys, records = state["keys"], state["records"].view(schema.record)
        lists = {
            name: ListColumn(state[f"{name}_offsets"], state[f"{name}_values"].view(dtype))
            for name, dtype in schema.lists.items()
        }
        if len(records) != len(keys) or any(
            len(column.offsets) != len(keys) + 1 or column.offsets[-1] != len(column.values)
            for column in lists.values()
        ):
            raise ValueError("the arrays of a table have inconsistent lengths")
        return cls(keys, records, lists)

    def get_state(self) -> dict[str, Array]:
        state = {"keys": self.keys, "records": self.records.view(np.uint8)}
        for name, column in self.lists.items():
            state[f"{name}_offsets"] = column.offsets.astype(np.uint32)
            state[f"{name}_values"] = column.values.view(np.uint8)
        return state

    def take(self, rows: Array) -> Self:
        lists = {name: column.take(rows) for name, column in self.lists.items()}
        return type(self)(self.keys[rows], self.records.take(rows), lists)

    def sort(self) -> Self:
        return self.take(self.keys.argsort(kind="stable"))

    def split(self, shard_count: int) -> Iterator[tuple[int, Self]]:
        """Yield each shard that has rows, with its index. The keys need not be sorted."""
        order = self.keys.argsort(kind="stable")
        for shard, rows in find_shard_slices(self.keys[order], shard_count):
            yield shard, self.take(order[rows])


def find_shard_slices(keys: Array, shard_count: int) -> Iterator[tuple[int, slice]]:
    """Yield each shard that holds some of the sorted `keys`, with their slice."""
    shards = ((keys >> 32) * shard_count >> 32).astype(np.intp)
    bounds = shards.searchsorted(np.arange(shard_count + 1))
    for shard in np.flatnonzero(np.diff(bounds)).tolist():
        yield shard, slice(bounds[shard], bounds[shard + 1])


@dataclass(frozen=True)
class ShardedTable:
    schema: Schema
    shards: Sequence[Table]

    def look_up(self, keys: Array, lists: Sequence[str] = ()) -> Table:
        """Return a row for each of the sorted `keys`, with the named lists.

        A missing key gets a record of zeros and empty lists.
        """
        schema = Schema(self.schema.record, {name: self.schema.lists[name] for name in lists})
        parts = []
        for index, key_slice in find_shard_slices(keys, len(self.shards)):
            shard, requested = self.shards[index], keys[key_slice]
            if not len(shard.keys):
                parts.append(Table.make_empty(schema, len(requested)))
                continue
            rows = shard.keys.searchsorted(requested).clip(max=len(shard.keys) - 1)
            exists = shard.keys[rows] == requested
            records = shard.records.take(rows)
            records[~exists] = 0
            columns = {name: shard.lists[name].take(rows, exists) for name in lists}
            parts.append(Table(requested, records, columns))
        return Table.concatenate(parts) if parts else Table.make_empty(schema)
