"""Read documents from files, directories and standard input, a block at a time."""

import io
import json
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inference.document import MAX_BUFFERED_CHARACTERS, Document, join_blocks
from wikisense.runtime.files import translate_read_errors
from wikisense.runtime.names import InputFormat
from wikisense.runtime.progress import log

STANDARD_INPUT = Path("-")
# A directory's files are read if they have one of these suffixes, or none.
FORMATS_BY_SUFFIX: dict[str, InputFormat] = {
    **dict.fromkeys([".txt", ".text", ".rst"], "text"),
    **dict.fromkeys([".md", ".markdown"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".jsonl", ".ndjson"], "jsonl"),
    ".json": "json",
}
BLOCK_CHARACTERS = 2**16
_LETTER_BEFORE_NUL = re.compile(r"(?<![^\0])[^\0]\0")

# A document's `file`, `line` or `record`, and `id`, where they apply.
type Origin = dict[str, Any]


def read_documents(
    sources: Iterable[Path | str],
    format: InputFormat | None,
    field: str,
    encoding: str,
    spans_field: str | None = None,
) -> Iterator[tuple[Origin, Document]]:
    """Read paths, and strings as if they were files' contents. `format` defaults by suffix."""
    for source in [file for each in sources for file in _expand_directory(each)]:
        is_file = isinstance(source, Path) and source != STANDARD_INPUT
        origin = {"file": str(source)} if is_file else {}
        suffix = Path(source).suffix.lower() if is_file else ""
        default_format: InputFormat = "jsonl" if spans_field else "text"
        source_format = format or FORMATS_BY_SUFFIX.get(suffix, default_format)
        if source_format == "jsonl" or source_format == "json":
            read_records = _read_json_lines if source_format == "jsonl" else _read_json_array
            for unit, number, record in read_records(source, encoding):
                location = f"{_get_name(source)}, {unit} {number}"
                document = _parse_record(record, field, spans_field, location)
                identifier = {"id": record["id"]} if "id" in record else {}
                yield origin | {unit: number} | identifier, document
        elif spans_field:
            raise InvalidArgumentError(
                f"`spans` names a field of JSON records, but {_get_name(source)} is read as "
                f"{source_format}. Pass `format='jsonl'` if it has one record a line."
            )
        elif source_format == "lines":
            for number, line in _read_lines(source, encoding):
                yield origin | {"line": number}, Document([line])
        else:
            yield origin, Document(_read_blocks(source, encoding), source_format)


def _expand_directory(source: Path | str) -> list[Path | str]:
    if isinstance(source, str) or source == STANDARD_INPUT:
        return [source]
    if not source.is_dir():
        with translate_read_errors(source):
            source.stat()
        return [source]
    visible_files = sorted(
        file
        for file in source.rglob("*")
        if file.is_file()
        and not any(name.startswith(".") for name in file.relative_to(source).parts)
    )
    files = [file for file in visible_files if file.suffix.lower() in {"", *FORMATS_BY_SUFFIX}]
    suffixes = ", ".join(FORMATS_BY_SUFFIX)
    if not files:
        raise NotFoundError(f"{source} has no file that ends in {suffixes}. Name each other file.")
    if skipped_count := len(visible_files) - len(files):
        log.warning("%s: skipping %s files that end in none of %s", source, skipped_count, suffixes)
    return [*files]


def _get_name(source: Path | str) -> str:
    if isinstance(source, str):
        return "The text"
    return "Standard input" if source == STANDARD_INPUT else str(source)


@contextmanager
def _open_source(source: Path | str, encoding: str) -> Iterator[TextIO]:
    """Line endings are not translated, so that offsets count the file's own characters."""
    if isinstance(source, str):
        yield io.StringIO(source, newline="")
        return
    target = sys.stdin.fileno() if source == STANDARD_INPUT else source
    with (
        translate_read_errors(_get_name(source), encoding),
        open(target, encoding=encoding, newline="", closefd=target is source) as file,
    ):
        yield file


def _check_decoding(text: str, source: Path | str) -> None:
    """UTF-16 without a byte order mark can be valid UTF-8, with a NUL beside each letter."""
    if "\0" in text and len(_LETTER_BEFORE_NUL.findall(text)) > max(1, len(text) / 5):
        raise InvalidArgumentError(
            f"{_get_name(source)} has a NUL between its letters, as UTF-16 has. "
            "Pass `encoding='utf-16-le'` or `encoding='utf-16-be'`."
        )


def _read_blocks(source: Path | str, encoding: str) -> Iterator[str]:
    with _open_source(source, encoding) as file:
        for block in iter(partial(file.read, BLOCK_CHARACTERS), ""):
            _check_decoding(block, source)
            yield block


def _read_lines(source: Path | str, encoding: str) -> Iterator[tuple[int, str]]:
    with _open_source(source, encoding) as file:
        lines = iter(partial(file.readline, MAX_BUFFERED_CHARACTERS), "")
        for number, line in enumerate(lines, 1):
            _check_decoding(line, source)
            if len(line) == MAX_BUFFERED_CHARACTERS:
                raise InvalidArgumentError(
                    f"{_get_name(source)}, line {number}: a line must have fewer than "
                    f"{MAX_BUFFERED_CHARACTERS:,} characters. Put a longer text in a text file."
                )
            yield number, line


def _read_json_lines(source: Path | str, encoding: str) -> Iterator[tuple[str, int, Any]]:
    for number, line in _read_lines(source, encoding):
        # Concatenated files can have a byte order mark on any line.
        if line := line.removeprefix("\ufeff").strip():
            location = f"{_get_name(source)}, line {number}"
            if line.startswith("["):
                raise InvalidArgumentError(
                    f"{location} is not a JSON object. For an array of records, pass "
                    "`format='json'`; for plain text, `format='text'`."
                )
            hint = "For records that span lines, pass `format='json'`; for text, `format='text'`."
            yield "line", number, _parse_json(line, location, hint)


def _read_json_array(source: Path | str, encoding: str) -> Iterator[tuple[str, int, Any]]:
    text = join_blocks(_read_blocks(source, encoding))
    value = _parse_json(text, _get_name(source), "For one record a line, pass `format='jsonl'`.")
    for number, record in enumerate(value if isinstance(value, list) else [value], 1):
        yield "record", number, record


def _parse_json(text: str, location: str, hint: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InvalidArgumentError(f"{location} is not JSON: {error}. {hint}") from None


def _parse_record(record: Any, field: str, spans_field: str | None, location: str) -> Document:
    if not isinstance(record, dict):
        raise InvalidArgumentError(f'{location} is not a JSON object such as {{"{field}": "..."}}.')
    if not isinstance(record.get(field, 0), str | None):
        raise InvalidArgumentError(
            f"{location} has no text in the field {field!r}. "
            f"Choose one with `field`: {', '.join(record)[:200]}"
        )
    if spans_field is None:
        return Document([record[field] or ""])
    if spans_field not in record:
        raise InvalidArgumentError(
            f"{location} has no field {spans_field!r}. "
            f"Choose one with `spans`: {', '.join(record)[:200]}"
        )
    spans = [] if record[spans_field] is None else record[spans_field]
    try:
        return Document.from_text(record[field] or "", spans=spans)
    except InvalidArgumentError as error:
        raise InvalidArgumentError(f"{location}: {error}") from None
