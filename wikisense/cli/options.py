"""Options that several commands share."""

from typing import Annotated

import typer

from wikisense.runtime import names

Lang = Annotated[
    str | None, typer.Option(help="The wiki's code, such as en. Not needed if only one is loaded.")
]
Jobs = Annotated[
    int | None,
    typer.Option(min=1, help="Worker processes. Default: one per core, if memory allows."),
]
Scheduler = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Use the workers of this Dask scheduler: tcp://HOST:8786."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines, for programs.")]
Corpus = Annotated[str, typer.Option(help="wikipedia, or an imported corpus.")]
Words = Annotated[str | None, typer.Option(help="Only these words: a,b,c.")]
Grain = Annotated[names.Grain, typer.Option(help="Distinguish senses, or only their clusters.")]
Systems = Annotated[str, typer.Option(help="One or more of `wikisense systems`: a,b,c.")]
Overwrite = Annotated[bool, typer.Option("--replace", help="Overwrite the file.")]
