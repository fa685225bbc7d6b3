"""The whole job: from dumps to evaluated and trained models."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

lazy import pandas as pd

from wikisense.corpora.dataset import open_dataset
from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Database, open_database
from wikisense.errors import NotFoundError
from wikisense.etl.download import download
from wikisense.etl.load import PathName, load
from wikisense.inventory.dbt import ensure_inventory
from wikisense.inventory.thresholds import Thresholds
from wikisense.runtime.names import BUILD_SYSTEMS, WIKIPEDIA
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import is_wikipedia_code, normalize_wiki_code
from wikisense.training.evaluate import read_accuracy, run_evaluation
from wikisense.training.request import SystemRequest, resolve_request
from wikisense.training.system_specs import Systems
from wikisense.training.train import run_training
lazy from wikisense.training.linker.runs import LinkerJob


def build(
    sources: PathName | Iterable[PathName],
    *,
    lang: str | None = None,
    systems: Systems = BUILD_SYSTEMS,
    thresholds: Thresholds | None = None,
    replace: bool = False,
    allow_partial: bool = False,
    allow_shrink: bool = False,
    download_options: Mapping[str, Any] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    db: Database | None = None,
) -> pd.DataFrame:
    """Load the sources, derive inventories, evaluate and train. Return `reports.accuracy` rows.

    A source is a dump file, a directory of them, or the code of a wiki to download. The work of
    previous builds is reused. `thresholds` are stored for the sources' wikis.
    """
    request = resolve_request(systems)
    source_list = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    codes = [source for source in source_list if _is_wiki_code(source)]
    paths = [Path(source) for source in source_list if source not in codes]
    if missing := [path for path in paths if not path.exists()]:
        raise NotFoundError(f"{missing[0]} is not a file, a directory, or a wiki code such as de.")
    if lang is not None:
        normalize_wiki_code(lang)  # Fail before the download.
    db = open_database(db, write=True, allow_demo=False)
    with use_dask_executor(scheduler, db):
        for code in codes:
            paths += download(str(code), reuse=True, **(download_options or {}))
        files = load(
            paths,
            lang=lang,
            jobs=jobs,
            replace=replace,
            allow_partial=allow_partial,
            allow_shrink=allow_shrink,
            db=db,
        )
        new_count = sum(not file.was_already_loaded for file in files)
        log.info("Files loaded: %s. Already loaded: %s.", new_count, len(files) - new_count)

        langs = list(dict.fromkeys(file.lang for file in files))
        ensure_inventory(db, thresholds, langs)
        return read_accuracy(db, _evaluate_and_train(db, langs, request, jobs))


def _evaluate_and_train(
    db: Database, langs: Sequence[str], request: SystemRequest, jobs: int | None
) -> list[int]:
    """Return the ids of the evaluations."""
    run_ids, errors = [], []
    # The linker comes first, as it is what most users need.
    for code in langs if request.linker_support is not None else ():
        job = LinkerJob(db, code, (), jobs)
        try:
            job.train()
        except NotFoundError as error:
            errors.append(str(error))
            continue
        run_ids.append(job.evaluate(reuse=True))
    for code in langs if request.specs else ():
        try:
            dataset = open_dataset(db, WIKIPEDIA, code, None)
        except NotFoundError as error:  # One wiki that is too small does not block the others.
            errors.append(str(error))
            continue
        log.info("%s: %s ambiguous words", code, f"{len(dataset.words):,}")
        for spec in [spec.resolve_params(dataset) for spec in request.specs]:
            run_ids.append(run_evaluation(dataset, spec, jobs, reuse=True))
            run_training(dataset, spec, jobs)
    if not run_ids:
        raise NotFoundError("\n".join(errors))
    for message in errors:
        log.warning(message)
    return run_ids


def _is_wiki_code(source: PathName) -> bool:
    """A file or directory of the same name takes precedence."""
    return isinstance(source, str) and is_wikipedia_code(source) and not Path(source).exists()
