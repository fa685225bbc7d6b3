"""Precompute features into the feature store."""

from collections import Counter

from wikisense.corpora.dataset import open_dataset
from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Database
from wikisense.features.extractor import merge_requirements
from wikisense.features.featurize import ensure_features
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA, Grain, Names
from wikisense.training.request import resolve_request
from wikisense.training.system_specs import Settings, Systems
from wikisense.training.train import get_training_requirements
lazy from wikisense.training.linker.runs import LinkerJob


def featurize(
    lang: str | None = None,
    *,
    systems: Systems = ("mono", DEFAULT_SYSTEM),
    words: Names | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    support: Names | None = None,
    settings: Settings | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    db: Database | None = None,
) -> dict[str, int]:
    """Store the features that `systems` need. Return the computed contexts' count by extractor."""
    linker_support, specs = resolve_request(
        systems, settings, support, corpus=corpus, words=words, grain=grain
    )
    computed: Counter[str] = Counter()
    with use_dask_executor(scheduler, db):
        if linker_support is not None:
            LinkerJob(db, lang, linker_support, jobs).featurize()
        if not specs:
            return {}
        dataset = open_dataset(db, corpus, lang, words, grain)
        with dataset.pin:
            for spec in [spec.resolve_params(dataset) for spec in specs]:
                spec.prepare(dataset, "evaluate", jobs)
                requirements = merge_requirements(
                    spec.system.get_required_features("evaluate"),
                    get_training_requirements(spec.system, dataset),
                )
                computed.update(ensure_features(dataset, requirements, jobs).computed)
    return dict(computed)
