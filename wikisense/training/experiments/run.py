"""Plan experiments, run them, and write their tables and plots."""

import dataclasses
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent

import pandas as pd

from wikisense.corpora.dataset import open_dataset
from wikisense.db.database import Database, open_database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.wikis import read_loaded_wikis
from wikisense.runtime.files import open_atomic
from wikisense.runtime.names import WIKIPEDIA, Grain, Names, parse_names
from wikisense.runtime.progress import log
from wikisense.runtime.text import escape_csv_cell
from wikisense.training.experiments.context import UNRUNNABLE_ERRORS, ExperimentContext
from wikisense.training.experiments.definitions import EXPERIMENTS, Step
from wikisense.training.experiments.results import read_results, run_steps
from wikisense.training.experiments.trials import RunConfig
from wikisense.training.experiments.words import sample_dataset, select_thesis_words
from wikisense.training.system_specs import Settings, Systems, resolve_systems
lazy from wikisense.training.experiments.plots import draw_results

THESIS = "thesis"


@dataclass
class ExperimentResult:
    """Result tables by experiment name. Accuracies are fractions from 0 to 1."""

    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    # The word selection, and each skipped item with its reason.
    notes: list[str] = field(default_factory=list)

    def add_note(self, text: str) -> None:
        log.info(text)
        self.notes.append(text)


def experiment(
    name: str,
    lang: Names | None = None,
    *,
    systems: Systems | None = None,
    words: Names | None = None,
    sample: int | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    support: Names | None = None,
    settings: Settings | None = None,
    output: str | Path | None = None,
    replace: bool = False,
    jobs: int | None = None,
    db: Database | None = None,
) -> ExperimentResult:
    """Run the experiment `name` in each language. `thesis` runs all that the data allows.

    Results are stored, and an interrupted experiment resumes. Each experiment writes a CSV file and
    a PNG file in the directory `output`. Existing files are overwritten only with `replace`.
    """
    if name != THESIS and name not in EXPERIMENTS:
        raise NotFoundError(
            f"There is no experiment {name!r}. Choose from: {', '.join([*EXPERIMENTS, THESIS])}."
        )
    names = list(EXPERIMENTS) if name == THESIS else [name]
    defaults = [
        system
        for experiment_name in names
        for system in EXPERIMENTS[experiment_name].default_systems
    ]
    specs = resolve_systems(defaults if systems is None else systems, settings, None)
    configs = [RunConfig(spec.name, spec.system) for spec in specs]
    support_langs = () if support is None else parse_names(support)
    is_strict = name != THESIS and not (systems is None and support is None)

    result = ExperimentResult()
    db = open_database(db)
    plans: dict[str, list[list[Step]]] = {experiment_name: [] for experiment_name in names}
    langs = _resolve_langs(db, name, lang, corpus)
    for code in langs:
        try:
            dataset = open_dataset(db, corpus, code, words, grain)
        except UNRUNNABLE_ERRORS as error:
            if lang is not None or len(langs) == 1:
                raise
            result.add_note(f"{code}: not run. {error}")
            continue
        if sample is not None:
            dataset = sample_dataset(dataset, sample)
        elif name == THESIS and words is None:
            dataset, description = select_thesis_words(dataset)
            result.add_note(f"{dataset.lang}: {description}.")
        other_langs = [other for other in support_langs if other != dataset.lang or len(langs) == 1]
        context = ExperimentContext(dataset, configs, other_langs, is_strict)
        for experiment_name, steps in _plan_experiments(
            names, context, systems is None, result
        ).items():
            plans[experiment_name].append(steps)
    if not any(plans.values()):
        raise InvalidArgumentError("No experiment can be run, for the reasons above.")

    names = [experiment_name for experiment_name in names if plans[experiment_name]]
    paths = (
        {}
        if output is None
        else {
            experiment_name: _get_paths(experiment_name, plans[experiment_name], output)
            for experiment_name in names
        }
    )
    if output is not None:
        _check_writable(Path(output), [path for pair in paths.values() for path in pair], replace)
    for experiment_name in names:
        ids = [run_steps(experiment_name, steps, jobs) for steps in plans[experiment_name]]
        published = name == THESIS and corpus == WIKIPEDIA
        result.tables[experiment_name] = read_results(db, experiment_name, ids, published=published)
        if paths:
            _write_files(
                experiment_name, result.tables[experiment_name], paths[experiment_name], replace
            )
            result.files += paths[experiment_name]
    return result


