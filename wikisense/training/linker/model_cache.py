"""Open a linker as a memory-mapped file, even if it is stored in the database."""

from pathlib import Path

from wikisense.models.format.archive import ArchiveArtifact, write_models
from wikisense.models.registry import LINKER
from wikisense.runtime import config
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.serialization import compute_fingerprint
from wikisense.training.model_store import DatabaseArtifact, open_models
lazy from wikisense.db.database import Database


def open_linker_artifact(
    path: str | Path | None, db: Database | None, lang: str | None, variant: str | None
) -> ArchiveArtifact:
    """Open the file `path`, or else a local copy of the stored model, which is made once."""
    artifact = open_models(path, db, WIKIPEDIA, lang, LINKER, "fine", variant, kind="linker")
    if isinstance(artifact, ArchiveArtifact):
        return artifact
    assert isinstance(artifact, DatabaseArtifact)
    with artifact.db.connect() as connection:
        query = "select request_fingerprint, started_at::text from ml.runs where run_id = %s"
        run = connection.execute(query, [artifact.run_id]).fetchall()
    manifest = artifact.manifest
    prefix = f"{manifest.lang}-{compute_fingerprint(str(artifact.db), manifest.variant)}"
    copy = (
        config.get_home_directory() / "linkers" / f"{prefix}-{compute_fingerprint(run)}.wikisense"
    )
    if not copy.exists():
        copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Processes that have an older copy open keep their mapping.
        for outdated in copy.parent.glob(f"{prefix}-*.wikisense"):
            if outdated != copy:
                outdated.unlink(missing_ok=True)
        write_models(artifact, copy, replace=True)
    cached = ArchiveArtifact(copy)
    cached.is_outdated = artifact.is_outdated
    return cached
