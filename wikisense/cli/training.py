"""`wikisense featurize`, `evaluate`, `train` and `systems`."""

import json as json_module
import shlex
from dataclasses import asdict
from typing import Annotated, Any

import typer
lazy import pandas as pd

from wikisense.cli.options import Corpus, Grain, Jobs, Json, Lang, Scheduler, Systems, Words
from wikisense.cli.output import format_count, print_json_lines, print_table
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA
from wikisense.runtime.text import escape_terminal_text
lazy from wikisense.models.registry import LINKER, find_system, list_system_names
lazy from wikisense.training.evaluate import evaluate as evaluate_systems
lazy from wikisense.training.featurize import featurize as featurize_words
lazy from wikisense.training.train import train as train_systems

Support = Annotated[
    str | None, typer.Option(help="Supporting languages, for multilingual systems: de,fr or auto.")
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a system's setting. May be repeated."),
]


def featurize(
    lang: Lang = None,
    system: Systems = f"mono,{DEFAULT_SYSTEM}",
    words: Words = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    support: Support = None,
    settings: Settings = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Compute and store the features that the given systems need, if they are missing.

    Example: wikisense featurize --lang en --system linear
    """
    request = _build_request(system, words, corpus, grain, support, settings, jobs)
    computed = featurize_words(lang, **request, scheduler=scheduler)
    if json:
        print_json_lines({"extractor": name, "computed": count} for name, count in computed.items())
    else:
        print_table(["extractor", "contexts computed"], computed.items())


def evaluate(
    lang: Lang = None,
    system: Systems = DEFAULT_SYSTEM,
    words: Words = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    support: Support = None,
    settings: Settings = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Measure accuracy by ten-fold cross-validation, or on a corpus's official split.

    Example: wikisense evaluate --lang en --system mono,linear
    """
    request = _build_request(system, words, corpus, grain, support, settings, jobs)
    print_accuracy(evaluate_systems(lang, **request, scheduler=scheduler), json=json)


def train(
    lang: Lang = None,
    system: Systems = DEFAULT_SYSTEM,
    words: Words = None,
    corpus: Corpus = WIKIPEDIA,
    grain: Grain = "fine",
    support: Support = None,
    settings: Settings = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    json: Json = False,
) -> None:
    """Train on all examples, and store the models for `link` and `disambiguate`.

    Example: wikisense train --lang en --words bar,bank
    """
    request = _build_request(system, words, corpus, grain, support, settings, jobs)
    trained = train_systems(lang, **request, scheduler=scheduler)
    if json:
        print_json_lines(map(asdict, trained))
    else:
        for run in trained:
            words = format_count(run.word_count, "word")
            name = f"{run.system} ({run.variant})" if run.variant else run.system
            state = f"has models of {words}" if run.word_count else "is trained"
            message = f"{run.lang}: {name} {state} (run {run.run_id})"
            if not run.is_active:
                variant = shlex.quote(run.variant or "default")
                message += (
                    f"\nAnother variant stays in use. Choose this one with --variant {variant}, "
                    "or with `wikisense promote`."
                )
            print(escape_terminal_text(message))


def systems(json: Json = False) -> None:
    """List the systems, and their settings.

    Example: wikisense systems
    """
    systems_by_name = {name: find_system(name) for name in list_system_names()}
    rows = [
        (n, (s.__doc__ or "").partition("\n")[0], s.get_params())
        for n, s in systems_by_name.items()
    ]
    rows.append((LINKER, "The entity linker: one ranker for every word and name.", {}))
    headings = ["system", "description", "settings"]
    if json:
        print_json_lines(dict(zip(headings, row, strict=True)) for row in rows)
    else:
        print_table(
            headings, [(*row[:2], "\n".join(f"{k}={v}" for k, v in row[2].items())) for row in rows]
        )


def print_accuracy(accuracy: pd.DataFrame, *, json: bool) -> None:
    rows: list[Any] = accuracy.astype(object).where(accuracy.notna(), None).to_dict("records")
    if json:
        print_json_lines(rows)
        return
    counts = {
        "run": "run_id",
        "lang": "lang",
        "system": "system",
        "words": "word_count",
        "examples": "example_count",
    }
    fractions = {
        "macro %": "macro_accuracy",
        "micro %": "micro_accuracy",
        "mfs macro %": "mfs_macro_accuracy",
        "mfs micro %": "mfs_micro_accuracy",
    }
    print_table(
        [*counts, *fractions],
        (
            [row[column] for column in counts.values()]
            + [None if row[c] is None else f"{100 * row[c]:.1f}" for c in fractions.values()]
            for row in rows
        ),
    )


def parse_settings(settings: list[str] | None) -> dict[str, Any]:
    """A value is JSON if it starts like a list or an object, and else text."""
    parsed = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise typer.BadParameter(f"write {setting!r} as NAME=VALUE.", param_hint="--set")
        try:
            parsed[name] = json_module.loads(value) if value.startswith(("[", "{")) else value
        except ValueError as error:
            raise typer.BadParameter(f"{name} is not JSON: {error}", param_hint="--set") from None
    return parsed


def _build_request(
    systems: str,
    words: str | None,
    corpus: str,
    grain: str,
    support: str | None,
    settings: list[str] | None,
    jobs: int | None,
) -> dict[str, Any]:
    return {
        "systems": systems,
        "words": words,
        "corpus": corpus,
        "grain": grain,
        "support": support,
        "settings": parse_settings(settings),
        "jobs": jobs,
    }
