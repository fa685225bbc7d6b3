"""Names that users give: of corpora, words and systems."""

from collections.abc import Iterable
from typing import Literal, get_args

from wikisense.errors import InvalidArgumentError

WIKIPEDIA = "wikipedia"
DEFAULT_SYSTEM = "linear"
DEFAULT_THRESHOLD = 0.6
DEFAULT_LINK_THRESHOLD = 0.45
BUILD_SYSTEMS = f"linker,mfs,mono,{DEFAULT_SYSTEM}"

Grain = Literal["fine", "coarse"]
InputFormat = Literal["text", "lines", "jsonl", "json", "html", "markdown"]
Names = str | Iterable[str]


def parse_names(names: Names) -> list[str]:
    """Return the distinct names in order. A string is split at commas."""
    given = names.split(",") if isinstance(names, str) else names
    distinct = list(dict.fromkeys(name.strip() for name in given if name.strip()))
    if not distinct:
        raise InvalidArgumentError(f"{names!r} names nothing. Give a name, or omit the option.")
    return distinct


def check_grain(grain: str) -> None:
    if grain not in get_args(Grain):
        raise InvalidArgumentError(f"{grain!r} is not a grain. Choose fine or coarse.")
