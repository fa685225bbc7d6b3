"""Validate deserialized state, in which arrays share named dimensions.

A schema is `str`, `int`, `float`, `bool`, `dict`, `object` (any value), a dict of schemas (an
object with exactly those keys), a tuple of schemas (a list of that length), or a class below.
pydantic would add its import time to every cold start, and cannot relate array shapes.
"""

import sys
from dataclasses import dataclass
from typing import Any

import numpy as np

type Schema = Any

# Scanning a larger array for NaN would cost more than opening a model should.
MAX_SCANNED_ELEMENTS = 1_000_000


class Array:
    """`kinds` lists the allowed `dtype.kind` codes. Dimensions of one name must be equal."""

    def __init__(self, kinds: str, *dimensions: str | int | None) -> None:
        self.kinds = kinds
        self.dimensions = dimensions


@dataclass(frozen=True)
class ListOf:
    item: Schema
    length: str | None = None


@dataclass(frozen=True)
class MapOf:
    value: Schema


@dataclass(frozen=True)
class Nullable:
    value: Schema


@dataclass(frozen=True)
class Omittable:
    """The value of a key that may be absent."""

    value: Schema


def validate_state(value: Any, schema: Schema, path: str = "state") -> None:
    """Raise ValueError, with the path of the offending value, unless `value` matches `schema`."""
    _validate(value, schema, path, {})


def _validate(value: Any, schema: Schema, path: str, sizes: dict[str, int]) -> None:
    match schema:
        case Array():
            _validate_array(value, schema, path, sizes)
        case Omittable():
            _validate(value, schema.value, path, sizes)
        case Nullable():
            if value is not None:
                _validate(value, schema.value, path, sizes)
        case ListOf():
            _require_type(value, list, path)
            _require_size(len(value), schema.length, path, sizes)
            if schema.item is not str or not set(map(type, value)) <= {str}:
                for index, item in enumerate(value):
                    _validate(item, schema.item, f"{path}[{index}]", sizes)
        case tuple():
            _require_type(value, list | tuple, path)
            _require_size(len(value), len(schema), path, sizes)
            for index, (item, item_schema) in enumerate(zip(value, schema, strict=True)):
                _validate(item, item_schema, f"{path}[{index}]", sizes)
        case MapOf():
            _require_type(value, dict, path)
            for key, item in value.items():
                _validate(item, schema.value, f"{path}[{key!r:.60}]", sizes)
        case dict():
            _validate_object(value, schema, path, sizes)
        case _ if schema is float:
            _require_type(value, int | float, path)
            if not abs(value) <= sys.float_info.max:
                raise ValueError(f"{path} is not a finite number")
        case _:
            _require_type(value, schema, path)


def _validate_object(
    value: Any, schema: dict[str, Schema], path: str, sizes: dict[str, int]
) -> None:
    _require_type(value, dict, path)
    if unknown := value.keys() - schema.keys():
        raise ValueError(f"{path} has the unknown key {min(unknown)!r:.60}")
    for key, item_schema in schema.items():
        if key in value:
            _validate(value[key], item_schema, f"{path}.{key}", sizes)
        elif not isinstance(item_schema, Omittable):
            raise ValueError(f"{path}.{key} is missing")


def _validate_array(value: Any, schema: Array, path: str, sizes: dict[str, int]) -> None:
    _require_type(value, np.ndarray, path)
    if value.dtype.kind not in schema.kinds or value.ndim != len(schema.dimensions):
        raise ValueError(f"{path} is an unexpected array of {value.dtype}, shape {value.shape}")
    for size, dimension in zip(value.shape, schema.dimensions, strict=True):
        _require_size(size, dimension, path, sizes)
    is_scanned = value.dtype.kind == "f" and value.size <= MAX_SCANNED_ELEMENTS
    if is_scanned and np.isnan(value).any():
        raise ValueError(f"{path} contains NaN")


def _require_type(value: Any, expected_type: Any, path: str) -> None:
    if not isinstance(value, expected_type):
        expected = getattr(expected_type, "__name__", expected_type)
        raise ValueError(f"{path} is a {type(value).__name__}, expected {expected}")


def _require_size(size: int, dimension: str | int | None, path: str, sizes: dict[str, int]) -> None:
    expected = sizes.setdefault(dimension, size) if isinstance(dimension, str) else dimension
    if expected not in (None, size):
        raise ValueError(f"{path} has a dimension of {size}, expected {expected}")
