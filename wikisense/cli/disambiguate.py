"""`wikisense disambiguate` and `wikisense export models`."""

from functools import cache
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli import mentions
from wikisense.cli.options import Corpus, Grain, Json, Lang, Overwrite
from wikisense.cli.output import format_count
from wikisense.errors import NotFoundError
from wikisense.runtime.names import DEFAULT_THRESHOLD, WIKIPEDIA
from wikisense.runtime.text import escape_terminal_text
lazy from wikisense.inference.disambiguator import Disambiguator
lazy from wikisense.runtime.progress import log
lazy from wikisense.training import model_export

System = Annotated[str | None, typer.Option(help="Default: linear, or the only one trained.")]
Variant = Annotated[
    str | None,
    typer.Option(help="Settings of a `train --set` trial, as `wikisense models` lists them."),
]


def disambiguate(
    text: mentions.Text = None,
    lang: Lang = None,
    file: mentions.Files = None,
    format: mentions.Format = None,
    field: mentions.Field = "text",
    spans: mentions.Spans = None,
    encoding: mentions.Encoding = mentions.DEFAULT_ENCODING,
    word: Annotated[
        str | None, typer.Option(help="Only this word, with its best sense at any confidence.")
    ] = None,
    threshold: Annotated[
        float | None,
        typer.Option(help=f"Abstain below this confidence. Default: {DEFAULT_THRESHOLD}."),
    ] = None,
    top_k: mentions.TopK = None,
    explain: mentions.Explain = False,
    system: System = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    variant: Variant = None,
    model: mentions.Model = None,
    json: Json = False,
    html: mentions.Html = False,
) -> None:
    """Find the inventory's ambiguous words in a text, and print the sense of each.

    \b
    Examples:
      wikisense disambiguate "He ordered a beer at the bar." --lang en
      wikisense disambiguate --file news/ --lang en --json
    """

    @cache
    def open_disambiguator() -> Disambiguator:
        return Disambiguator(
            lang,
            system=system,
            corpus=corpus,
            grain=grain,
            variant=variant,
            model=model,
            threshold=threshold,
            word=word,
            top_k=top_k,
            explain=explain,
        )

    mention_count = mentions.print_mentions(
        open_disambiguator,
        text,
        file,
        format=format,
        field=field,
        spans=spans,
        encoding=encoding,
        json=json,
        html=html,
    )
    if mention_count or spans:
        return
    disambiguator = open_disambiguator()
    if word:
        raise NotFoundError(f"The text has no form of {disambiguator.word!r} that the model knows.")
    log.info("The text has none of the model's %s words.", f"{len(disambiguator.words):,}")


def export_models(
    path: Annotated[Path, typer.Argument(help="A new file, such as en.wikisense.")],
    lang: Lang = None,
    system: System = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    variant: Variant = None,
    replace: Overwrite = False,
) -> None:
    """Write trained models to one file, for `disambiguate --model` with no database.

    Example: wikisense export models en.wikisense --lang en
    """
    count = model_export.export_models(
        path, lang=lang, system=system, corpus=corpus, grain=grain, variant=variant, replace=replace
    )
    content = f"the models of {format_count(count, 'word')}" if count else "the model"
    print(f"Wrote {content} to {escape_terminal_text(str(path))}.")
