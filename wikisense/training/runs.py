"""Runs in `ml.runs`. A run is visible only once it has finished, and a failed one is resumed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from typing import Any

from psycopg.types.json import Jsonb

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.bulk import copy_new_rows
from wikisense.db.database import Connection
from wikisense.db.locks import hold_advisory_lock
from wikisense.errors import WikisenseError
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.featurize import compute_missing_features
from wikisense.features.store import (
    StoredExtractor,
    ensure_extractor,
    estimate_worker_bytes,
    open_extractor,
)
from wikisense.features.training_reader import read_words
from wikisense.features.training_set import TrainingSet
from wikisense.inventory.pin import DataPin
from wikisense.inventory.wikis import read_data_version, read_loaded_wikis
from wikisense.models.system import Purpose, System
from wikisense.runtime.progress import log
from wikisense.runtime.serialization import compute_fingerprint, is_json
from wikisense.runtime.text import sanitize_text
from wikisense.training.batches import run_in_batches
from wikisense.training.system_specs import SystemSpec

MAX_ERROR_LENGTH = 1_000

_SELECT_LATEST_RUN = """
    select run_id, finished_at is not null from ml.runs where request_fingerprint = %s
    order by run_id desc limit 1
"""
_START_RUN = """
    update ml.runs set backend_pid = pg_backend_pid(), error = null
    where run_id = %s and finished_at is null
"""
_FAIL_RUN = "update ml.runs set error = %s where run_id = %s and finished_at is null"
# A process that is killed cannot record its failure, but it loses its lock.
_FAIL_KILLED_RUNS = """
    update ml.runs set error = 'The process was killed, or lost its connection.'
    where status = 'running' and backend_pid is not null
        and not exists (select from pg_locks where locktype = 'advisory' and pid = backend_pid)
"""
_FINISH_RUN = """
    update ml.runs set finished_at = clock_timestamp(), error = null, data_fingerprint = coalesce((
        select md5(string_agg(data_fingerprint, '' order by word collate "C"))
        from ml.run_words where run_id = %(id)s
    ), data_fingerprint)
    -- Models that are reused become the latest.
    where run_id = %(id)s and (finished_at is null or kind = 'train')
"""
# Failed runs on outdated data cannot be resumed.
_DELETE_OUTDATED_UNFINISHED_RUNS = """
    delete from ml.runs as unfinished using ml.runs as run
    where run.run_id = %(id)s and unfinished.run_id < run.run_id and unfinished.status = 'failed'
        and (unfinished.corpus, unfinished.lang, unfinished.grain)
            = (run.corpus, run.lang, run.grain)
        -- The linker's data version is of another kind.
        and (unfinished.system = 'linker') = (run.system = 'linker')
        and (unfinished.versions -> 'data' <> run.versions -> 'data'
            or unfinished.request_fingerprint = '')
"""


@dataclass(frozen=True)
class Run:
    """The state that a worker needs to process a batch of words."""

    run_id: int
    system: System
    extractors: Sequence[StoredExtractor]
    requirements: FeatureRequirements
    pin: DataPin

    def read_training_sets(self, dataset: DatasetSpec) -> Iterator[TrainingSet]:
        return read_words(dataset, self.extractors, self.requirements)

    def build_word_row(self, data: TrainingSet, skip_reason: str | None) -> tuple[object, ...]:
        """Return the word's row of `ml.run_words`."""
        is_example = data.roles == ExampleType.EXAMPLE
        keys = [key.hex for key in data.content_keys[is_example]]
        data_fingerprint = compute_fingerprint(
            data.word, keys, data.gold_senses[is_example].tolist(), data.folds[is_example].tolist()
        )
        return (
            self.run_id,
            data.word,
            len(set(data.senses[is_example])),
            skip_reason,
            data_fingerprint,
        )

    def store_results(
        self, word_rows: Sequence[Sequence[Any]], table: str, rows: Sequence[Sequence[Any]]
    ) -> None:
        """Commit a batch's rows of `ml.run_words` and of `table`, unless the data has changed."""
        self.pin.check()
        with self.pin.db.connect() as connection:
            copy_new_rows(connection, "ml.run_words", word_rows)
            copy_new_rows(connection, table, rows)

    def find_remaining_words(self, dataset: DatasetSpec) -> DatasetSpec:
        with dataset.db.connect() as connection:
            query = "select word from ml.run_words where run_id = %s"
            processed_words = {word for (word,) in connection.execute(query, [self.run_id])}
        return dataset.with_words(word for word in dataset.words if word not in processed_words)

    def process_remaining_words(
        self,
        description: str,
        task: Callable[[Run, DatasetSpec], None],
        dataset: DatasetSpec,
        jobs: int | None,
    ) -> None:
        """Compute the missing features of the remaining words, then run `task` on their batches."""
        if (remaining := self.find_remaining_words(dataset)).words:
            compute_missing_features(remaining, self.extractors, self.requirements, jobs)
            worker_bytes = estimate_worker_bytes(self.extractors)
            run_in_batches(description, partial(task, self), remaining, jobs, worker_bytes)


