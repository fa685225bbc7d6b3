import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import dumps
from wikisense.etl.dumps import sql_dump
from wikisense.etl.dumps.compression import CorruptDumpError
from wikisense.etl.rows.from_sql import parse_sql_chunk

PIECES = st.sampled_from(["),(", "'", "''", "\\", "\n", ");", "NULL", "\0", "\x1a", "--", '"'])
STRINGS = st.lists(PIECES | st.text(max_size=5), max_size=5).map("".join)
ROWS = [(number, "de", f"It's ({number}),(") for number in range(12)]
HEAD_BYTES = 300


def read(content, kind, chunk_bytes=50):
    """Return the rows and the first corruption within a chunk."""
    header = sql_dump.read_header(content[:HEAD_BYTES])
    if header is None:
        raise CorruptDumpError("no table")
    rest = [content[start : start + 37] for start in range(HEAD_BYTES, len(content), 37)]
    chunks = sql_dump.split_chunks(iter([content[:HEAD_BYTES], *rest]), chunk_bytes)
    results = [parse_sql_chunk(chunk, kind, header.columns) for chunk in chunks]
    rows = [row for result in results for table in result.tables.values() for row in table]
    return rows, next((result.corruption for result in results if result.corruption), None)


@given(st.lists(st.tuples(st.integers(0, 2**32), STRINGS, STRINGS), max_size=8), st.booleans())
def test_strings_round_trip_in_both_layouts(rows, row_per_line):
    written = [(*row, None) for row in rows]
    content = dumps.build_sql_dump(
        "page_props", written, row_per_line=row_per_line, rows_per_insert=3
    )
    expected = [(n, name.replace("\0", ""), value.replace("\0", "")) for n, name, value in rows]
    assert read(content, "page_props") == (expected, None)


def test_invalid_utf8_is_replaced():
    content = dumps.build_sql_dump("page_props", [(1, "sortkey", b"caf\xc3", -1.5e-7)])
    assert read(content, "page_props") == ([(1, "sortkey", "caf\ufffd")], None)


def test_rows_with_invalid_utf8_or_nul_are_counted():
    values = [b"caf\xc3", "a\0b", "café", "backslash \\0"]
    content = dumps.build_sql_dump("page_props", [(1, "name", value, None) for value in values])
    [chunk] = sql_dump.split_chunks(iter([content]), 10_000)
    rows = parse_sql_chunk(chunk, "page_props", dumps.COLUMNS["page_props"])
    assert rows.counts == {"rows": 4, "sanitized_rows": 2}


def test_columns_are_matched_by_name_and_optional_ones_may_be_absent():
    columns = ("rd_title", "rd_extra", "rd_namespace", "rd_from")
    content = dumps.build_sql_dump("redirect", [("Public_house", 0.5, 0, 7)], columns=columns)
    assert read(content, "redirect") == ([(7, 0, "Public house", None, None)], None)


def test_a_language_link_keeps_its_fragment_apart_and_may_be_empty():
    content = dumps.build_sql_dump("langlinks", [(1, "de", "Bar#Musik"), (2, "fr", "")])
    assert read(content, "langlinks")[0] == [(1, "de", "Bar", "Musik"), (2, "fr", "", None)]


@pytest.mark.parametrize("row_per_line", [False, True])
def test_truncation_before_the_last_row_raises(row_per_line):
    content = dumps.build_sql_dump("langlinks", ROWS, row_per_line=row_per_line, rows_per_insert=5)
    for end in range(content.index(b"ENABLE KEYS")):
        with pytest.raises(CorruptDumpError):
            read(content[:end], "langlinks")


@pytest.mark.parametrize(
    "bad", [b"(5,'de')", b"(NULL,'de','x')", b"(%d,'de','x')" % 2**63, b"\0\0"]
)
def test_a_bad_row_is_reported_and_the_other_lines_are_read(bad):
    content = dumps.build_sql_dump("langlinks", ROWS, row_per_line=True)
    rows, corruption = read(content.replace(rb"(5,'de','It\'s (5),(')", bad), "langlinks")
    assert [row[0] for row in rows] == [number for number in range(12) if number != 5]
    assert corruption.startswith("the SQL")


@settings(max_examples=300)
@given(st.integers(0, 400), st.integers(0, 5), st.binary(max_size=6) | STRINGS.map(str.encode))
def test_corrupt_bytes_affect_at_most_two_rows(offset, length, insert):
    content = dumps.build_sql_dump("langlinks", ROWS, row_per_line=True)
    start = content.index(b"INSERT") + offset
    with contextlib.suppress(CorruptDumpError):
        rows, _ = read(content[:start] + insert + content[start + length :], "langlinks")
        assert len({row[:3] for row in rows} & set(ROWS)) >= len(ROWS) - 2


@pytest.mark.parametrize("piece", [b"(", b"(1,'", b"\\'", b"(1,'a',", b"INSERT INTO `", b" "])
def test_a_megabyte_of_unclosed_markup_gives_no_rows_and_ends(piece):
    columns = dumps.COLUMNS["langlinks"]
    assert sql_dump.read_rows(piece * (1_000_000 // len(piece)), columns, columns)[0] == []
