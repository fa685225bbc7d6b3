"""Train systems on all examples, and store the models."""

from collections.abc import Sequence
from dataclasses import dataclass

from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.db.dask_workers import use_dask_executor
from wikisense.db.database import Database
from wikisense.db.tables import ml
from wikisense.features.extractor import ExampleType, FeatureRequirements, merge_requirements
from wikisense.models.format.word_model import serialize_word_model
from wikisense.models.registry import LINKER
from wikisense.models.system import System
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA, Grain, Names
from wikisense.training.abstention import fit_abstention_models, get_abstention_requirements
from wikisense.training.adapters.registry import get_adapter
from wikisense.training.inventories import read_forms, read_senses
from wikisense.training.model_parts import get_json_settings, store_extractors, store_manifest
from wikisense.training.model_store import delete_replaced_runs
from wikisense.training.request import resolve_request
from wikisense.training.run_history import Training, list_trainings
from wikisense.training.runs import Run, open_run
from wikisense.training.system_specs import (
    Settings,
    Systems,
    SystemSpec,
    format_variant,
)
from wikisense.training.variants import select_active_training
lazy from wikisense.training.linker.runs import LinkerJob


@dataclass(frozen=True)
class TrainingResult:
    """A finished training. If `is_active` is false, its variant is used only when named."""

    run_id: int
    corpus: str
    lang: str
    system: str
    grain: str
    word_count: int
    variant: str
    is_active: bool


class _TrainingSpec(SystemSpec):
    @property
    def variant(self) -> str:
        """Only the requested settings, so that a training with none has the variant ""."""
        return format_variant(self.name, self.requested_system or self.system)


def train(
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
) -> list[TrainingResult]:
    """Train each system. When all its models are stored, they replace those of the same settings.

    With `words`, the other words that had a model with these settings keep it.
    """
    linker_support, specs = resolve_request(
        systems, settings, support, corpus=corpus, words=words, grain=grain
    )
    trained = []
    with use_dask_executor(scheduler, db):
        if linker_support is not None:
            job = LinkerJob(db, lang, linker_support, jobs)
            key = WIKIPEDIA, job.wiki.lang, LINKER, "fine"
            trained.append(_describe_training(job.db, job.train(), key, job.variant))
        if specs:
            dataset = open_dataset(db, corpus, lang, words, grain)
            for spec in [spec.resolve_params(dataset) for spec in specs]:
                requested = dataset if words is None else _add_trained_words(dataset, spec)
                trained.append(run_training(requested, spec, jobs, retrain=dataset.words))
    return trained


def get_training_requirements(system: System, dataset: DatasetSpec) -> FeatureRequirements:
    return merge_requirements(
        system.get_required_features("train"), get_abstention_requirements(dataset)
    )


def run_training(
    dataset: DatasetSpec, spec: SystemSpec, jobs: int | None, *, retrain: Sequence[str] = ()
) -> TrainingResult:
    """Train the words in `retrain`, and every other word whose model is missing or outdated."""
    spec = _build_training_spec(spec)
    requirements = get_training_requirements(spec.system, dataset)
    with open_run("train", dataset, spec, requirements, jobs, reuse=not retrain) as run:
        store_extractors(run, dataset)
        if previous := _find_previous_training(dataset, spec):
            _copy_models(
                previous, run, dataset, set(run.find_remaining_words(dataset).words) - set(retrain)
            )
        run.process_remaining_words(f"Training {spec.name}", _train_words, dataset, jobs)
        store_manifest(run, dataset, spec, jobs)
    delete_replaced_runs(dataset.db, run.run_id)
    key = dataset.corpus, dataset.lang, spec.name, dataset.grain
    return _describe_training(dataset.db, run.run_id, key, spec.variant)


def _describe_training(
    db: Database, run_id: int, key: tuple[str, str, str, str], variant: str
) -> TrainingResult:
    """`key` is the corpus, language, system and grain."""
    with db.connect() as connection:
        query = "select count(*) from ml.models where run_id = %s"
        [(word_count,)] = connection.execute(query, [run_id])
        active = select_active_training(connection, list_trainings(connection, *key))
    return TrainingResult(run_id, *key, word_count, variant, active.variant == variant)


def _build_training_spec(spec: SystemSpec) -> SystemSpec:
    return _TrainingSpec(spec.name, spec.system, requested_system=spec.requested_system)


def _find_previous_training(dataset: DatasetSpec, spec: SystemSpec) -> Training | None:
    """Return the latest training of the same variant, else of the same resolved settings."""
    with dataset.db.connect() as connection:
        trainings = list_trainings(
            connection, dataset.corpus, dataset.lang, spec.name, dataset.grain
        )
    settings = get_json_settings(spec.system).items()
    candidates = [run for run in trainings if run.variant == spec.variant]
    candidates += [run for run in trainings if run.settings.items() <= settings]
    return next(iter(candidates), None)


def _add_trained_words(dataset: DatasetSpec, spec: SystemSpec) -> DatasetSpec:
    """Add the words that have a model with these settings, if the corpus still has them."""
    if not (previous := _find_previous_training(dataset, _build_training_spec(spec))):
        return dataset
    with dataset.db.connect() as connection:
        rows = connection.execute("select word from ml.models where run_id = %s", [previous.run_id])
        words = {word for (word,) in rows}.union(dataset.words)
    full_dataset = open_dataset(dataset.db, dataset.corpus, dataset.lang, None, dataset.grain)
    return dataset.with_words(word for word in full_dataset.words if word in words)


def _copy_models(previous: Training, run: Run, dataset: DatasetSpec, words: set[str]) -> None:
    """Copy the models of `words` from `previous`, if its settings and versions equal the run's."""
    query = """
        select from ml.runs as previous join ml.runs as run using (settings, versions)
        where previous.run_id = %s and run.run_id = %s for key share of previous
    """
    with dataset.db.connect() as connection:
        if not connection.execute(query, [previous.run_id, run.run_id]).rowcount:
            return
        for table in (ml.run_words, ml.models):
            columns = ", ".join(table.columns.keys()[1:])
            connection.execute(
                f"""
                insert into {table.fullname}
                select %s, {columns} from {table.fullname} where run_id = %s and word = any(%s)
                """,
                [run.run_id, previous.run_id, list(words)],
            )


def _train_words(run: Run, dataset: DatasetSpec) -> None:
    forms, senses = read_forms(dataset), read_senses(dataset)
    batch = list(run.read_training_sets(dataset))
    abstention_models = fit_abstention_models(dataset, batch)
    adapter = get_adapter(run.system, dataset)
    word_rows, model_rows = [], []
    for data in batch:
        word, example_count = data.word, int((data.roles == ExampleType.EXAMPLE).sum())
        training = adapter.load_inputs(data, "train").select_training_rows(None)
        system = run.system.clone().fit_word(training)
        state = serialize_word_model(
            word, system, senses[word], abstention_models.get(word), example_count
        )
        word_rows.append(run.build_word_row(data, None))
        model_rows.append(
            (run.run_id, word, example_count, forms[word], system.classes_.tolist(), state)
        )
    run.store_results(word_rows, "ml.models", model_rows)
