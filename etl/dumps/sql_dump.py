"""SQL dumps of a table, in either layout: split into chunks of whole lines, which workers parse."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from wikisense.etl.dumps.compression import CorruptDumpError

# Wikimedia's longest lines have about 1 MB.
MAX_LINE_BYTES = 64 << 20

CREATE_TABLE = re.compile(rb"^CREATE TABLE (?:IF NOT EXISTS )?`(\w+)` \($", re.MULTILINE)
DEFINITION_END = re.compile(rb"^\)[^;\n]*+;", re.MULTILINE)
DATABASE = re.compile(rb"^-- Host: \S++ ++Database: (\w+)", re.MULTILINE)
DUMP_PROGRAM = re.compile(rb"^-- (?:MySQL|MariaDB) dump", re.MULTILINE)

# Line breaks in strings are escaped, so no value spans two lines.
VALUE = rb"(?:'(?>[^'\\\n]++|\\.|'')*+'|[-+.\w]++)"
NOT_A_ROW = (
    rb"INSERT INTO `\w+` (?:\([`\w, ]*+\) )?VALUES"
    rb"|(?:--|/\*|(?i:LOCK|UNLOCK|SET|COMMIT)\b)[^\n]*+"
)
ESCAPE = re.compile(rb"\\(.)|''", re.DOTALL)
ESCAPED = {
    b"0": b"\0",
    b"b": b"\b",
    b"n": b"\n",
    b"r": b"\r",
    b"t": b"\t",
    b"Z": b"\x1a",
    None: b"'",
}


@dataclass(frozen=True)
class Header:
    """A SQL dump's database name, table name and columns."""

    dbname: str | None
    table: str
    columns: tuple[str, ...]


def read_header(head: bytes) -> Header | None:
    """Read the table's definition from the first bytes of a file, if it has one."""
    create = CREATE_TABLE.search(head.replace(b"\r\n", b"\n"))
    if create is None:
        return None
    end = DEFINITION_END.search(create.string, create.end())
    if end is None:
        raise CorruptDumpError("the SQL ends inside its CREATE TABLE")
    columns = re.findall(rb"^ *+`(\w+)`", create.string[create.end() : end.start()], re.MULTILINE)
    database = DATABASE.search(head)
    return Header(
        dbname=database[1].decode() if database else None,
        table=create[1].decode(),
        columns=tuple(column.decode() for column in columns),
    )


def split_chunks(blocks: Iterator[bytes], chunk_bytes: int) -> Iterator[bytes]:
    """Yield runs of whole lines after the table's definition. Corruption is raised last."""
    head = next(blocks, b"")
    definition_end = DEFINITION_END.search(head)
    if definition_end is None:
        raise CorruptDumpError("the SQL ends inside its CREATE TABLE")
    buffer = bytearray(head[definition_end.end() :])
    tail = head
    try:
        for block in blocks:
            buffer += block
            tail = tail[-2048:] + block
            if len(buffer) >= chunk_bytes and b"\n" in block:
                end = buffer.rfind(b"\n") + 1
                yield bytes(buffer[:end])
                del buffer[:end]
            elif len(buffer) > MAX_LINE_BYTES:
                raise CorruptDumpError(f"the SQL has a line of over {MAX_LINE_BYTES >> 20} MB")
        _check_ending(head, tail)
    except CorruptDumpError:
        # Omit the truncated row, which would be reported as a second error.
        yield bytes(buffer[: max(buffer.rfind(b"),") + 2, buffer.rfind(b"\n"))])
        raise
    yield bytes(buffer)


def read_rows(
    chunk: bytes, columns: Sequence[str], requested: Sequence[str]
) -> tuple[list[Sequence[bytes]], str | None]:
    """Return the undecoded `requested` values of each row, and the first syntax error, if any.

    A column that the table lacks reads as NULL. A syntax error discards the rest of its line.
    """
    rows: list[Sequence[bytes]] = []
    corruption = None
    captured = [column for column in columns if column in requested]
    pattern = _compile_row_pattern(tuple(columns), tuple(captured))
    for *values, unmatched in pattern.findall(chunk):
        if values[0]:
            rows.append(values)
        elif unmatched and not corruption:
            corruption = f"the SQL is malformed at {unmatched[:60].decode(errors='replace')!r}"
    if captured != list(requested):
        indexes = [captured.index(name) if name in captured else None for name in requested]
        rows = [[b"NULL" if index is None else row[index] for index in indexes] for row in rows]
    return rows, corruption


def decode_value(value: bytes) -> str:
    """Decode a value. NULL is empty, invalid UTF-8 becomes U+FFFD, and NUL is removed."""
    if not value.startswith(b"'"):
        return "" if value == b"NULL" else value.decode()
    value = value[1:-1]
    if b"\\" in value or b"''" in value:
        value = _unescape(value)
    return value.decode(errors="replace").replace("\0", "")


def count_sanitized_rows(chunk: bytes, rows: Sequence[Sequence[bytes]]) -> int:
    """Count the rows of `chunk` with bytes that PostgreSQL's text cannot store."""
    if not _has_unstorable_bytes(chunk):
        return 0
    return sum(_has_unstorable_bytes(b",".join(row)) for row in rows)


def _has_unstorable_bytes(content: bytes) -> bool:
    try:
        content.decode()
    except UnicodeDecodeError:
        return True
    return b"\0" in (_unescape(content) if b"\\0" in content else content)


def _unescape(value: bytes) -> bytes:
    return ESCAPE.sub(lambda escape: ESCAPED.get(escape[1], escape[1]), value)


@cache
def _compile_row_pattern(columns: tuple[str, ...], captured: tuple[str, ...]) -> re.Pattern[bytes]:
    """Match a row, another statement, or else the rest of the line: no byte is skipped."""
    values = rb", ?".join(b"(%b)" % VALUE if name in captured else VALUE for name in columns)
    return re.compile(rb"\(%b\)[,;]\s*+|\s++|%b|([^\n]++)" % (values, NOT_A_ROW))


def _check_ending(head: bytes, tail: bytes) -> None:
    last_line = tail.rstrip().rpartition(b"\n")[2]
    if not (last_line.endswith((b";", b"*/")) or last_line.startswith(b"--")):
        raise CorruptDumpError("the SQL ends inside a statement")
    # The dump program writes both after the rows, so truncation between INSERTs is detected.
    if DUMP_PROGRAM.search(head) and b"ENABLE KEYS" not in tail and b"Dump completed" not in tail:
        raise CorruptDumpError("the SQL ends before the table does")
