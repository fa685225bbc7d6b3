"""Choose among stored trainings. A variant is the settings that were requested, as text.

Unless one is named, the promoted variant is used, else the default settings', else the latest.
"""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from wikisense.db.database import Connection, Database, open_database
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.wikis import find_wiki, read_data_version, read_loaded_wikis
from wikisense.models.registry import LINKER, find_system
from wikisense.runtime.names import DEFAULT_SYSTEM, WIKIPEDIA, Grain, check_grain
from wikisense.runtime.text import validate_name
from wikisense.runtime.wiki_codes import resolve_wiki_code
from wikisense.training.run_history import Training, list_trainings
from wikisense.training.system_specs import format_variant
lazy from wikisense.corpora.dataset import open_dataset

# How users name the variant that is stored as "".
DEFAULT_VARIANT = "default"


@dataclass(frozen=True)
class StoredModels:
    """A variant's latest training. `is_active` marks the one that is used unless one is named."""

    corpus: str
    lang: str
    system: str
    grain: str
    variant: str
    is_active: bool
    word_count: int
    run_id: int
    finished_at: datetime


def list_models(*, db: Database | None = None) -> list[StoredModels]:
    """Return every stored variant of every system."""
    keys_query = """
        select distinct corpus, lang, system, grain from ml.runs
        where kind = 'train' and finished_at is not null order by 1, 2, 3, 4 desc
    """
    counts_query = "select run_id, count(*) from ml.models group by run_id"
    models = []
    with open_database(db).connect() as connection:
        word_counts: dict[int, int] = dict(connection.execute(counts_query).fetchall())
        keys: list[tuple[str, str, str, str]] = connection.execute(keys_query).fetchall()
        for key in keys:
            trainings = list_trainings(connection, *key)
            active = select_active_training(connection, trainings)
            latest = {training.variant: training for training in reversed(trainings)}
            models += [
                StoredModels(
                    *key,
                    variant=variant or DEFAULT_VARIANT,
                    is_active=training is active,
                    word_count=word_counts.get(training.run_id, 0),
                    run_id=training.run_id,
                    finished_at=training.finished_at,
                )
                for variant, training in sorted(latest.items())
            ]
    return models


def promote_variant(
    variant: str,
    lang: str | None = None,
    *,
    system: str | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    db: Database | None = None,
) -> Training:
    """Use this variant's latest models wherever none is named. "default" reverts that."""
    db = open_database(db, write=True)
    training = find_training(db, corpus, lang, system, grain, variant)
    statement = """
        insert into ml.promoted_variants (corpus, lang, system, grain, variant)
        values (%s, %s, %s, %s, %s)
        on conflict (corpus, lang, system, grain) do update set variant = excluded.variant
    """
    with db.connect() as connection:
        connection.execute(statement, [*_get_key(training), training.variant])
    return training


def find_training(
    db: Database,
    corpus: str,
    lang: str | None,
    system: str | None,
    grain: Grain,
    variant: str | None,
) -> Training:
    """With no `system`, choose the only per-word system that is trained, else the default one."""
    check_grain(grain)
    with db.connect() as connection:
        trainings = list_trainings(connection, validate_name(corpus, "corpus"))
    trainings = [run for run in trainings if (run.system == LINKER) == (system == LINKER)]
    lang = _resolve_lang(db, corpus, lang, sorted({run.lang for run in trainings}))
    trainings = [run for run in trainings if (run.lang, run.grain) == (lang, grain)]
    systems = sorted({run.system for run in trainings})
    system = system or (systems[0] if len(systems) == 1 else DEFAULT_SYSTEM)
    if system not in systems:
        if system != LINKER:
            find_system(system)
        command = format_train_command(corpus, lang, system, grain)
        alternatives = f"\nOr choose with `system`: {', '.join(systems)}." if systems else ""
        raise NotFoundError(
            f"No {system} model is trained for {lang}. Run:\n  {command}{alternatives}"
        )
    trainings = [run for run in trainings if run.system == system]
    if variant is not None:
        return _select_variant(trainings, variant)
    with db.connect() as connection:
        return select_active_training(connection, trainings)


def select_active_training(connection: Connection, trainings: Sequence[Training]) -> Training:
    """`trainings` share their corpus, language, system and grain, and the latest comes first."""
    query = """
        select variant from ml.promoted_variants
        where (corpus, lang, system, grain) = (%s, %s, %s, %s)
    """
    promoted = [variant for (variant,) in connection.execute(query, _get_key(trainings[0]))]
    return min(trainings, key=lambda run: (run.variant not in promoted, run.variant != ""))


def is_outdated(db: Database, training: Training) -> bool:
    """Return whether the data still exists, and has changed since the training."""
    if training.system == LINKER:  # It depends on the wiki, and not on its thresholds.
        wiki = read_loaded_wikis(db).get(training.lang)
        current = wiki.fingerprint if wiki else None
    else:
        with db.connect() as connection:
            current = read_data_version(connection, training.corpus, training.lang, training.grain)
    return current not in (training.versions.get("data"), None)


def format_train_command(corpus: str, lang: str, system: str, grain: str) -> str:
    command = ["wikisense", "train", "--lang", lang, "--system", system]
    command += ["--corpus", corpus] if corpus != WIKIPEDIA else []
    return shlex.join(command + (["--grain", grain] if grain != "fine" else []))


def _select_variant(trainings: Sequence[Training], variant: str) -> Training:
    system, spellings = trainings[0].system, {"" if variant == DEFAULT_VARIANT else variant}
    # "smoothing=2" is stored as "smoothing=2.0", and settings are stored in a fixed order.
    with suppress(InvalidArgumentError, NotFoundError):
        settings = dict(setting.partition("=")[::2] for setting in variant.split())
        spellings.add(format_variant(system, find_system(system).with_settings(settings)))
    for training in trainings:
        if training.variant in spellings:
            return training
    names = sorted({training.variant or DEFAULT_VARIANT for training in trainings})
    raise NotFoundError(
        f"{system} has no variant {variant!r:.200}. Choose from: {', '.join(map(repr, names))}."
    )


def _resolve_lang(db: Database, corpus: str, lang: str | None, trained_langs: list[str]) -> str:
    """Models outlive their data, so the data is consulted only for a language with no model."""
    if lang is not None and (code := resolve_wiki_code(lang, trained_langs)) in trained_langs:
        return code
    is_unambiguous = lang is None and len(trained_langs) == 1
    if corpus != WIKIPEDIA:
        return trained_langs[0] if is_unambiguous else open_dataset(db, corpus, lang, None).lang
    if is_unambiguous and set(read_loaded_wikis(db)) <= set(trained_langs):
        return trained_langs[0]
    return find_wiki(db, lang).lang


def _get_key(training: Training) -> list[str]:
    return [training.corpus, training.lang, training.system, training.grain]
