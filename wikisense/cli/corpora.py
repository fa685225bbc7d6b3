"""`wikisense import`, `wikisense export corpus` and `wikisense corpora`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli.options import Corpus, Grain, Json, Lang, Overwrite, Words
from wikisense.cli.output import format_count, print_json_lines, print_table
from wikisense.runtime.names import WIKIPEDIA
lazy from wikisense.corpora.export import export_corpus
lazy from wikisense.corpora.store import drop_corpus, import_corpus, list_corpora

export_app = typer.Typer(help="Write what wikisense has made to a file.", no_args_is_help=True)
corpora_app = typer.Typer(help="List or drop imported corpora.", no_args_is_help=True)


def import_command(
    format: Annotated[
        str, typer.Argument(help="coarsewsd, senseval, raganato, jsonl, csv or parquet.")
    ],
    path: Annotated[Path, typer.Argument(help="A file, or a benchmark's directory.")],
    corpus: Annotated[str, typer.Option(help="The name to store it under.")],
    lang: Annotated[str, typer.Option(help="The language of its text, such as en.")],
    key: Annotated[
        Path | None, typer.Option(help="The file of gold senses, for senseval and raganato.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="Default: what an XML file declares, else utf-8.")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a corpus of that name.")
    ] = False,
) -> None:
    """Import a sense-tagged corpus, to train and evaluate on with --corpus.

    A csv, jsonl or parquet file needs the columns text and sense, and word or start and end.

    Example: wikisense import csv tickets.csv --corpus tickets --lang en
    """
    stored = import_corpus(
        format, path, corpus=corpus, lang=lang, replace=replace, key=key, encoding=encoding
    )
    examples, words = (
        format_count(stored.example_count, "example"),
        format_count(stored.word_count, "word"),
    )
    has_split = stored.train_count or stored.test_count
    split = f" ({stored.train_count:,} train, {stored.test_count:,} test)" if has_split else ""
    print(f"Imported {corpus}: {examples}{split}, {words}.")


@export_app.command("corpus")
def export_command(
    path: Annotated[Path, typer.Argument(help="A new .jsonl, .parquet or .xml file.")],
    format: Annotated[
        str | None, typer.Option(help="jsonl, parquet or senseval. Default: from the suffix.")
    ] = None,
    lang: Lang = None,
    corpus: Corpus = WIKIPEDIA,
    words: Words = None,
    grain: Grain = "fine",
    replace: Overwrite = False,
) -> None:
    """Write the sense-tagged examples, each with its source article and licence.

    Example: wikisense export corpus en.parquet --lang en
    """
    count = export_corpus(
        path, format=format, lang=lang, corpus=corpus, words=words, grain=grain, replace=replace
    )
    print(f"Wrote {format_count(count, 'example')} to {path}.")


@corpora_app.command("list")
def list_command(json: Json = False) -> None:
    """Show the imported corpora.

    Example: wikisense corpora list --json
    """
    corpora = list_corpora()
    if json:
        print_json_lines(map(asdict, corpora))
    else:
        print_table(
            ["corpus", "lang", "format", "words", "examples", "train", "test"],
            (
                [
                    c.corpus,
                    c.lang,
                    c.format,
                    c.word_count,
                    c.example_count,
                    c.train_count,
                    c.test_count,
                ]
                for c in corpora
            ),
        )


@corpora_app.command("drop")
def drop_command(name: Annotated[str, typer.Argument(help="An imported corpus.")]) -> None:
    """Remove an imported corpus. Runs and models made from it stay.

    Example: wikisense corpora drop tickets
    """
    drop_corpus(name)
    print(f"Dropped {name}.")
