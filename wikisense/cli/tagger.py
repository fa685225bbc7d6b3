"""`wikisense tagger`."""

from typing import Annotated

import typer

lazy from wikisense.nlp.tagger_install import install_tagger

app = typer.Typer(help="Manage part-of-speech taggers.", no_args_is_help=True)


@app.command()
def install(
    lang: Annotated[str, typer.Argument(help="A wiki's or language's code, such as en.")],
) -> None:
    """Install the language's small spaCy pipeline, unless it has one, and print its name.

    It is stored in your cache directory. A pipeline that you installed with pip is used too.

    Example: wikisense tagger install de
    """
    print(install_tagger(lang))
