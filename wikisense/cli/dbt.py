"""`wikisense dbt`, and the threshold options of commands that run dbt."""

from typing import Annotated

import typer

from wikisense.inventory.thresholds import CommonNounTest
lazy from wikisense.inventory.dbt import run_dbt

# Everything after `dbt`, even --help, belongs to dbt.
PASS_THROUGH = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}

MinExamples = Annotated[int | None, typer.Option(min=1, help="Minimum examples per sense.")]
MinQualifiedExamples = Annotated[
    int | None,
    typer.Option(min=1, help='Minimum examples for a sense titled "Word (qualifier)".'),
]
MinLowercaseShare = Annotated[
    float | None,
    typer.Option(
        min=0,
        max=1,
        help="Minimum fraction of lower-case anchors per sense; 0 keeps names.",
    ),
]
MinSenses = Annotated[int | None, typer.Option(min=1, help="Minimum senses per word.")]
CommonNouns = Annotated[
    CommonNounTest | None,
    typer.Option(help="Whether letter case distinguishes common nouns from names."),
]


def dbt(context: typer.Context) -> None:
    """Run dbt, with the project and connection set.

    \b
    Example:
      wikisense dbt run --vars '{lang: fr, min_examples: 5}'
    """
    raise typer.Exit(run_dbt(context.args or ["--help"]))
