"""`wikisense rules`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli.disambiguate import Variant
from wikisense.cli.options import Corpus, Grain, Json, Lang
from wikisense.cli.output import print_json_lines, print_table
from wikisense.runtime.names import WIKIPEDIA
lazy from wikisense.inference.rules import rules as read_rules


def rules(
    word: Annotated[str, typer.Argument(help="A word that the system was trained on.")],
    lang: Lang = None,
    system: Annotated[
        str | None, typer.Option(help="decision-list (the default), yarowsky or relatives.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, help="How many rules to show; 0 for all.")] = 20,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    variant: Variant = None,
    model: Annotated[Path | None, typer.Option(help="A file from `export models`.")] = None,
    json: Json = False,
) -> None:
    """Show a trained decision list, or topic signatures, strongest rule first.

    \b
    Example:
      wikisense train --lang en --system decision-list --words bank
      wikisense rules bank --lang en
    """
    selected = read_rules(
        word, lang, system=system, corpus=corpus, grain=grain, variant=variant, model=model
    )[: top or None]
    if json:
        print_json_lines(map(asdict, selected))
    else:
        print_table(
            ["feature", "sense", "weight", "contexts"],
            (
                (r.feature, r.sense, f"{r.weight:.2f}", f"{r.support} of {r.count}")
                for r in selected
            ),
        )
