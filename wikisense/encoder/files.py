"""Find an encoder's files, in a directory or on the Hugging Face hub."""

import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from xxhash import xxh3_64
lazy from huggingface_hub import snapshot_download

from wikisense.errors import MissingDependencyError
from wikisense.runtime import config
from wikisense.runtime.extras import require_extra
from wikisense.runtime.progress import log

ENCODER_VARIABLE = "WIKISENSE_ENCODER"
DEFAULT_ENCODER = "google-bert/bert-base-multilingual-cased"

# Neither pickles nor Python files: both would run untrusted code.
_WEIGHTS = "model*.safetensors"
_FILES = (
    _WEIGHTS,
    "model.safetensors.index.json",
    "config.json",
    "tokenizer*.json",
    "special_tokens_map.json",
    "added_tokens.json",
    "vocab.*",
    "merges.txt",
    "*.model",
)


class UnusableEncoderError(MissingDependencyError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(name, cause)
        self.name, self.cause = name, cause

    def __str__(self) -> str:
        return (
            f"Cannot use the encoder {self.name}: {self.cause}.\n"
            f"In {ENCODER_VARIABLE} or `settings={{'encoder': 'NAME'}}`, name a Hugging Face "
            f"encoder such as {DEFAULT_ENCODER}, or a directory that holds one."
        )


@dataclass(frozen=True)
class EncoderFiles:
    directory: Path
    # The commit on the hub, or None for a local directory.
    commit: str | None = None

    def compute_checksum(self) -> str:
        """Return a hash of the files that determine the vectors, independent of their location."""
        digest = xxh3_64()
        for path in sorted({path for pattern in _FILES for path in self.directory.glob(pattern)}):
            status = path.stat()
            digest.update(_hash_file(path, status.st_size, status.st_ctime_ns))
        return digest.hexdigest()


def get_default_encoder() -> str:
    return config.read_environment().encoder or DEFAULT_ENCODER


def resolve_model_name(name: str) -> str:
    """Return a name that means the same encoder in any working directory."""
    directory = _find_directory(name)
    return str(directory.resolve()) if directory else name


def find_files(name: str, commit: str | None = None) -> EncoderFiles:
    """Return a directory's files, or a hub model's, which are downloaded the first time only."""
    require_extra("neural", "torch", "transformers")
    if directory := _find_directory(name):
        files = EncoderFiles(directory)
    elif name.startswith((".", "~")) or Path(name).is_absolute():
        raise UnusableEncoderError(name, "there is no such directory")
    else:
        directory = _download(name, commit)
        files = EncoderFiles(directory, directory.name)
    if not _has_model(directory):
        raise UnusableEncoderError(
            name, "it lacks config.json or model.safetensors (pickles are not read)"
        )
    return files


def find_configured_directory() -> EncoderFiles | None:
    directory = _find_directory(get_default_encoder())
    return EncoderFiles(directory) if directory else None


@lru_cache(maxsize=64)
def _hash_file(path: Path, *_stat_signature: int) -> bytes:
    """Cached by the file's size and change time, as it is requested for every word."""
    kind: Any = xxh3_64
    with path.open("rb") as file:
        return bytes(hashlib.file_digest(file, kind).digest())


def _find_directory(name: str) -> Path | None:
    # Unlike Path's methods, these do not raise for an unknown user or a name that is too long.
    path = os.path.expanduser(name)  # noqa: PTH111
    return Path(path) if os.path.isdir(path) else None  # noqa: PTH112


def _has_model(directory: Path) -> bool:
    return (directory / "config.json").is_file() and any(directory.glob(_WEIGHTS))


def _download(name: str, commit: str | None) -> Path:
    options = {"revision": commit, "allow_patterns": list(_FILES)}
    with suppress(OSError, ValueError):
        if _has_model(cached := Path(snapshot_download(name, local_files_only=True, **options))):
            return cached
    log.info("Downloading the encoder %s", name)
    try:
        return Path(snapshot_download(name, **options))
    except Exception as error:  # The hub's client also raises those of its HTTP library.
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        raise UnusableEncoderError(
            name, f"it is not a directory, and the download failed ({reason})"
        ) from error
