"""The `wikisense` command. Command modules import the API lazily, so that `--help` is fast."""

import gc
import io
import logging
import os
import sys
from functools import cache
from typing import Annotated
lazy from importlib import metadata

import typer

from wikisense.cli import (
    build,
    cluster,
    compare,
    corpora,
    dashboard,
    db,
    dbt,
    disambiguate,
    download,
    experiment,
    induce,
    link,
    load,
    project,
    rules,
    senses,
    tagger,
    thresholds,
    training,
    variants,
    wordnet,
)
from wikisense.cli.messages import MessageFormatter, find_command
from wikisense.errors import WikisenseError

app = typer.Typer(
    help="Word senses and disambiguators from Wikipedia's links.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(requested: bool) -> None:
    if requested:
        print(f"wikisense {metadata.version('wikisense')}")
        raise typer.Exit


@app.callback()
def declare_global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    pass


# One line for each command, in the order of the pipeline.
app.command()(build.demo)
app.command()(build.build)
app.command()(download.download)
app.command()(load.load)
app.command()(load.wikis)
app.command()(load.drop)
app.command(context_settings=dbt.PASS_THROUGH)(dbt.dbt)
app.command()(thresholds.thresholds)
app.command()(senses.senses)
app.command()(training.featurize)
app.command()(training.evaluate)
app.command()(compare.compare)
app.command()(training.train)
app.command()(training.systems)
app.command()(variants.models)
app.command()(variants.promote)
app.command()(link.link)
app.command()(disambiguate.disambiguate)
corpora.export_app.command("models")(disambiguate.export_models)
app.command()(cluster.cluster)
corpora.export_app.command("clusters")(cluster.export_clusters)
app.command()(experiment.experiment)
app.command()(dashboard.dashboard)
app.command()(rules.rules)
app.command()(induce.induce)
app.command()(project.project)
app.command()(wordnet.wordnet)
app.command("import")(corpora.import_command)
app.add_typer(corpora.export_app, name="export")
app.add_typer(corpora.corpora_app, name="corpora")
app.add_typer(tagger.app, name="tagger")
app.add_typer(db.app, name="db")


def main() -> None:
    """Run the command in sys.argv. `wikisense.__main__` handles Ctrl-C."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # JSON is UTF-8 in any locale. A lone surrogate is written as an escape.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    log = logging.getLogger("wikisense")
    formatter = MessageFormatter(
        cache(lambda: find_command(typer.main.get_command(app), sys.argv[1:]))
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    try:
        try:
            app(prog_name="wikisense")
        finally:
            sys.stdout.flush()  # At interpreter exit, a failure would be a traceback.
            gc.freeze()  # Skips the garbage collection at exit.
    except WikisenseError as error:
        sys.exit(formatter.format_message(str(error)))
    except BrokenPipeError:  # The reader closed the pipe, as with `| head`.
        _discard_output()
        sys.exit(1)
    except OSError as error:
        _discard_output()
        sys.exit(
            formatter.format_message(
                f"Cannot continue: {error}\nFix the cause, then run the command again."
            )
        )


def _discard_output() -> None:
    """Prevent a second failed flush at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
