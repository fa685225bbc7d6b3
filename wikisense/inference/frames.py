"""Mentions as pandas DataFrames."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from operator import attrgetter

import numpy as np
import pandas as pd

from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inference.document import TextFormat
from wikisense.inference.mention import Mention

COLUMNS = [field.name for field in fields(Mention)]
# For a column of the mention whose name the user's frame also has.
COLLISION_PREFIX = "mention_"


def annotate_frame(
    pipe: Callable[..., Iterable[Sequence[Mention]]],
    frame: pd.DataFrame,
    column: str,
    *,
    join: bool,
    spans: str | None,
    format: TextFormat,
) -> pd.DataFrame:
    """Implement `Annotator.frame`."""
    texts = _read_column(frame, column, missing="")
    span_lists = None if spans is None else _read_column(frame, spans, missing=())
    if not join and not frame.index.is_unique:
        label = frame.index[frame.index.duplicated()].tolist()[0]
        raise InvalidArgumentError(
            f"The index of `frame` repeats {label!r}, so it cannot identify a mention's row. "
            "Pass `join=True` to get each mention with its row, or call reset_index() first."
        )
    mention_lists = list(pipe(texts, spans=span_lists, format=format))
    positions = np.repeat(np.arange(len(frame)), list(map(len, mention_lists)) or 0)
    get_values = attrgetter(*COLUMNS)
    rows = [get_values(mention) for mentions in mention_lists for mention in mentions]
    if not join:
        return pd.DataFrame(rows, columns=COLUMNS, index=frame.index[positions])

    names = [_make_unique_name(name, frame) for name in COLUMNS]
    table = pd.DataFrame(rows, columns=names, index=positions)
    # Offsets stay integers although rows without a mention have none.
    table = table.astype(dict.fromkeys(names[:2], "Int64"))
    joined = frame.reset_index(drop=True).join(table).sort_index(kind="stable")
    return joined.set_axis(frame.index[joined.index])


def _read_column(frame: pd.DataFrame, column: str, *, missing: object) -> list[object]:
    if column not in frame.columns:
        raise NotFoundError(f"There is no column {column!r}. Choose from: {list(frame.columns)}")
    values = frame[column]
    if not isinstance(values, pd.Series):
        raise InvalidArgumentError(f"`frame` has more than one column named {column!r}.")
    pairs = zip(values, values.isna(), strict=True)
    return [missing if is_missing else value for value, is_missing in pairs]


def _make_unique_name(name: str, frame: pd.DataFrame) -> str:
    while name in frame.columns:
        name = COLLISION_PREFIX + name
    return name
