"""Cross-validate systems, or test them on an official split."""

from collections.abc import Iterator, Sequence

import numpy as np
from psycopg.rows import dict_row
lazy import pandas as pd

from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Database, open_database
from wikisense.features.extractor import ExampleType
from wikisense.features.training_set import NO_FOLD, TrainingSet
from wikisense.models.baselines.mfs import MostFrequentSense
from wikisense.models.system import System
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA, Grain, Names
from wikisense.runtime.progress import log
from wikisense.training.adapters.registry import get_adapter
from wikisense.training.request import resolve_request
from wikisense.training.runs import Run, open_run
from wikisense.training.system_specs import Settings, Systems, SystemSpec
lazy from wikisense.training.linker.runs import LinkerJob


def evaluate(
    lang: str | None = None,
    *,
    systems: Systems = DEFAULT_SYSTEM,
    words: Names | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    support: Names | None = None,
    settings: Settings | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    db: Database | None = None,
) -> pd.DataFrame:
    """Evaluate each system, store its predictions, and return its row of `reports.accuracy`."""
    linker_support, specs = resolve_request(
        systems, settings, support, corpus=corpus, words=words, grain=grain
    )
    run_ids = []
    with use_dask_executor(scheduler, db):
        if linker_support is not None:
            run_ids.append(LinkerJob(db, lang, linker_support, jobs).evaluate())
        if specs:
            dataset = open_dataset(db, corpus, lang, words, grain)
            specs = [spec.resolve_params(dataset) for spec in specs]
            run_ids += [run_evaluation(dataset, spec, jobs) for spec in specs]
    return read_accuracy(open_database(db), run_ids)


def run_evaluation(
    dataset: DatasetSpec, spec: SystemSpec, jobs: int | None, *, reuse: bool = False
) -> int:
    """Evaluate `spec` and return the run id. With `reuse`, an identical finished run is reused."""
    requirements = spec.system.get_required_features("evaluate")
    with open_run("evaluate", dataset, spec, requirements, jobs, reuse=reuse) as run:
        run.process_remaining_words(f"Evaluating {spec.name}", _evaluate_words, dataset, jobs)
    return run.run_id


def read_accuracy(db: Database, run_ids: Sequence[int]) -> pd.DataFrame:
    query = """
        select * from reports.accuracy where run_id = any(%(ids)s)
        order by array_position(%(ids)s::integer[], run_id)
    """
    with db.connect() as connection:
        cursor = connection.cursor(row_factory=dict_row)
        rows = cursor.execute(query, {"ids": list(run_ids)}).fetchall()
    for lang, count in {(row["lang"], row["skipped_word_count"]) for row in rows}:
        if count:
            log.info("%s: words not evaluated: %s. reports.accuracy_by_word says why.", lang, count)
    return pd.DataFrame(rows)


def _evaluate_words(run: Run, dataset: DatasetSpec) -> None:
    words, predictions = [], []
    adapter = get_adapter(run.system, dataset)
    for data in run.read_training_sets(dataset):
        skip_reason = _get_skip_reason(run.system, data)
        words.append(run.build_word_row(data, skip_reason))
        if not skip_reason:
            rows = _predict_held_out(run.system, adapter.load_inputs(data, "evaluate"))
            predictions += [(run.run_id, data.word, *row) for row in rows]
    run.store_results(words, "ml.predictions", predictions)


def _get_skip_reason(system: System, data: TrainingSet) -> str | None:
    folds = data.folds[data.roles == ExampleType.EXAMPLE]
    if (folds == NO_FOLD).all():
        return "no test examples"
    if system.needs_examples and (folds == folds[0]).all():
        return "no training examples apart from one article or the test split"
    return None


def _predict_held_out(system: System, data: TrainingSet) -> Iterator[tuple[object, ...]]:
    """Yield a prediction for each test example, from a model fitted without its fold."""
    for fold in np.unique(data.folds[data.folds != NO_FOLD]).tolist():
        training, test = data.select_training_rows(fold), data.take(data.folds == fold)
        predictions = system.clone().fit_word(training).predict(test.contexts)
        baseline = MostFrequentSense().fit_word(training).predict(test.contexts)
        for row, (prediction, (mfs_sense, _)) in enumerate(zip(predictions, baseline, strict=True)):
            example = str(test.example_ids[row]), int(test.page_ids[row]), test.content_keys[row]
            yield *example, fold, test.gold_senses[row], *prediction, mfs_sense
