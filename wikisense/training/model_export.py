"""Export trained models from the database to a file."""

from pathlib import Path

from wikisense.db.database import Database
from wikisense.models.format.archive import write_models
from wikisense.runtime.names import WIKIPEDIA, Grain
from wikisense.training.model_store import find_models


def export_models(
    path: str | Path,
    *,
    lang: str | None = None,
    system: str | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    variant: str | None = None,
    replace: bool = False,
    db: Database | None = None,
) -> int:
    """Write stored models to a file that works with no database. Return the number of words."""
    return write_models(
        find_models(db, corpus, lang, system, grain, variant), Path(path), replace=replace
    )
