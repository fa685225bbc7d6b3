"""`wikisense models` and `promote`."""

from dataclasses import asdict
from typing import Annotated

import typer

from wikisense.cli.disambiguate import System
from wikisense.cli.options import Corpus, Grain, Json, Lang
from wikisense.cli.output import print_json_lines, print_table
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.text import escape_terminal_text
lazy from wikisense.training import variants


def models(json: Json = False) -> None:
    """List the trained models, with a row for each variant of a system's settings.

    Example: wikisense models
    """
    rows = variants.list_models()
    if json:
        print_json_lines(map(asdict, rows))
        return
    print_table(
        ["corpus", "lang", "system", "grain", "variant", "in use", "words", "run"],
        (
            [
                row.corpus,
                row.lang,
                row.system,
                row.grain,
                row.variant,
                "yes" * row.is_active,
                row.word_count,
                row.run_id,
            ]
            for row in rows
        ),
    )


def promote(
    variant: Annotated[str, typer.Argument(help="As `wikisense models` lists it, or default.")],
    lang: Lang = None,
    system: System = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
) -> None:
    """Use the models of a `train --set` trial wherever no variant is named.

    Example: wikisense promote smoothing=0.5 --lang en --system mono
    """
    training = variants.promote_variant(variant, lang, system=system, corpus=corpus, grain=grain)
    name = training.variant or variants.DEFAULT_VARIANT
    print(escape_terminal_text(f"{training.lang}: {training.system} now uses the variant {name}"))
