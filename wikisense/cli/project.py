"""`wikisense project`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli.options import Json, Overwrite
from wikisense.cli.output import format_count, print_json_lines
from wikisense.training.projection.methods import DEFAULT_MIN_COUNT, Inventory, Method
lazy from wikisense.runtime.progress import log
lazy from wikisense.training.projection.project import project as project_senses


def project(
    path: Annotated[Path, typer.Argument(help="The corpus to write, such as news.jsonl.")],
    text: Annotated[
        list[str],
        typer.Option(
            metavar="LANG=FILE", help="One sentence per line. Give one for each language."
        ),
    ],
    method: Annotated[Method, typer.Option(help="ide needs no inventory.")] = "ide",
    lang: Annotated[
        str | None, typer.Option(help="The language to tag. Default: the first.")
    ] = None,
    inventory: Annotated[
        Inventory, typer.Option(help="For diab-resnik: the senses of the first language.")
    ] = "wikipedia",
    comparable: Annotated[
        bool, typer.Option("--comparable", help="For khapra: the files share only their subject.")
    ] = False,
    min_count: Annotated[
        int, typer.Option(min=1, help="For ide: the minimum number of uses per sense.")
    ] = DEFAULT_MIN_COUNT,
    encoding: Annotated[str, typer.Option(help="The encoding of the files.")] = "utf-8",
    replace: Overwrite = False,
    json: Json = False,
) -> None:
    """Make a sense-tagged corpus from line-aligned translations.

    \b
    Example:
      wikisense project news.jsonl --text en=news.en --text fr=news.fr --text es=news.es
      wikisense import jsonl news.jsonl --corpus news --lang en
      wikisense train --corpus news
    """
    result = project_senses(
        path,
        _parse_text_options(text),
        method=method,
        lang=lang,
        inventory=inventory,
        comparable=comparable,
        min_count=min_count,
        encoding=encoding,
        replace=replace,
    )
    if json:
        print_json_lines([asdict(result)])
        return
    name = typer.format_filename(path)
    print(
        f"Tagged {result.example_count:,} of {result.noun_count:,} nouns in {name}: "
        f"{format_count(result.word_count, 'word')}, "
        f"{result.ambiguous_word_count:,} of them in several senses."
    )
    command = ["wikisense", "import", "jsonl", name, "--corpus", method, "--lang", result.lang]
    log.info("To train on it, first run:\n  %s", shlex.join(command))


def _parse_text_options(texts: list[str]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for text in texts:
        lang, _, file = text.partition("=")
        if not (lang and file):
            raise typer.BadParameter(f"write {text!r} as LANG=FILE.", param_hint="--text")
        if lang.lower() in files:
            raise typer.BadParameter(f"{lang} is given twice. Join its files.", param_hint="--text")
        files[lang.lower()] = Path(file).expanduser()
    return files
