"""Rows from a chunk of a SQL dump."""

from collections.abc import Callable, Sequence

from wikisense.etl.dumps.identify import SQL_KINDS
from wikisense.etl.dumps.sql_dump import count_sanitized_rows, decode_value, read_rows
from wikisense.etl.dumps.xml_dump import MAX_TITLE_BYTES
from wikisense.etl.store.staging import ChunkRows, Row
from wikisense.etl.store.tables import TABLES_OF_KIND

# Dumps from before 2009 lack these.
OPTIONAL_COLUMNS = {"redirect": ("rd_fragment", "rd_interwiki")}


def parse_sql_chunk(chunk: bytes, kind: str, columns: Sequence[str]) -> ChunkRows:
    values, corruption = read_rows(chunk, columns, SQL_KINDS[kind] + OPTIONAL_COLUMNS.get(kind, ()))
    convert = CONVERTERS[kind]
    rows = []
    for row_values in values:
        try:
            if row := convert(*row_values):
                rows.append(row)
        except ValueError:
            corruption = corruption or f"the SQL has an invalid row, {b','.join(row_values)[:60]!r}"
    [table] = TABLES_OF_KIND[kind]
    counts = {"rows": len(values), "sanitized_rows": count_sanitized_rows(chunk, values)}
    return ChunkRows({table: rows}, counts, corruption)


def _convert_langlink(page_id: bytes, lang: bytes, title: bytes) -> Row:
    to_title, _, fragment = _decode_title(title).partition("#")
    return _parse_integer(page_id), decode_value(lang), to_title.strip(), fragment or None


def _convert_page(page_id: bytes, namespace: bytes, title: bytes, is_redirect: bytes) -> Row | None:
    if _parse_integer(namespace) != 0:
        return None
    if len(title) > MAX_TITLE_BYTES:
        raise ValueError(title)
    return _parse_integer(page_id), _parse_integer(is_redirect) != 0, _decode_title(title)


def _convert_page_prop(page_id: bytes, name: bytes, value: bytes) -> Row:
    return _parse_integer(page_id), decode_value(name), decode_value(value)


def _convert_redirect(
    page_id: bytes, namespace: bytes, title: bytes, fragment: bytes, interwiki: bytes
) -> Row:
    return (
        _parse_integer(page_id),
        _parse_integer(namespace, bits=31),
        _decode_title(title),
        _decode_title(fragment) or None,
        decode_value(interwiki) or None,
    )


def _decode_title(value: bytes) -> str:
    return decode_value(value).replace("_", " ")


def _parse_integer(value: bytes, bits: int = 63) -> int:
    number = int(value)
    if number.bit_length() > bits:
        raise ValueError(value)
    return number


CONVERTERS: dict[str, Callable[..., Row | None]] = {
    "langlinks": _convert_langlink,
    "page": _convert_page,
    "page_props": _convert_page_prop,
    "redirect": _convert_redirect,
}
