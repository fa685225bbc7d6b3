"""Model-labelled answers of the linker. `benchmarks/labels/README.md` has the guidelines."""

import csv
from pathlib import Path
from typing import NamedTuple

DIRECTORY = Path(__file__).parents[1] / "labels"


class LabelledSpan(NamedTuple):
    """`document` is a page id or a news document's index; `paragraph` counts within it."""

    lang: str
    document: int
    paragraph: int
    start: int
    end: int
    sense: str


def read_labels(name: str) -> dict[LabelledSpan, bool]:
    with (DIRECTORY / name).open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file, dialect="excel-tab"))[1:]
    return {
        LabelledSpan(lang, *map(int, numbers), sense): is_correct == "1"  # type: ignore[arg-type]
        for lang, *numbers, sense, is_correct in rows
    }


def print_for_labelling(span: LabelledSpan, text: str) -> None:
    """Print the span's fields and its context, without the linker's confidence."""
    before, after = text[max(0, span.start - 45) : span.start], text[span.end : span.end + 35]
    context = f"{before}[{text[span.start : span.end]}]{after}"
    print(*span, " ".join(context.split()), sep="\t")
