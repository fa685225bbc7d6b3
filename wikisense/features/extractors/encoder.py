"""The features of `neural`: encoder vectors of the word and of its context window.

The extractor's name includes the model, as in `encoder:google-bert/bert-base-cased`.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from wikisense.encoder.files import (
    ENCODER_VARIABLE,
    UnusableEncoderError,
    find_configured_directory,
    find_files,
    get_default_encoder,
    resolve_model_name,
)
from wikisense.encoder.model import Encoder, Span, load_encoder
from wikisense.errors import MissingDependencyError
from wikisense.features.extractor import (
    ExampleType,
    Extractor,
    FeatureVector,
    Occurrence,
    build_config_schema,
)
from wikisense.features.matrices import l2_normalize_rows
from wikisense.runtime.extras import require_extra
from wikisense.runtime.schema import Nullable
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec

# The feature vector concatenates one unit vector for each of these.
VIEWS = ("word", "window")

# On either side. The character minimum widens the window in scripts with one token per character.
WINDOW_TOKENS = 16
MIN_WINDOW_CHARACTERS = 40
MAX_WINDOW_CHARACTERS = 200


class EncoderExtractor(Extractor):
    roles = frozenset(ExampleType)
    learns_from_wiki = False
    runs_in_one_process = True
    state_schema: ClassVar = {
        "tools": build_config_schema(encoder=str, checksum=str),
        "commit": Nullable(str),
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._commit: str | None = state["commit"]

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        name = resolve_model_name(argument or get_default_encoder())
        return {
            "revision": cls.revision,
            "language": dataset.language,
            "encoder": name,
            "checksum": find_files(name).compute_checksum(),
        }

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        return {"commit": find_files(config["encoder"]).commit}

    def get_probe_target(self) -> None:
        """The checksum identifies the encoder, whose precision depends on the hardware."""

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        windows = list(map(extract_window, occurrences))
        spans = [[word, (0, len(text))] for text, word in windows]
        vectors = self._encoder.embed([text for text, _ in windows], spans)
        return [
            FeatureVector([], [], l2_normalize_rows(views).ravel().astype(np.float16))
            for views in vectors
        ]

    @cached_property
    def _encoder(self) -> Encoder:
        """The encoder whose checksum matches training: the configured copy, or the original."""
        name, checksum = self.config["encoder"], self.config["checksum"]
        require_extra("neural", "torch", "transformers")
        if (copy := find_configured_directory()) and copy.compute_checksum() == checksum:
            return load_encoder(copy.directory, checksum)
        try:
            files = find_files(name, self._commit)
        except UnusableEncoderError as error:
            raise self._build_unavailable_error(error.cause) from error
        if files.compute_checksum() != checksum:
            raise self._build_unavailable_error("its files have changed")
        return load_encoder(files.directory, checksum)

    def _build_unavailable_error(self, cause: str) -> MissingDependencyError:
        return MissingDependencyError(
            f"These models were trained with the encoder {self.config['encoder']}, but {cause}.\n"
            f"Set {ENCODER_VARIABLE} to a directory with a copy of it, or train them again."
        )


def format_extractor_name(encoder: str) -> str:
    return f"encoder:{encoder}"


def extract_window(occurrence: Occurrence) -> tuple[str, Span]:
    """Return the encoder's input text, and the word's span in it."""
    paragraph, start, end, _ = occurrence
    first, last = paragraph.get_token_span(start, end)
    near, far = paragraph.get_token_span(start - MIN_WINDOW_CHARACTERS, end + MIN_WINDOW_CHARACTERS)
    before = paragraph.starts[max(0, min(first - WINDOW_TOKENS, near)) : first]
    after = paragraph.ends[last : max(last + WINDOW_TOKENS, far)]
    left = max(min([start, *before]), start - MAX_WINDOW_CHARACTERS)
    right = min(max([end, *after]), end + MAX_WINDOW_CHARACTERS)
    return paragraph.text[left:right], (start - left, end - left)
