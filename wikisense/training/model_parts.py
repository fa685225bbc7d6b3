"""Store what a run's per-word models share: extractors, their probes, and the manifest."""

import json
from typing import Any

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.bulk import copy_new_rows
from wikisense.errors import DataChangedError
from wikisense.features.probe_words import read_probe_words
from wikisense.features.probes import record_probes
from wikisense.features.store import StoredExtractor, open_extractor
from wikisense.models.abstention import WEIGHTS, get_abstention_extractors
from wikisense.models.format.artifact import PROBES
from wikisense.models.format.manifest import MANIFEST, Manifest
from wikisense.models.system import System
from wikisense.runtime.serialization import is_json, serialize
from wikisense.training.calibration import calibrate_system
from wikisense.training.runs import Run
from wikisense.training.system_specs import SystemSpec


def get_json_settings(system: System) -> dict[str, Any]:
    """Return the settings that can be stored, as they are read back."""
    params = system.get_params()
    return {key: json.loads(json.dumps(value)) for key, value in params.items() if is_json(value)}


def store_extractors(run: Run, dataset: DatasetSpec) -> None:
    """Copy the extractors that prediction needs, so that the models outlive a reload."""
    if _has_component(run, dataset, PROBES):
        return
    stored = _select_extractors(run, dataset)
    extractors = {extractor.name: open_extractor(extractor) for extractor in stored}
    probes = serialize(record_probes(extractors, read_probe_words(dataset)))
    statement = """
        insert into ml.model_parts (run_id, name, state)
        select %s, name, state from features.extractors where extractor_id = any(%s)
    """
    with dataset.db.connect() as connection:
        ids = [extractor.extractor_id for extractor in stored]
        if connection.execute(statement, [run.run_id, ids]).rowcount < len(ids):
            raise DataChangedError("Another command replaced an extractor. Run this one again.")
        copy_new_rows(connection, "ml.model_parts", [(run.run_id, PROBES, probes)])


def store_manifest(run: Run, dataset: DatasetSpec, spec: SystemSpec, jobs: int | None) -> None:
    """Calibrate the system and store the manifest, unless a reused run has one."""
    if _has_component(run, dataset, MANIFEST):
        return
    names = sorted(extractor.name for extractor in _select_extractors(run, dataset))
    manifest = Manifest(
        corpus=dataset.corpus,
        lang=dataset.lang,
        language=dataset.language,
        grain=dataset.grain,
        system=spec.name,
        settings=get_json_settings(spec.system),
        variant=spec.variant,
        components=[*names, PROBES],
        extractors=names,
        abstention_weights=WEIGHTS,
        calibration=calibrate_system(spec.system, dataset, jobs),
    )
    with dataset.db.connect() as connection:
        copy_new_rows(connection, "ml.model_parts", [(run.run_id, MANIFEST, manifest.serialize())])


def _select_extractors(run: Run, dataset: DatasetSpec) -> list[StoredExtractor]:
    names = {*run.system.extractors, *get_abstention_extractors(dataset.corpus)}
    return [extractor for extractor in run.extractors if extractor.name in names]


def _has_component(run: Run, dataset: DatasetSpec, name: str) -> bool:
    """Return whether the run has the component `name`, or a manifest, which marks it complete.

    A finished run of format 1 has a manifest but no probes, and must not be modified.
    """
    query = "select from ml.model_parts where run_id = %s and name = any(%s)"
    with dataset.db.connect() as connection:
        return bool(connection.execute(query, [run.run_id, [name, MANIFEST]]).rowcount)
