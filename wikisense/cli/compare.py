"""`wikisense compare`."""

import csv
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

import typer

from wikisense.cli.options import Corpus, Grain, Json, Lang
from wikisense.cli.output import print_json_lines, print_table
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.text import escape_csv_cell, escape_terminal_text
lazy from wikisense.training.compare import compare_runs

type Row = Mapping[str, Any]

_RUN_HEADINGS = [
    *("Run", "Other run", "Words", "Macro %", "Other macro %", "Difference", "95% interval"),
    *("p", "Wins", "Losses", "Ties"),
]
_WORD_HEADINGS = ["Word", "Other run", "Examples", "Accuracy %", "Other accuracy %", "Difference"]
_TEXT_COLUMN_COUNT = 2
_LATEX_ESCAPES = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    # After \\, these would be read as its options.
    "[": "{[}",
    "*": "{*}",
}


def compare(
    runs: Annotated[
        list[str],
        typer.Argument(
            metavar="RUN OTHER_RUN...", help="Run ids, or systems for their latest evaluations."
        ),
    ],
    lang: Lang = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    by_word: Annotated[bool, typer.Option("--by-word", help="A row for each word.")] = False,
    format: Annotated[
        Literal["table", "csv", "latex"], typer.Option(help="The output's format.")
    ] = "table",
    json: Json = False,
) -> None:
    """Compare evaluations by a paired t-test on the words that they share.

    \b
    Examples:
      wikisense compare linear mono --lang en
      wikisense compare 12 7 --format latex
    """
    if json and format != "table":
        raise InvalidArgumentError("--json does not go with --format. Omit one.")
    frame = compare_runs(*runs, lang=lang, corpus=corpus, grain=grain, by_word=by_word)
    frame = frame.astype(object).where(frame.notna(), None)
    rows = [{str(name): row[name] for name in row} for row in frame.to_dict("records")]
    if json:
        print_json_lines(rows)
    elif format == "csv":
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(rows[0])
        writer.writerows(map(_format_csv_cell, row.values()) for row in rows)
    else:
        headings = _WORD_HEADINGS if by_word else _RUN_HEADINGS
        cells = list(map(_format_word_row if by_word else _format_run_row, rows))
        if format == "latex":
            print(format_latex_table(headings, cells))
        else:
            print_table(headings, cells)


def format_latex_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """Return a tabular environment that needs no package."""
    alignment = "l" * _TEXT_COLUMN_COUNT + "r" * (len(headings) - _TEXT_COLUMN_COUNT)
    header, *body = (" & ".join(map(_escape_latex, row)) + r" \\" for row in [headings, *rows])
    lines = [rf"\begin{{tabular}}{{{alignment}}}", r"\hline", header, r"\hline", *body, r"\hline"]
    return "\n".join([*lines, r"\end{tabular}"])


def _escape_latex(cell: str) -> str:
    escaped = escape_terminal_text(" ".join(cell.split())).translate(str.maketrans(_LATEX_ESCAPES))
    return re.sub(r"(?<![^ ])-(?=\d)", "$-$", escaped)


def _format_csv_cell(cell: object) -> object:
    return escape_csv_cell(escape_terminal_text(cell)) if isinstance(cell, str) else cell


def _format_run_row(row: Row) -> list[str]:
    low, high, p_value = row["difference_low"], row["difference_high"], row["p_value"]
    return [
        _format_run_name(row, ""),
        _format_run_name(row, "other_"),
        str(row["word_count"]),
        *_format_scores(row["macro_accuracy"], row["other_macro_accuracy"], row["difference"]),
        "" if low is None else f"{100 * low:+.1f} to {100 * high:+.1f}",
        "" if p_value is None else "<0.001" if p_value < 0.001 else f"{p_value:.3f}",
        *(str(row[f"{outcome}_count"]) for outcome in ("win", "loss", "tie")),
    ]


def _format_word_row(row: Row) -> list[str]:
    return [
        row["word"],
        str(row["other_run_id"]),
        str(row["example_count"]),
        *_format_scores(row["accuracy"], row["other_accuracy"], row["difference"]),
    ]


def _format_run_name(row: Row, prefix: str) -> str:
    name = " ".join(filter(None, [row[f"{prefix}system"], row[f"{prefix}variant"]]))
    return f"{name} ({row[f'{prefix}run_id']})"


def _format_scores(accuracy: float, other_accuracy: float, difference: float) -> list[str]:
    return [f"{100 * accuracy:.1f}", f"{100 * other_accuracy:.1f}", f"{100 * difference:+.1f}"]
