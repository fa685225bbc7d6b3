"""`wikisense load`, `wikis` and `drop`."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli import options
from wikisense.cli.output import print_json_lines, print_table
from wikisense.runtime.progress import log
from wikisense.runtime.text import escape_terminal_text
lazy from wikisense.db.database import open_database
lazy from wikisense.etl.load import LoadedFile
lazy from wikisense.etl.load import load as load_dumps
lazy from wikisense.etl.wikis import drop as drop_wiki
lazy from wikisense.etl.wikis import get_wiki, list_wikis
lazy from wikisense.inventory.dbt import refresh_inventory

DumpLang = Annotated[
    str | None, typer.Option(help="The wiki's code, if the files do not say it or say it wrongly.")
]
Replace = Annotated[
    bool,
    typer.Option("--replace", help="Replace each wiki with these files, once all are complete."),
]
AllowPartial = Annotated[
    bool,
    typer.Option(
        "--allow-partial",
        help="Load the valid content of an incomplete download, or of a truncated or corrupt file.",
    ),
]
AllowShrink = Annotated[
    bool,
    typer.Option(
        "--allow-shrink", help="Let --replace lose over half of a wiki's articles or links."
    ),
]
Refresh = Annotated[
    bool, typer.Option(help="Update the sense inventories afterwards, if they have been built.")
]


def load(
    paths: Annotated[list[Path], typer.Argument(help="Dump files, or directories of them.")],
    lang: DumpLang = None,
    jobs: options.Jobs = None,
    scheduler: options.Scheduler = None,
    replace: Replace = False,
    allow_partial: AllowPartial = False,
    allow_shrink: AllowShrink = False,
    refresh: Refresh = True,
    json: options.Json = False,
) -> None:
    """Load Wikipedia dumps into the database.

    Files that are already loaded are skipped. After an interruption, the same command resumes
    from its checkpoint.

    Example: wikisense load dumps/dewiki/
    """
    loaded = load_dumps(
        paths,
        lang=lang,
        jobs=jobs,
        scheduler=scheduler,
        replace=replace,
        allow_partial=allow_partial,
        allow_shrink=allow_shrink,
    )
    if json:
        print_json_lines(map(asdict, loaded))
    else:
        for file in loaded:
            print(f"{file.lang}: {escape_terminal_text(file.path.name)}: {_format_result(file)}")
    if refresh:
        refresh_inventory(open_database())


def wikis(json: options.Json = False) -> None:
    """List the wikis that are loaded, and what each is missing.

    Example: wikisense wikis
    """
    rows = [asdict(wiki) for wiki in list_wikis()]
    if not rows:
        log.info("No wiki is loaded. To load one, run: wikisense load PATH")
    elif json:
        print_json_lines(rows)
    else:
        # One column for each wiki: a row of all fields would not fit a terminal.
        rows = [row | {"missing": ", ".join(row["missing"])} for row in rows]
        fields = [[name.replace("_", " "), *(row[name] for row in rows)] for name in rows[0]]
        print_table(fields[0], fields[1:])


def drop(
    lang: Annotated[str, typer.Argument(help="The wiki's code, such as en.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask for confirmation.")] = False,
    refresh: Refresh = True,
) -> None:
    """Remove a wiki's pages and links from the database. Stored runs and models are kept.

    At a terminal, it asks for confirmation.

    Example: wikisense drop de
    """
    if not yes and sys.stdin and sys.stdin.isatty():
        wiki = get_wiki(lang)
        typer.confirm(
            f"Drop the wiki {wiki.lang}, with {wiki.articles:,} articles and {wiki.links:,} links?",
            abort=True,
            err=True,
        )
    drop_wiki(lang)
    print(f"Dropped the wiki {lang}.")
    if refresh:
        refresh_inventory(open_database())


def _format_result(file: LoadedFile) -> str:
    if file.was_already_loaded:
        return "already loaded"
    counts = {
        "pages": file.pages,
        "links": file.links,
        "rows": file.rows,
        "empty articles": file.empty_articles or None,
        "rows with invalid bytes replaced": file.sanitized_rows or None,
    }
    amounts = [f"{count:,} {name}" for name, count in counts.items() if count is not None]
    return f"loaded {', '.join(amounts)}".strip() + (" (partial)" if file.damage else "")
