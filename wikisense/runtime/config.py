"""The WIKISENSE_* environment variables, and the directories that wikisense writes to."""

import os
from dataclasses import dataclass, field, fields
from pathlib import Path

import platformdirs

DATABASE_URL = "WIKISENSE_DATABASE_URL"


@dataclass(frozen=True)
class Environment:
    """Each field is the variable WIKISENSE_<FIELD>, or None if that is unset or empty."""

    home: str | None
    database_url: str | None = field(repr=False)
    reader_password: str | None = field(repr=False)
    mirror: str | None
    contact: str | None
    wordnet: str | None
    encoder: str | None
    aligner: str | None
    translator: str | None


def read_environment() -> Environment:
    names = (variable.name for variable in fields(Environment))
    return Environment(*(os.environ.get(f"WIKISENSE_{name.upper()}") or None for name in names))


def get_translator_variable(source: str, target: str) -> str:
    """Return the name of the variable that overrides WIKISENSE_TRANSLATOR for a language pair."""
    return f"WIKISENSE_TRANSLATOR_{source}_{target}".upper().replace("-", "_")


def read_translator(source: str, target: str) -> str | None:
    """Return the translator that is configured for a language pair."""
    return os.environ.get(get_translator_variable(source, target)) or read_environment().translator


def get_home_directory() -> Path:
    """Return the directory of the managed server, downloads and dbt's working files."""
    path = read_environment().home
    return Path(path).expanduser().resolve() if path else platformdirs.user_data_path("wikisense")


def get_cache_directory() -> Path:
    """Return the directory of re-downloadable files, which every WIKISENSE_HOME shares."""
    return platformdirs.user_cache_path("wikisense")
