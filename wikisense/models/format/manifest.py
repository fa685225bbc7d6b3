"""The description of a training run's models."""

import json
from collections.abc import Buffer
from dataclasses import dataclass, field
from typing import Any, Literal, Self, get_args

from wikisense.errors import InvalidArgumentError
from wikisense.models.abstention import WEIGHTS
from wikisense.runtime.names import Grain
from wikisense.runtime.schema import ListOf, MapOf, Nullable, validate_state
from wikisense.runtime.serialization import parse_json

# Incremented when the previous release would misread what this one writes.
FORMAT_VERSION = 2
MANIFEST = "manifest.json"
MAX_MANIFEST_BYTES = 2**20

ModelKind = Literal["per_word", "linker"]

_COMMON_SCHEMA = {
    "format_version": int,
    **dict.fromkeys(("corpus", "lang", "language", "grain", "system"), str),
    "settings": dict,
    "extractors": ListOf(str),
}
_SCHEMAS = {
    1: _COMMON_SCHEMA | {"gate_weights": MapOf(float)},
    2: _COMMON_SCHEMA
    | {
        "kind": str,
        "variant": str,
        "components": ListOf(str),
        "abstention_weights": MapOf(float),
        "calibration": Nullable((float, float, float)),
    },
}


@dataclass(frozen=True, kw_only=True)
class Manifest:
    kind: ModelKind = "per_word"
    corpus: str
    lang: str
    language: str
    grain: str
    system: str
    settings: dict[str, Any]
    variant: str = ""
    # The names of all shared parts, and of those among them that are extractors.
    components: list[str]
    extractors: list[str] = field(default_factory=list)
    abstention_weights: dict[str, float] = field(default_factory=dict)
    # The coefficients of `calibrate_probabilities`. None leaves probabilities unchanged.
    calibration: list[float] | None = None
    # The version that it was read in. It is always written in FORMAT_VERSION.
    format_version: int = FORMAT_VERSION

    def serialize(self) -> bytes:
        values = {
            "format_version": FORMAT_VERSION,
            "kind": self.kind,
            "corpus": self.corpus,
            "lang": self.lang,
            "language": self.language,
            "grain": self.grain,
            "system": self.system,
            "settings": self.settings,
            "variant": self.variant,
            "components": self.components,
            "extractors": self.extractors,
            "abstention_weights": self.abstention_weights,
            "calibration": self.calibration,
        }
        return json.dumps(values, indent=1).encode()

    @classmethod
    def deserialize(cls, serialized: Buffer) -> Self:
        """Raises ValueError if the manifest is invalid."""
        values = parse_json(serialized, max_bytes=MAX_MANIFEST_BYTES)
        version = values.get("format_version") if isinstance(values, dict) else None
        if not isinstance(version, int) or version < 1:
            raise ValueError("the manifest has no valid format_version")
        if version > FORMAT_VERSION:
            raise InvalidArgumentError(
                f"These models were made by a newer wikisense: their format is {version}, and "
                f"this release reads up to {FORMAT_VERSION}. Upgrade it."
            )
        validate_state(values, _SCHEMAS[version], "manifest")
        if version == 1:
            values |= {
                "kind": "per_word",
                "variant": "",
                "components": values["extractors"],
                "abstention_weights": values["gate_weights"],
                "calibration": None,
            }
        if values["kind"] not in get_args(ModelKind) or values["grain"] not in get_args(Grain):
            raise ValueError("the manifest has an unknown kind or grain")
        if not set(values["extractors"]) <= set(values["components"]):
            raise ValueError("the manifest lists an extractor that is not among its components")
        if values["kind"] == "per_word":
            weights_schema = dict.fromkeys(WEIGHTS, float)
            validate_state(values["abstention_weights"], weights_schema, "abstention_weights")
        return cls(
            format_version=version,
            kind=values["kind"],
            corpus=values["corpus"],
            lang=values["lang"],
            language=values["language"],
            grain=values["grain"],
            system=values["system"],
            settings=values["settings"],
            variant=values["variant"],
            components=values["components"],
            extractors=values["extractors"],
            abstention_weights=values["abstention_weights"],
            calibration=values["calibration"],
        )
