from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.runtime.serialization import deserialize, serialize


def test_arrays_come_back_from_anywhere_among_json_values():
    matrix = np.arange(6, dtype=np.float16).reshape(2, 3).T
    state = {
        "a": [matrix, {"b": np.array(["é", "x"])}],
        "c": np.float32(0.5),
        "d": np.empty((0, 2)),
    }
    back = deserialize(serialize(state))
    np.testing.assert_array_equal(back["a"][0], matrix, strict=True)
    assert back["a"][1]["b"].tolist() == ["é", "x"]
    assert (back["c"], back["d"].shape) == (0.5, (0, 2))


def test_a_string_array_that_would_be_huge_is_refused():
    strings = {"$strings": ["x" * 100_000] + [""] * 1_000}
    with pytest.raises(ValueError, match="string array exceeds"):
        deserialize(serialize({"names": strings}))


@given(st.data())
def test_corrupt_bytes_give_a_state_or_a_value_error(data):
    serialized = bytearray(serialize({"a": np.arange(3), "b": np.array(["x"])}))
    serialized[data.draw(st.integers(0, len(serialized) - 1))] = data.draw(st.integers(0, 255))
    with suppress(ValueError):
        assert isinstance(deserialize(serialized), dict)
