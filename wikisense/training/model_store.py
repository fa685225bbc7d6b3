"""Models in the database."""

from collections.abc import Collection, Mapping
from pathlib import Path

from wikisense.errors import DataChangedError, InvalidArgumentError
from wikisense.models.format.archive import ArchiveArtifact
from wikisense.models.format.artifact import ModelArtifact
from wikisense.models.format.manifest import ModelKind
from wikisense.runtime.names import WIKIPEDIA, Grain
from wikisense.runtime.progress import log
from wikisense.runtime.wiki_codes import resolve_wiki_code
lazy from wikisense.db.database import Database, open_database
lazy from wikisense.training.variants import (
    DEFAULT_VARIANT,
    find_training,
    format_train_command,
    is_outdated,
)

_KIND_DESCRIPTIONS = {
    "per_word": "a set of per-word models. Use it with: wikisense disambiguate",
    "linker": "an entity linker. Use it with: wikisense link",
}


class DatabaseArtifact(ModelArtifact):
    def __init__(self, db: Database, run_id: int, *, is_outdated: bool = False) -> None:
        self.db = db
        self.run_id = run_id
        self.is_outdated = is_outdated

    def read_serialized_component(self, name: str) -> bytes:
        query = "select name, state from ml.model_parts where run_id = %s and name = any(%s)"
        return self._read_states(query, [name])[name]

    def read_forms(self) -> dict[str, list[str]]:
        query = "select word, forms from ml.models where run_id = %s order by example_count, word"
        with self.db.connect() as connection:
            return dict(connection.execute(query, [self.run_id]).fetchall())

    def read_serialized_words(self, words: Collection[str]) -> Mapping[str, bytes]:
        query = "select word, state from ml.models where run_id = %s and word = any(%s)"
        return self._read_states(query, list(dict.fromkeys(words)))

    def _describe_error(self, cause: str) -> str:
        return f"The models of run {self.run_id} are invalid ({cause}). Train them again."

    def _read_states(self, query: str, keys: list[str]) -> dict[str, bytes]:
        with self.db.connect() as connection:
            rows = connection.execute(query, [self.run_id, keys], binary=True)
            states: dict[str, bytes] = dict(rows.fetchall())
        if len(states) < len(keys):
            raise DataChangedError(
                "These models have been replaced twice since they were opened. Open them again."
            )
        return states


def open_models(
    path: str | Path | None,
    db: Database | None,
    corpus: str,
    lang: str | None,
    system: str | None,
    grain: Grain,
    variant: str | None = None,
    kind: ModelKind = "per_word",
) -> ModelArtifact:
    """Open the file `path`, which must match the other arguments, or else the stored models."""
    artifact: ModelArtifact
    if path is None:
        artifact = find_models(db, corpus, lang, system, grain, variant)
    else:
        artifact = ArchiveArtifact(path)
    manifest = artifact.manifest
    if manifest.kind != kind:
        raise InvalidArgumentError(
            f"{path or manifest.system} is {_KIND_DESCRIPTIONS[manifest.kind]}"
        )
    if path is None:
        return artifact
    for name, requested, default, actual in (
        ("lang", lang and resolve_wiki_code(lang, [manifest.lang]), None, manifest.lang),
        ("system", system, None, manifest.system),
        ("corpus", corpus, WIKIPEDIA, manifest.corpus),
        ("grain", grain, "fine", manifest.grain),
        ("variant", variant, None, variant and (manifest.variant or DEFAULT_VARIANT)),
    ):
        if requested not in (default, actual):
            raise InvalidArgumentError(
                f"The {name} of {path} is {actual}, not {requested}. Leave out `{name}`."
            )
    return artifact


def find_models(
    db: Database | None,
    corpus: str,
    lang: str | None,
    system: str | None,
    grain: Grain,
    variant: str | None = None,
) -> DatabaseArtifact:
    """Return the stored models that `find_training` selects."""
    db = open_database(db)
    training = find_training(db, corpus, lang, system, grain, variant)
    if outdated := is_outdated(db, training):
        command = format_train_command(corpus, training.lang, training.system, grain)
        log.warning(
            "The data has changed since this model was trained. To renew it%s:\n  %s",
            f", with the settings {training.variant}" if training.variant else "",
            command,
        )
    return DatabaseArtifact(db, training.run_id, is_outdated=outdated)


def delete_replaced_runs(db: Database, run_id: int) -> None:
    """Delete the variant's older trainings, except the previous one, which may still be open."""
    statement = """
        delete from ml.runs where run_id in (
            select older.run_id from ml.runs as run
            join ml.runs as older using (kind, corpus, lang, system, grain, variant)
            where run.run_id = %s and older.finished_at < run.finished_at
            order by older.finished_at desc offset 1
        )
    """
    with db.connect() as connection:
        connection.execute(statement, [run_id])
