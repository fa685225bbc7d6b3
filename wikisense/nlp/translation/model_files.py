"""Inspect a translation model's configuration files, without loading the model."""

import json
from pathlib import Path
from typing import Any

lazy from huggingface_hub import errors as hub_errors
lazy from huggingface_hub import hf_hub_download, try_to_load_from_cache

from wikisense.errors import InvalidArgumentError, MissingDependencyError
from wikisense.nlp.translation.engine import Step
from wikisense.nlp.translation.languages import (
    find_language_token,
    get_english_name,
    list_language_tokens,
    normalize_language,
)
from wikisense.runtime.config import get_translator_variable
from wikisense.runtime.serialization import compute_fingerprint


def read_config(model: str, file: str = "config.json") -> dict[str, Any]:
    """Read a JSON file of a directory, or of a model on the hub. Return {} if it is missing."""
    try:
        if Path(model).is_dir():
            path = Path(model, file)
        else:
            cached = try_to_load_from_cache(model, file)
            path = Path(cached if isinstance(cached, str) else hf_hub_download(model, file))
        return dict(json.loads(path.read_bytes()))
    except (
        FileNotFoundError,
        hub_errors.EntryNotFoundError,
        hub_errors.HFValidationError,
        hub_errors.RepositoryNotFoundError,
    ):
        return {}
    except Exception as error:  # The hub's client also raises those of its HTTP library.
        reason = str(error).strip().partition("\n")[0]
        raise MissingDependencyError(f"Cannot read {file} of {model}: {reason}") from error


def resolve_step(model: str, source: str, target: str) -> Step:
    """Return the step for a model. Raise if it is unavailable, or is not for this pair."""
    step = Step(model, source, target)
    if (directory := Path(model).expanduser().resolve()).is_dir():
        files = sorted(file for file in directory.iterdir() if file.is_file())
        signatures = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        step = Step(str(directory), source, target, compute_fingerprint(signatures))
    config = read_config(step.engine)
    if not config:
        raise build_pair_error(step, "is neither a model's directory nor a model on the hub")
    if not config.get("is_encoder_decoder"):
        raise build_pair_error(step, "is not a sequence-to-sequence model")
    if config.get("model_type") == "marian":
        token = _check_marian_languages(step)
        if token and "_" in token:
            # The script selects the output, so it is part of the cache key.
            return step._replace(revision=f"{step.revision}{token}")
    # T5 answers in German when asked for a language that it was not trained on.
    tasks = config.get("task_specific_params") or {}
    if "translation_en_to_de" in tasks and f"translation_{source}_to_{target}" not in tasks:
        raise build_pair_error(step, "does not list this pair in its task_specific_params")
    return step


def _check_marian_languages(step: Step) -> str | None:
    """Return the target token of a multilingual model, or None if the model needs none."""
    tokenizer_config = read_config(step.engine, "tokenizer_config.json")
    source, target = (tokenizer_config.get(f"{side}_lang") or "" for side in ("source", "target"))
    if _is_other_language(source, step.source):
        raise build_pair_error(step, f"has {source} as its source language")
    tokens = list_language_tokens(read_config(step.engine, "vocab.json"))
    if token := find_language_token(tokens, step.target):
        return token
    if _is_other_language(target, step.target):
        raise build_pair_error(step, f"has {target} as its target language")
    if tokens and normalize_language(target) != normalize_language(step.target):
        raise build_pair_error(step, f"has no token for {step.target}")
    return None


def _is_other_language(declared: str, expected: str) -> bool:
    """A declared code may also name a language family, which is no mismatch."""
    language = normalize_language(declared)
    is_language = language != "mul" and get_english_name(language) is not None
    return is_language and language != normalize_language(expected)


def build_pair_error(step: Step, problem: str) -> InvalidArgumentError:
    variable = get_translator_variable(step.source, step.target)
    return InvalidArgumentError(
        f"Cannot translate {step.source} to {step.target}: {step.engine} {problem}. "
        f"Name another model, a directory or `apertium` in {variable}."
    )
