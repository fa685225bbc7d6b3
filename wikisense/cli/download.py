"""`wikisense download`, and the options that `build` shares with it."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wikisense.runtime.wiki_codes import normalize_wiki_code
lazy from wikisense.etl.download import download as download_dump

Date = Annotated[
    str | None,
    typer.Option(
        help="The dump's date, YYYYMMDD or YYYY-MM-DD, or latest. Default: resume an "
        "interrupted download, else the newest complete dump."
    ),
]
Mirror = Annotated[
    str | None,
    typer.Option(help="A mirror's address. Default: WIKISENSE_MIRROR, else Wikimedia's server."),
]
Source = Annotated[
    Literal["auto", "classic", "export"],
    typer.Option(help="Classic dumps or content exports. auto: the newer month, classic on a tie."),
]
Parts = Annotated[
    int | None,
    typer.Option(
        min=1, help="Only the first N parts, with the tables that resolve the others' redirects."
    ),
]
DumpsDirectory = Annotated[
    Path | None,
    typer.Option(help="Keep dumps in FOLDER/WIKI/DATE. Default: dumps/ under WIKISENSE_HOME."),
]
Contact = Annotated[
    str | None,
    typer.Option(help="Your email address or URL, sent to the server. Default: WIKISENSE_CONTACT."),
]


def download(
    langs: Annotated[
        list[str], typer.Argument(metavar="LANG", help="Wikis' codes, such as de or simple.")
    ],
    date: Date = None,
    mirror: Mirror = None,
    source: Source = "auto",
    parts: Parts = None,
    folder: DumpsDirectory = None,
    contact: Contact = None,
) -> None:
    """Download Wikipedias' dumps, and print the files' paths.

    After an interruption, the same command resumes.

    \b
    Examples:
      wikisense download de it
      wikisense download en --parts 1
    """
    # Validate every code before the first download starts.
    for lang in dict.fromkeys(map(normalize_wiki_code, langs)):
        paths = download_dump(
            lang,
            date=date,
            mirror=mirror,
            source=source,
            parts=parts,
            folder=folder,
            contact=contact,
        )
        print(*paths, sep="\n", flush=True)
