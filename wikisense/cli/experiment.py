"""`wikisense experiment`."""

from pathlib import Path
from typing import Annotated, Any

import typer
lazy import pandas as pd

from wikisense.cli.options import Corpus, Grain, Jobs, Json, Overwrite, Words
from wikisense.cli.output import print_json_lines, print_table
from wikisense.cli.training import Settings, Support, parse_settings
from wikisense.runtime.names import WIKIPEDIA
lazy from wikisense.training.experiments import run
lazy from wikisense.training.experiments.definitions import EXPERIMENTS

_HEADINGS = {
    "lang": "lang",
    "system": "system",
    "series": "series",
    "support": "support",
    "x": "x",
    "word_count": "words",
    "example_count": "examples",
    "macro_accuracy": "macro %",
    "published_macro_accuracy": "thesis",
    "micro_accuracy": "micro %",
    "published_micro_accuracy": "thesis",
    "mfs_macro_accuracy": "mfs macro %",
    "published_mfs_macro_accuracy": "thesis",
    "translation_count": "translations",
    "published_translation_count": "thesis",
}


def experiment(
    name: Annotated[str, typer.Argument(help="One of those above.")],
    lang: Annotated[
        str | None, typer.Option(help="One wiki or more: en,fr. For thesis, the default is all.")
    ] = None,
    system: Annotated[
        str | None, typer.Option(help="Systems to use instead of the experiment's defaults: a,b.")
    ] = None,
    words: Words = None,
    sample: Annotated[
        int | None, typer.Option(min=1, help="Use this many words, drawn with a fixed seed.")
    ] = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    support: Support = None,
    settings: Settings = None,
    output: Annotated[Path, typer.Option(help="The directory for tables and plots.")] = Path(
        "experiments"
    ),
    replace: Overwrite = False,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Run an experiment, store its results, and write a table and a plot. It can be resumed.

    \b
    accuracy        each system beside the baseline
    learning-curve  from 10% to 100% of the training examples
    languages       every combination of supporting languages
    support-data    increasing amounts of supporting examples, in two settings
    no-translation  only the senses that every supporting wiki has
    translations    how many sentences are translated to train
    grain           fine against coarse senses
    thesis          all of these, on the thesis's words, beside its figures

    \b
    Examples:
      wikisense experiment thesis
      wikisense experiment learning-curve --lang en --sample 50
    """
    result = run.experiment(
        name,
        lang,
        systems=system,
        words=words,
        sample=sample,
        corpus=corpus,
        grain=grain,
        support=support,
        settings=parse_settings(settings),
        output=output,
        replace=replace,
        jobs=jobs,
    )
    if json:
        print_json_lines(row for table in result.tables.values() for row in _to_records(table))
        return
    for experiment_name, table in result.tables.items():
        definition = EXPERIMENTS[experiment_name]
        _print_results(table, definition.title, definition.x_label)
    if name == run.THESIS:
        print("The thesis used the whole Wikipedias of 2012, and four supporting languages.")
        print(*result.notes, sep="\n")
    print(f"The tables and plots are in {output}.")


def _to_records(table: pd.DataFrame) -> list[Any]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _print_results(table: pd.DataFrame, title: str, x_label: str | None) -> None:
    headings = _HEADINGS | {"x": (x_label or "").lower()}
    columns = [column for column in headings if column in table and table[column].notna().any()]
    if "series" in columns and table["series"].nunique() == 1:
        columns.remove("series")
    rows = ([_format_cell(column, row[column]) for column in columns] for row in _to_records(table))
    print_table([headings[column] for column in columns], rows, title)


def _format_cell(column: str, value: str | float | None) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return f"{100 * value:.1f}" if column.endswith("accuracy") else f"{value:,.0f}"
