"""The trained models, which all visitors share once they are loaded."""

import threading
from contextlib import suppress
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple, cast

import psycopg

from wikisense.db.database import Database, open_database
from wikisense.errors import WikisenseError
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA, Grain
lazy from wikisense.inference.disambiguator import Disambiguator
lazy from wikisense.models.registry import LINKER
lazy from wikisense.training.variants import list_models

_loading = threading.Lock()


class TrainedModel(NamedTuple):
    run_id: int
    corpus: str
    lang: str
    system: str
    grain: Grain

    def __str__(self) -> str:
        defaults = (WIKIPEDIA, "fine")
        names = (self.lang, self.system, self.corpus, self.grain)
        return ", ".join(name for name in names if name not in defaults)


def preload_model() -> None:
    """Load the first model before the first request. If that fails, the page reports the error."""
    for module in ("pandas", "pyarrow"):  # Streamlit would import them for the first chart.
        import_module(module)
    with suppress(WikisenseError, psycopg.Error):
        db = open_database()
        for model in list_trained_models(db)[:1]:
            disambiguator = open_model(db, model)
            disambiguator(disambiguator.words[0])


def list_trained_models(db: Database) -> list[TrainedModel]:
    """Return the active per-word models, with the default one first."""
    models = [
        TrainedModel(model.run_id, model.corpus, model.lang, model.system, cast(Grain, model.grain))
        for model in list_models(db=db)
        if model.is_active and model.system != LINKER
    ]
    return sorted(
        models,
        key=lambda model: (
            model.corpus != WIKIPEDIA,
            model.system != DEFAULT_SYSTEM,
            model.grain != "fine",
            model.lang != "en",
            str(model),
        ),
    )


def open_model(db: Database, model: TrainedModel) -> Disambiguator:
    with _loading:
        return _load(db, model)


@lru_cache(maxsize=3)
def _load(db: Database, model: TrainedModel) -> Disambiguator:
    _, corpus, lang, system, grain = model
    return Disambiguator(lang, system=system, corpus=corpus, grain=grain, explain=True, db=db)
