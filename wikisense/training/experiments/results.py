"""Run an experiment's steps, store the results, and read them from the reports."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from psycopg.rows import dict_row

from wikisense.db.bulk import copy_rows
from wikisense.db.database import Database
from wikisense.db.tables import experiments as tables
from wikisense.runtime.progress import log
from wikisense.runtime.serialization import compute_fingerprint
from wikisense.training.adapters.multilingual import TranslatingAdapter
from wikisense.training.adapters.registry import get_adapter
from wikisense.training.evaluate import run_evaluation
from wikisense.training.experiments import thesis
from wikisense.training.experiments.definitions import (
    EXPERIMENTS,
    EvaluationStep,
    Step,
    TranslationCountStep,
)

_UPSERT_EXPERIMENT = """
    insert into ml.experiments (name, corpus, lang, x_label, fingerprint)
    values (%s, %s, %s, %s, %s)
    on conflict (fingerprint) do update set finished_at = now()
    returning experiment_id
"""
_FILTER_BY_IDS = (
    "where experiment_id = any(%(ids)s) order by array_position(%(ids)s::int[], experiment_id)"
)
_ACCURACIES = f"""
    select
        experiment, corpus, lang, grain, system, series, x, word_count, example_count,
        macro_accuracy, micro_accuracy, mfs_macro_accuracy, mfs_micro_accuracy, run_ids,
        experiment_id
    from reports.experiment_results {_FILTER_BY_IDS}, position
"""
_COUNTS = f"""
    select experiment, corpus, lang, system, support, word_count, translation_count, experiment_id
    from reports.translation_counts {_FILTER_BY_IDS}, translation_count desc, system
"""


def run_steps(name: str, steps: Sequence[Step], jobs: int | None) -> int:
    """Run `steps` and return the experiment id. Stored evaluations are reused or resumed."""
    dataset = steps[0].dataset
    runs, counts = [], []
    for position, step in enumerate(steps, 1):
        log.info(
            "%s (%s): step %s of %s, %s", name, dataset.lang, position, len(steps), step.system
        )
        if isinstance(step, EvaluationStep):
            run_id = run_evaluation(step.dataset, step.run_config, jobs, reuse=True)
            runs.append((position, step.system, step.series, step.x, run_id))
        else:
            counts += _count_translations(step)

    dataset.pin.check()
    key = name, dataset.corpus, dataset.lang
    with dataset.db.connect() as connection:
        values = [*key, EXPERIMENTS[name].x_label, compute_fingerprint(key, runs, counts)]
        [(experiment_id,)] = connection.execute(_UPSERT_EXPERIMENT, values)
        for table, rows in ((tables.runs, runs), (tables.translations, counts)):
            query = f"delete from {table.fullname} where experiment_id = %s"
            connection.execute(query, [experiment_id])
            copy_rows(connection, table, ((experiment_id, *row) for row in rows))
    return int(experiment_id)


def read_results(db: Database, name: str, ids: Sequence[int], *, published: bool) -> pd.DataFrame:
    """Return the results. `published` adds the thesis's figures, which exist only for tables."""
    with db.connect() as connection:
        query = _COUNTS if name == "translations" else _ACCURACIES
        rows = connection.cursor(row_factory=dict_row).execute(query, {"ids": list(ids)}).fetchall()
    if published and not EXPERIMENTS[name].x_label:
        rows = [row | _get_published_figures(row) for row in rows]
    return pd.DataFrame(rows)


def _count_translations(step: TranslationCountStep) -> list[tuple[str, str, str, int]]:
    adapter = get_adapter(step.estimator, step.dataset)
    assert isinstance(adapter, TranslatingAdapter)
    counts_by_lang = adapter.count_translations("train")
    return [
        (word, step.system, lang, counts[word])
        for lang, counts in counts_by_lang.items()
        for word in step.dataset.words
    ]


def _get_published_figures(row: dict[str, Any]) -> dict[str, float]:
    if "translation_count" in row:
        return thesis.get_published_translations(row["lang"], row["system"])
    return thesis.get_published_accuracy(
        row["experiment"], row["lang"], row["grain"], row["system"]
    )
