"""JSON Lines and Parquet: a record an example."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from wikisense.corpora.example import ErrorCollector, Example, RowValidationError
from wikisense.corpora.readers.columns import match_columns, parse_example
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.files import read_lines, translate_read_errors


def read_jsonl(path: Path, *, encoding: str = "utf-8") -> Iterator[Example]:
    """Yield the examples of a file with a JSON object a line."""
    lines = ((n, line) for n, line in enumerate(read_lines(path, encoding), 1) if line.strip())
    with ErrorCollector() as errors:
        for number, (line_number, line) in enumerate(lines, 1):
            location = f"{path}, line {line_number}"
            if number == 1 and (line.lstrip().startswith("[") or line.strip() == "{"):
                raise InvalidArgumentError(
                    f"{path} is JSON, not JSON Lines. Write one object a line, "
                    "as `jq -c '.[]'` does for an array."
                )
            with errors.catch(location):
                record = _parse_object(line)
                yield _parse_record(record, match_columns(tuple(record)), number, location)


def _parse_object(line: str) -> dict[str, object]:
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise RowValidationError(f"not JSON: {error.msg}, column {error.pos + 1}.") from None
    except ValueError, RecursionError:  # A number too long or a value too deep to read.
        record = None
    if not isinstance(record, dict):
        raise RowValidationError(
            'expected an object such as {"text": ..., "word": ..., "sense": ...}.'
        )
    return record


def read_parquet(path: Path) -> Iterator[Example]:
    """Yield the examples of a Parquet file."""
    try:
        with (
            translate_read_errors(path),
            pq.ParquetFile(path, pre_buffer=False) as file,
            ErrorCollector() as errors,
            errors.catch(str(path)),
        ):
            columns = match_columns(tuple(file.schema_arrow.names))
            batches = file.iter_batches(batch_size=1000, columns=list(columns.values()))
            records = (record for batch in batches for record in batch.to_pylist())
            for number, record in enumerate(records, 1):
                location = f"{path}, row {number}"
                with errors.catch(location):
                    yield _parse_record(record, columns, number, location)
    except pa.ArrowException as error:
        raise InvalidArgumentError(f"Cannot read {path} as Parquet: {error}") from None


def _parse_record(
    record: Mapping[str, object], columns: Mapping[str, str], number: int, location: str
) -> Example:
    return parse_example(
        {column: record[name] for column, name in columns.items()}, number, location
    )
