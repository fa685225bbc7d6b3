"""`wikisense wordnet`."""

from typing import Annotated

import typer

lazy from wikisense.features.knowledge.wordnet_files import install_wordnet


def wordnet(
    download: Annotated[
        bool, typer.Option("--download", help="Download it even if a copy is installed.")
    ] = False,
) -> None:
    """Install WordNet 3.0 if it is missing, and print its directory.

    It comes from conda-forge's nltk_data, a download of 450 MB. Debian's packages also work,
    as does a directory named in WIKISENSE_WORDNET.

    Example: wikisense wordnet
    """
    print(install_wordnet(download=download))
