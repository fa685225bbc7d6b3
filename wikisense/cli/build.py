"""`wikisense build` and `wikisense demo`."""

import shlex
import shutil
import sys
from pathlib import Path
from typing import Annotated

import typer

from wikisense.cli import dbt, download, load
from wikisense.cli.options import Jobs, Json, Scheduler, Systems
from wikisense.cli.output import print_table
from wikisense.cli.training import print_accuracy
from wikisense.inventory.thresholds import Thresholds
from wikisense.runtime.names import BUILD_SYSTEMS
lazy from wikisense.demo.build import run_demo
lazy from wikisense.pipeline import build as build_models


def build(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...", help="Dump files, directories, or codes of wikis to download."
        ),
    ],
    lang: load.DumpLang = None,
    system: Systems = BUILD_SYSTEMS,
    min_examples: dbt.MinExamples = None,
    min_qualified_examples: dbt.MinQualifiedExamples = None,
    min_lowercase_share: dbt.MinLowercaseShare = None,
    min_senses: dbt.MinSenses = None,
    common_noun_test: dbt.CommonNouns = None,
    replace: load.Replace = False,
    allow_partial: load.AllowPartial = False,
    allow_shrink: load.AllowShrink = False,
    date: download.Date = None,
    mirror: download.Mirror = None,
    source: download.Source = "auto",
    parts: download.Parts = None,
    folder: download.DumpsDirectory = None,
    contact: download.Contact = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Go from dumps to evaluated and trained models.

    Completed work is reused: after an interruption, the same command resumes.

    \b
    Examples:
      wikisense build simple
      wikisense build dumps/ --min-examples 5
    """
    thresholds = Thresholds(
        min_examples=min_examples,
        min_qualified_examples=min_qualified_examples,
        min_lowercase_share=min_lowercase_share,
        min_senses=min_senses,
        common_noun_test=common_noun_test,
    )
    accuracy = build_models(
        sources,
        lang=lang,
        systems=system,
        thresholds=thresholds,
        replace=replace,
        allow_partial=allow_partial,
        allow_shrink=allow_shrink,
        download_options={
            "date": date,
            "mirror": mirror,
            "source": source,
            "parts": parts,
            "folder": folder,
            "contact": contact,
        },
        jobs=jobs,
        scheduler=scheduler,
    )
    print_accuracy(accuracy, json=json)


def demo() -> None:
    """Run the whole job on miniature wikis, in a database of its own.

    Example: wikisense demo
    """
    links, senses = run_demo()
    for command, rows in (("link", links), ("disambiguate", senses)):
        print(f"wikisense {command}")
        print_table(
            ["lang", "sentence", "word", "sense"],
            [(row.lang, row.sentence, row.mention.text, row.mention.sense) for row in rows],
        )
    program = (
        "wikisense"
        if shutil.which("wikisense")
        else shlex.quote(str(Path(sys.executable).with_name("wikisense")))
    )
    print(
        "The miniature wikis are model-written, and show nothing about accuracy. To explore them:\n"
        f'  eval "$({program} db env --demo)"\n'
        f'  {program} link "Otters live in the river." --lang en\n'
        f"  {program} senses bar --lang en\n"
        f'  {program} disambiguate "The river burst its bank." --lang en'
    )