@contextmanager
def open_run(
    kind: Purpose,
    dataset: DatasetSpec,
    spec: SystemSpec,
    requirements: FeatureRequirements,
    jobs: int | None,
    *,
    reuse: bool,
) -> Iterator[Run]:
    """Open a run of per-word models, with current extractors. See `track_run`."""
    support_langs = spec.system.get_params().get("support") or ()
    with dataset.pin.with_wikis(support_langs) as pin:
        spec.prepare(dataset, kind, jobs)
        extractors = [ensure_extractor(dataset, name, jobs) for name in requirements]
        values = _build_run_row(kind, dataset, spec, extractors, support_langs)
    values["request_fingerprint"] = compute_fingerprint(values, dataset.words)
    if kind == "evaluate":
        values["protocol"] = _get_protocol(dataset)
    with track_run(pin, values, reuse=reuse) as run_id:
        yield Run(run_id, spec.system, extractors, requirements, pin)
        spec.record(dataset, kind, run_id)


@contextmanager
def track_run(pin: DataPin, values: Mapping[str, Any], *, reuse: bool) -> Iterator[int]:
    """Yield the id of a row of `ml.runs` with `values`, and mark it finished or failed on exit.

    An unfinished run with the same request_fingerprint is resumed. With `reuse`, so is a finished
    one. The run fails with DataChangedError if the pinned data changes.
    """
    request_fingerprint = values["request_fingerprint"]
    wait_message = "Waiting for an identical run in another process to finish"
    with hold_advisory_lock(
        pin.db, f"run {request_fingerprint}", wait_message=wait_message
    ) as connection:
        pin.check()
        connection.execute(_FAIL_KILLED_RUNS)
        run_id, is_finished = connection.execute(
            _SELECT_LATEST_RUN, [request_fingerprint]
        ).fetchone() or (0, False)
        if run_id and not is_finished:
            log.info("%s: resuming an unfinished run of %s", values["lang"], values["system"])
        elif not (run_id and reuse):
            run_id = _insert_run(connection, values)
        connection.execute(_START_RUN, [run_id])
        try:
            with pin:
                yield run_id
        except BaseException as error:
            message = f"{type(error).__name__}: {error}".removesuffix(": ")[:MAX_ERROR_LENGTH]
            # If the database is unavailable, _FAIL_KILLED_RUNS records the failure later.
            with suppress(WikisenseError), pin.db.connect() as new_connection:
                new_connection.execute(_FAIL_RUN, [sanitize_text(message), run_id])
            raise
        for statement in (_FINISH_RUN, _DELETE_OUTDATED_UNFINISHED_RUNS):
            connection.execute(statement, {"id": run_id})


def _get_protocol(dataset: DatasetSpec) -> str:
    # An imported corpus has a split on all its rows or on none.
    query = "select split from corpora.examples where corpus = %s limit 1"
    with dataset.db.connect() as connection:
        (split,) = connection.execute(query, [dataset.corpus]).fetchone() or (None,)
    return "official split" if split else "cross-validation"


def _insert_run(connection: Connection, values: Mapping[str, Any]) -> int:
    columns = ", ".join(values)
    insert = f"""
        insert into ml.runs ({columns})
        select {columns} from jsonb_populate_record(null::ml.runs, %s) returning run_id
    """
    [(run_id,)] = connection.execute(insert, [Jsonb(dict(values))])
    return int(run_id)


def _build_run_row(
    kind: Purpose,
    dataset: DatasetSpec,
    spec: SystemSpec,
    extractors: Sequence[StoredExtractor],
    support_langs: Sequence[str],
) -> dict[str, Any]:
    with dataset.db.connect() as connection:
        data_version = read_data_version(connection, dataset.corpus, dataset.lang, dataset.grain)
    settings = spec.system.get_params()
    wikis = read_loaded_wikis(dataset.db) if support_langs else {}
    support = {lang: wikis[lang].fingerprint for lang in support_langs if lang in wikis}
    return {
        "kind": kind,
        "corpus": dataset.corpus,
        "lang": dataset.lang,
        "system": spec.name,
        "grain": dataset.grain,
        "settings": {
            key: value if is_json(value) else repr(value) for key, value in settings.items()
        },
        "variant": spec.variant,
        "versions": {
            "wikisense": version("wikisense"),
            "scikit-learn": version("scikit-learn"),
            "lemmatiser": dataset.wiki.lemmatiser if dataset.wiki else None,
            "extractors": {
                stored.name: {**open_extractor(stored).config, "created_at": stored.created_at}
                for stored in extractors
            },
            "data": data_version,
        }
        | ({"support": support} if support else {}),
    }
