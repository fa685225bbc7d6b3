"""Fitted state as JSON and arrays in the safetensors format, never as a pickle."""

import hashlib
import json
from collections.abc import Buffer, Mapping
from typing import Any

import numpy as np
lazy import safetensors.numpy

type State = Mapping[str, Any]

# Parsed JSON takes up to 25 times its size in memory. Large tables belong in arrays.
MAX_JSON_BYTES = 2**28
# NumPy pads every string of an array to the longest, so a short list can describe a huge array.
MAX_STRING_ARRAY_CHARACTERS = 2**26

_JSON_TENSOR = "json"
_ARRAY = "$array"
_STRINGS = "$strings"
_HEADER_LENGTH_BYTES = 8
_DTYPES = {"BOOL": "?"} | {
    f"{kind.upper()}{8 * size}": f"<{kind}{size}" for kind in "iuf" for size in (1, 2, 4, 8)
}


def serialize(state: State) -> bytes:
    """Encode JSON values, with NumPy arrays anywhere among them."""
    arrays: dict[str, Any] = {}

    def encode_array(value: object) -> Any:
        if isinstance(value, np.generic):
            return value.item()
        if not isinstance(value, np.ndarray) or value.dtype.kind not in "biufU":
            raise TypeError(f"{value!r:.60} is neither JSON nor an array of numbers or strings")
        if value.dtype.kind == "U":
            return {_STRINGS: value.tolist()}
        arrays[str(len(arrays))] = np.asarray(value, order="C")
        return {_ARRAY: str(len(arrays) - 1)}

    document = json.dumps(state, default=encode_array).encode()
    return safetensors.numpy.save(arrays | {_JSON_TENSOR: np.frombuffer(document, np.uint8)})


def deserialize(serialized: Buffer) -> State:
    """Decode the result of `serialize`. Numeric arrays are read-only views of `serialized`.

    Raises ValueError if it is malformed or over a limit.
    """

    def decode_array(node: dict[str, Any]) -> Any:
        if _STRINGS in node:
            return _build_string_array(node[_STRINGS])
        return arrays[node[_ARRAY]] if _ARRAY in node else node

    try:
        arrays = _view_tensors(memoryview(serialized).toreadonly())
        state = parse_json(arrays[_JSON_TENSOR].data, object_hook=decode_array)
    except (AttributeError, KeyError, OverflowError, TypeError) as error:
        raise ValueError(f"malformed safetensors data: {error!r}") from None
    if not isinstance(state, dict):
        raise ValueError("the state is not a JSON object")
    return state


def parse_json(document: Buffer, *, max_bytes: int = MAX_JSON_BYTES, **options: Any) -> Any:
    """Parse JSON. Raises ValueError if it is malformed or longer than `max_bytes`."""
    if (size := memoryview(document).nbytes) > max_bytes:
        raise ValueError(f"{size:,} bytes of JSON exceed the limit of {max_bytes:,}")
    try:
        return json.loads(bytes(document), **options)
    except RecursionError:
        raise ValueError("JSON is nested too deeply") from None


def _view_tensors(buffer: memoryview) -> dict[str, Any]:
    """Parse the safetensors layout here, as the library's NumPy loader copies every tensor."""
    header_end = _HEADER_LENGTH_BYTES + int.from_bytes(buffer[:_HEADER_LENGTH_BYTES], "little")
    header = parse_json(buffer[_HEADER_LENGTH_BYTES:header_end])
    data, tensors, offset = buffer[header_end:], {}, 0
    for name, entry in sorted(header.items(), key=lambda item: item[1]["data_offsets"]):
        start, end = entry["data_offsets"]
        if not offset == start <= end <= len(data):
            raise ValueError(f"tensor {name} is truncated or overlaps another")
        array = np.frombuffer(data[start:end], _DTYPES[entry["dtype"]]).reshape(entry["shape"])
        tensors[name], offset = array if array.flags.aligned else array.copy(), end
    return tensors


def _build_string_array(strings: Any) -> Any:
    elements = np.array(strings, object)
    if elements.size * max(map(str.__len__, elements.flat), default=0) > (
        MAX_STRING_ARRAY_CHARACTERS
    ):
        raise ValueError(f"a string array exceeds {MAX_STRING_ARRAY_CHARACTERS:,} characters")
    return np.array(strings, np.str_)


def is_json(value: object) -> bool:
    try:
        json.dumps(value, allow_nan=False)
    except TypeError, ValueError:
        return False
    return True


def compute_fingerprint(*parts: object) -> str:
    """Return a short hash of JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
