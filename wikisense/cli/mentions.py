"""The input options and the output formats that `disambiguate` and `link` share."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, fields, replace
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from wikisense.errors import InvalidArgumentError
from wikisense.inference.mention import Mention
from wikisense.runtime.names import InputFormat
from wikisense.runtime.text import escape_terminal_text, format_json
lazy from wikisense.inference import display
lazy from wikisense.inference.annotator import Annotator
lazy from wikisense.inference.document import Document
lazy from wikisense.inference.documents import STANDARD_INPUT, Origin, read_documents
lazy from wikisense.runtime.progress import show_progress

Text = Annotated[str | None, typer.Argument(help="Default: read standard input.")]
Files = Annotated[
    list[Path] | None,
    typer.Option(help="A file, a directory, or - for standard input. May be repeated."),
]
Format = Annotated[
    InputFormat | None, typer.Option(help="The input format. Default: by suffix, else text.")
]
Field = Annotated[str, typer.Option(help="The field of a JSON record that has the text.")]
Spans = Annotated[
    str | None,
    typer.Option(
        metavar="FIELD", help="Answer exactly the spans in this field: objects with start and end."
    ),
]
Encoding = Annotated[str, typer.Option(help="The encoding of the files.")]
TopK = Annotated[int | None, typer.Option(min=0, help="Also print this many candidates.")]
Explain = Annotated[bool, typer.Option("--explain", help="Print the evidence for each answer.")]
Html = Annotated[bool, typer.Option("--html", help="Print the text as a web page, with links.")]
Model = Annotated[
    Path | None, typer.Option(help="A file from `export models`, instead of the database.")
]
DEFAULT_ENCODING = "utf-8-sig"

_FIELDS = [field.name for field in fields(Mention)]
_PAGE_START = """<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>wikisense</title>
<body style="font-family: system-ui, sans-serif; max-width: 50em; margin: auto; padding: 1em">"""

type _Results = Iterable[tuple[Origin, display.MentionList]]


def print_mentions(
    open_annotator: Callable[[], Annotator],
    text: str | None,
    files: list[Path] | None,
    *,
    format: InputFormat | None,
    field: str,
    spans: str | None,
    encoding: str,
    json: bool,
    html: bool,
) -> int:
    """Validate the options, annotate the input, print the mentions and return their count."""
    if text is not None and files:
        raise InvalidArgumentError("Give either a text or --file, not both.")
    if text is None and not files and sys.stdin.isatty():
        raise InvalidArgumentError("Give a text, a --file, or text on standard input.")
    if json and html:
        raise InvalidArgumentError("Give either --json or --html, not both.")
    annotator = open_annotator()
    sources = files or [STANDARD_INPUT] if text is None or text == "-" else [text]
    documents = read_documents(sources, format, field, encoding, spans)
    mention_count = 0

    def count_mentions(results: _Results) -> _Results:
        nonlocal mention_count
        for origin, mentions in results:
            mention_count += len(mentions)
            yield origin, mentions

    print_results = _print_json if json else _print_html if html else _print_lines
    print_results(count_mentions(annotator.stream(_report_progress(documents))))
    return mention_count


def format_mention(mention: Mention, origin: Origin, *, has_colour: bool = False) -> str:
    """Return one line of tab-separated fields."""
    confidence = f"{mention.confidence:.2f}"
    cells: list[tuple[str, dict[str, Any]]] = [
        (":".join([*_format_origin(origin), f"{mention.start}-{mention.end}"]), {"dim": True}),
        (" ".join(mention.text.split()), {"bold": True}),
        (mention.sense, {"fg": "green"}) if mention.sense else ("(no answer)", {"fg": "yellow"}),
        (confidence, {}),
    ]
    if mention.url:
        cells.append((mention.url, {"fg": "blue"}))
    if mention.candidates:
        ranking = ", ".join(f"{each.sense} {each.probability:.2f}" for each in mention.candidates)
        cells.append((f"candidates: {ranking}", {}))
    if mention.evidence is not None:
        words = ", ".join(f"{word} {odds:+}" for word, odds in mention.evidence.items())
        cells.append((f"for {mention.best_sense}: {words or 'no word nearby'}", {}))
    return "\t".join(
        typer.style(_escape_cell(cell), **style) if has_colour and style else _escape_cell(cell)
        for cell, style in cells
    )


def _escape_cell(text: str) -> str:
    return escape_terminal_text(text).replace("\t", "\\t").replace("\n", "\\n")


def _format_origin(origin: Origin) -> list[str]:
    return [str(origin[name]) for name in ("file", "line", "record") if name in origin]


def _print_lines(results: _Results) -> None:
    has_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    for origin, mentions in results:
        for mention in mentions:
            print(format_mention(mention, origin, has_colour=has_colour))


def _print_json(results: _Results) -> None:
    for origin, mentions in results:
        for mention in mentions:
            record = {name: getattr(mention, name) for name in _FIELDS}
            if mention.candidates:
                record["candidates"] = list(map(asdict, mention.candidates))
            print(format_json(record | origin))


def _print_html(results: _Results) -> None:
    print(_PAGE_START)
    for location, parts in groupby(results, key=lambda result: _format_origin(result[0])):
        if location:
            print(f"<h4>{display.escape_html(':'.join(location))}</h4>")
        print(display.TEXT_START, end="")
        for _, mentions in parts:
            print(mentions.render_content(), end="")
        print(display.TEXT_END)


def _report_progress(
    documents: Iterable[tuple[Origin, Document]],
) -> Iterator[tuple[Origin, Document]]:
    """Show no progress bar where the results themselves appear on the terminal."""
    if sys.stdout.isatty():
        yield from documents
        return
    with show_progress("Characters read", None) as advance:

        def count_characters(blocks: Iterable[str]) -> Iterator[str]:
            for block in blocks:
                advance(len(block))
                yield block

        for origin, document in documents:
            yield origin, replace(document, blocks=count_characters(document.blocks))