def _resolve_langs(
    db: Database, name: str, lang: Names | None, corpus: str
) -> Sequence[str | None]:
    if lang is not None:
        return parse_names(lang)
    if (name, corpus) == (THESIS, WIKIPEDIA) and (wikis := read_loaded_wikis(db)):
        return sorted(wikis)
    return [None]


def _plan_experiments(
    names: Sequence[str],
    context: ExperimentContext,
    has_default_systems: bool,
    result: ExperimentResult,
) -> dict[str, list[Step]]:
    """Return the steps of each runnable experiment. If `names` has only one, raise its error."""
    plans = {}
    # Experiment names, by the reason and then by the skipped item.
    skipped: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in names:
        definition = EXPERIMENTS[name]
        configs = [
            config
            for config in context.systems
            if isinstance(config.system, definition.system_class)
            and (config.name in definition.default_systems or not has_default_systems)
        ]
        experiment_context = dataclasses.replace(context, systems=configs, notes=[])
        try:
            if not configs or (context.is_strict and len(configs) < len(context.systems)):
                raise InvalidArgumentError(
                    f"{name} needs the system {' or '.join(definition.default_systems)}."
                )
            if not (steps := list(definition.plan(experiment_context))):
                raise InvalidArgumentError(
                    "\n".join(dict.fromkeys(reason for _, reason in experiment_context.notes))
                )
        except UNRUNNABLE_ERRORS as error:
            if len(names) == 1:
                raise
            experiment_context.notes = [("not run", str(error))]
        else:
            plans[name] = steps
        for item, reason in experiment_context.notes:
            skipped[reason][item].append(name)
    for reason, effects in skipped.items():
        summary = "; ".join(
            f"{', '.join(experiment_names)} {item}" for item, experiment_names in effects.items()
        )
        result.add_note(f"{context.dataset.lang}: {summary}.\n{indent(reason, '  ')}")
    return plans


def _get_paths(name: str, plans: Sequence[Sequence[Step]], output: str | Path) -> list[Path]:
    """Return the paths of the CSV file and the PNG file."""
    datasets = [steps[0].dataset for steps in plans]
    sources = [dataset.lang if dataset.is_wikipedia else dataset.corpus for dataset in datasets]
    stem = "-".join([name, *dict.fromkeys(sources)])
    return [Path(output, f"{stem}.csv"), Path(output, f"{stem}.png")]


def _check_writable(directory: Path, paths: Sequence[Path], replace: bool) -> None:
    """Fail before the evaluations, which can take hours."""
    try:
        directory.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
    except OSError as error:
        raise InvalidArgumentError(
            f"Cannot write in {directory}: {error.strerror}. Choose another `output`."
        ) from None
    if not replace and (existing := [path for path in paths if path.exists()]):
        raise InvalidArgumentError(
            f"{existing[0]} exists. Choose another `output`, or pass `replace=True`. "
            "Stored evaluations are reused either way."
        )


def _write_files(name: str, table: pd.DataFrame, paths: Sequence[Path], replace: bool) -> None:
    csv_path, png_path = paths
    escaped = table.copy()
    for column in table.select_dtypes(exclude="number"):
        escaped[column] = table[column].map(escape_csv_cell, na_action="ignore")
    with open_atomic(csv_path, replace=replace) as file:
        escaped.to_csv(file, index=False)
    with open_atomic(png_path, replace=replace) as file:
        draw_results(EXPERIMENTS[name], table, file)
