"""A reader for each format: a plain generator of examples that needs no database."""

from collections.abc import Callable, Iterator
from pathlib import Path

from wikisense.corpora.example import Example
from wikisense.corpora.readers.coarsewsd import read_coarsewsd
from wikisense.corpora.readers.delimited import read_csv
from wikisense.corpora.readers.raganato import read_raganato
from wikisense.corpora.readers.records import read_jsonl, read_parquet
from wikisense.corpora.readers.senseval import read_senseval
from wikisense.errors import InvalidArgumentError, NotFoundError

# Each format's reader, and the options that it takes.
_READERS: dict[str, tuple[Callable[..., Iterator[Example]], set[str]]] = {
    "coarsewsd": (read_coarsewsd, {"encoding"}),
    "senseval": (read_senseval, {"encoding", "key"}),
    "raganato": (read_raganato, {"encoding", "key"}),
    "jsonl": (read_jsonl, {"encoding"}),
    "csv": (read_csv, {"encoding"}),
    "parquet": (read_parquet, set()),
}


def read_corpus(
    format: str, path: str | Path, *, key: str | Path | None = None, encoding: str | None = None
) -> Iterator[Example]:
    """Yield the examples of a file or directory. Bad rows are raised together, after the last."""
    if format not in _READERS:
        raise InvalidArgumentError(
            f"Unknown format {format!r}. Choose from: {', '.join(_READERS)}."
        )
    reader, accepted = _READERS[format]
    given = {"key": key and Path(key), "encoding": encoding}
    options = {name: value for name, value in given.items() if value}
    if unused := options.keys() - accepted:
        raise InvalidArgumentError(f"The {format} format takes no `{min(unused)}`. Omit it.")
    if not Path(path).exists():
        raise NotFoundError(f"{path} does not exist. Check the path.")
    return reader(Path(path), **options)
