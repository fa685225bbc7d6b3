"""Write examples as JSON Lines, Parquet or Senseval XML, a batch at most in memory."""

from collections.abc import Callable, Iterable
from itertools import batched, groupby
from operator import itemgetter
from typing import BinaryIO, TypedDict
from xml.sax.saxutils import escape, quoteattr

lazy import pyarrow as pa
lazy import pyarrow.parquet as pq

from wikisense.corpora.example import compute_content_key
from wikisense.corpora.xml_escapes import GENERATOR, escape_controls
from wikisense.runtime.text import format_json

ROWS_PER_GROUP = 10_000


class Record(TypedDict):
    """An exported example. `document` is the source article's title."""

    id: str
    lang: str
    word: str
    sense: str
    gold_senses: list[str]
    text: str
    char_start: int
    char_end: int
    page_id: int
    document: str | None
    url: str | None
    license: str | None
    split: str | None
    fold: int | None


def _add_content_key(record: Record) -> dict[str, object]:
    key = compute_content_key(record["text"], record["char_start"], record["char_end"])
    return {**record, "content_key": key}


def write_jsonl(records: Iterable[Record], file: BinaryIO) -> None:
    for record in records:
        file.write(f"{format_json(_add_content_key(record))}\n".encode())


def write_parquet(records: Iterable[Record], file: BinaryIO) -> None:
    types = dict.fromkeys([*Record.__annotations__, "content_key"], pa.string())
    types |= dict.fromkeys(["char_start", "char_end", "page_id", "fold"], pa.int64())
    schema = pa.schema(types | {"gold_senses": pa.list_(pa.string())})
    with pq.ParquetWriter(file, schema, compression="zstd") as writer:
        for batch in batched(map(_add_content_key, records), ROWS_PER_GROUP, strict=False):
            writer.write_table(pa.Table.from_pylist(list(batch), schema))


def write_senseval(records: Iterable[Record], file: BinaryIO) -> None:
    """Write one lexical sample, with its answers inline. The records come sorted by word."""
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n')
    for lang, of_language in groupby(records, itemgetter("lang")):
        file.write(f"<corpus{_format_attributes(lang=lang, generator=GENERATOR)}>\n".encode())
        for word, of_word in groupby(of_language, itemgetter("word")):
            file.write(f"<lexelt{_format_attributes(item=word)}>\n".encode())
            file.writelines(_format_instance(record).encode() for record in of_word)
            file.write(b"</lexelt>\n")
        file.write(b"</corpus>\n")


def _format_instance(record: Record) -> str:
    attributes = _format_attributes(
        id=record["id"],
        docsrc=record["document"],
        page_id=record["page_id"],
        url=record["url"],
        license=record["license"],
        split=record["split"],
        fold=record["fold"],
    )
    answers = "".join(
        f"<answer{_format_attributes(instance=record['id'], senseid=sense)}/>\n"
        for sense in record["gold_senses"]
    )
    text, start, end = record["text"], record["char_start"], record["char_end"]
    before, head, after = map(_escape_content, (text[:start], text[start:end], text[end:]))
    context = f"<context>{before}<head>{head}</head>{after}</context>"
    return f"<instance{attributes}>\n{answers}{context}\n</instance>\n"


def _format_attributes(**values: object) -> str:
    return "".join(
        f" {name}={quoteattr(escape_controls(str(value)))}"
        for name, value in values.items()
        if value is not None
    )


def _escape_content(text: str) -> str:
    # An XML parser turns a raw carriage return into a line feed.
    return escape(escape_controls(text), {"\r": "&#13;"})


WRITERS: dict[str, Callable[[Iterable[Record], BinaryIO], None]] = {
    "jsonl": write_jsonl,
    "parquet": write_parquet,
    "senseval": write_senseval,
}
