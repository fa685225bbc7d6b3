import json
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.text import (
    escape_csv_cell,
    escape_terminal_text,
    format_json,
    sanitize_text,
    unescape_csv_cell,
    validate_name,
)

TEXT = st.text(st.sampled_from("\0\x1b\x9b\ud800\u2028\u202e\t\n\r '=+-@é銀a"))


@given(TEXT)
def test_sanitized_text_is_storable_and_preserves_offsets(text):
    sanitized = sanitize_text(text)
    assert b"\0" not in sanitized.encode()
    assert all(new == old or old in "\0\ud800" for old, new in zip(text, sanitized, strict=True))


@given(TEXT)
def test_terminal_text_has_no_control_characters(text):
    characters = set(escape_terminal_text(text)) - set("\t\n")
    assert not {unicodedata.category(character) for character in characters} & {"Cc", "Cf", "Cs"}


@given(TEXT)
def test_a_csv_cell_is_never_a_formula_and_round_trips(text):
    cell = escape_csv_cell(text)
    assert not cell.lstrip().startswith(tuple("=+-@"))
    assert unescape_csv_cell(cell) == text


def test_ordinary_csv_cells_are_unchanged():
    cells = [-1.5, None, "a-b", "'tis"]
    assert list(map(escape_csv_cell, cells)) == cells


@given(TEXT)
def test_json_is_one_printable_line_and_round_trips(text):
    line = format_json({text: text})
    assert line.isprintable()
    assert json.loads(line) == {text: text}


def test_json_has_null_for_non_finite_numbers():
    value = {"a": [float("nan"), np.float32("inf")], "b": np.array([0.5, np.nan]), "c": np.int64(1)}
    assert format_json(value) == '{"a": [null, null], "b": [0.5, null], "c": 1}'


@pytest.mark.parametrize("name", ["", " ", "a\0", "caf\udce9", "a\nb", "a" * 201])
def test_an_invalid_name_is_rejected(name):
    with pytest.raises(InvalidArgumentError, match="`corpus`"):
        validate_name(name, "corpus")
