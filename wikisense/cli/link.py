"""`wikisense link`."""

from functools import cache
from typing import Annotated

import typer

from wikisense.cli import mentions
from wikisense.cli.options import Json, Lang
from wikisense.runtime.names import DEFAULT_LINK_THRESHOLD
lazy from wikisense.inference.linker import Linker
lazy from wikisense.runtime.progress import log


def link(
    text: mentions.Text = None,
    lang: Lang = None,
    file: mentions.Files = None,
    format: mentions.Format = None,
    field: mentions.Field = "text",
    spans: mentions.Spans = None,
    encoding: mentions.Encoding = mentions.DEFAULT_ENCODING,
    threshold: Annotated[
        float | None,
        typer.Option(help=f"The lowest confidence to report. Default: {DEFAULT_LINK_THRESHOLD}."),
    ] = None,
    min_link_probability: Annotated[
        float,
        typer.Option(help="Only forms that editors link this often. 0.05 leaves topics and names."),
    ] = 0.0,
    top_k: mentions.TopK = None,
    explain: mentions.Explain = False,
    variant: Annotated[
        str | None, typer.Option(help="A linker trained with --support, such as support=en.")
    ] = None,
    model: mentions.Model = None,
    json: Json = False,
    html: mentions.Html = False,
) -> None:
    """Link every word, phrase and name in a text to its Wikipedia article.

    \b
    Examples:
      wikisense link "Angela Merkel met Barack Obama in Berlin." --lang en
      wikisense link --file news/ --lang en --min-link-probability 0.05 --json
    """

    @cache
    def open_linker() -> Linker:
        return Linker(
            lang,
            model=model,
            variant=variant,
            threshold=threshold,
            min_link_probability=min_link_probability,
            top_k=top_k,
            explain=explain,
        )

    mention_count = mentions.print_mentions(
        open_linker,
        text,
        file,
        format=format,
        field=field,
        spans=spans,
        encoding=encoding,
        json=json,
        html=html,
    )
    if not (mention_count or spans):
        log.info("No mention has a confidence of %s or more.", open_linker().threshold)
