"""`wikisense induce`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
lazy import pandas as pd

from wikisense.cli.options import Corpus, Grain, Jobs, Json, Lang
from wikisense.cli.output import format_cell, format_count, print_json_lines, print_table
from wikisense.cli.training import Settings, parse_settings
from wikisense.errors import InvalidArgumentError
from wikisense.runtime.names import WIKIPEDIA, InputFormat
lazy from wikisense.inference.induction.induce import InducedSense
lazy from wikisense.inference.induction.induce import induce as induce_senses
lazy from wikisense.inference.induction.scores import score_induction

_PERCENTAGES = {
    "ari": "ARI %",
    "v_measure": "V-measure %",
    "random_ari": "random ARI %",
    "random_v_measure": "random V %",
    "coverage": "coverage %",
}


def induce(
    word: Annotated[
        str | None,
        typer.Argument(help="Any word. With --score: some words (a,b), or none for all."),
    ] = None,
    lang: Lang = None,
    method: Annotated[
        str, typer.Option(help="ward, mcquitty, em or hyperlex. With --score, several: a,b.")
    ] = "ward",
    senses: Annotated[
        int | None, typer.Option(min=1, help="How many to look for. Default: as the text suggests.")
    ] = None,
    settings: Settings = None,
    file: Annotated[
        list[Path] | None,
        typer.Option(help="A file, directory or - to read instead of the wiki. May be repeated."),
    ] = None,
    format: Annotated[InputFormat | None, typer.Option(help="As for `disambiguate`.")] = None,
    field: Annotated[str, typer.Option(help="The field of JSON Lines that has the text.")] = "text",
    encoding: Annotated[str, typer.Option(help="The encoding of the files.")] = "utf-8-sig",
    score: Annotated[
        bool, typer.Option("--score", help="Compare with a corpus's labels: ARI and V-measure.")
    ] = False,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Show the senses that a word has in unlabelled text, with typical words and sentences.

    \b
    Examples:
      wikisense induce bank --lang en
      wikisense induce cell --lang en --file abstracts/ --method hyperlex
      wikisense induce --score --lang en --method ward,hyperlex
    """
    request: dict[str, Any] = {"senses": senses, "settings": parse_settings(settings)}
    if score:
        if file:
            raise InvalidArgumentError(
                "--score needs labels. Import the file, and name it with --corpus."
            )
        request |= {"methods": method, "words": word, "corpus": corpus, "grain": grain}
        _print_scores(score_induction(lang, jobs=jobs, **request), json=json)
        return
    if word is None:
        raise InvalidArgumentError("Name a word, as in: wikisense induce bank")
    if (corpus, grain) != (WIKIPEDIA, "fine"):
        raise InvalidArgumentError(
            "--corpus and --grain go with --score. For your own text, use --file."
        )
    request |= {"files": file or None, "format": format, "field": field, "encoding": encoding}
    induced_senses = induce_senses(word, lang, method=method, **request)
    if json:
        print_json_lines(map(asdict, induced_senses))
    else:
        print("\n\n".join(map(_format_sense, induced_senses)))


def _format_sense(sense: InducedSense) -> str:
    hub = f", around {sense.hub}" if sense.hub else ""
    heading = f"{sense.number}. {format_count(sense.context_count, 'use')} ({sense.share:.0%}){hub}"
    lines = [f"{heading}: {', '.join(sense.words)}", *(f"   - {s}" for s in sense.sentences)]
    return "\n".join(map(format_cell, lines))


def _print_scores(scores: pd.DataFrame, *, json: bool) -> None:
    """Print a JSON line for each method and word, or a table of each method's means."""
    if json:
        rows: list[Any] = scores.to_dict("records")
        print_json_lines(rows)
        return
    print_table(
        ["method", "words", "senses", "induced", *_PERCENTAGES.values()],
        (
            [
                method,
                len(method_scores),
                *(
                    f"{method_scores[count].mean():.1f}"
                    for count in ("sense_count", "induced_count")
                ),
                *(f"{100 * method_scores[column].mean():.1f}" for column in _PERCENTAGES),
            ]
            for method, method_scores in scores.groupby("method", sort=False)
        ),
    )
