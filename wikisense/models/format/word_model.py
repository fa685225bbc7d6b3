"""One word's trained model, with its own copy of the inventory."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import Occurrence
from wikisense.features.matrices import FeatureBatch, Floats
from wikisense.models.abstention import AbstentionModel, predict_confidence
from wikisense.models.calibration import calibrate_probabilities
from wikisense.models.format.manifest import Manifest
from wikisense.models.system import Prediction, System
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.schema import MapOf, Nullable, Omittable, validate_state
from wikisense.runtime.serialization import State, serialize

# Format 1 lacks the omittable keys.
_SENSE_SCHEMA = {
    "gloss": Nullable(str),
    "url": Nullable(str),
    "titles": MapOf(str),
    "wikidata_id": Omittable(Nullable(str)),
    "description": Omittable(Nullable(str)),
}
_SCHEMA = {
    "word": Omittable(str),
    "example_count": Omittable(int),
    "system": dict,
    "senses": MapOf(_SENSE_SCHEMA),
    "gate": Nullable(dict),
}


@dataclass(frozen=True)
class SenseDetails:
    """A sense's metadata. A cluster has that of its most frequent sense."""

    gloss: str | None = None
    url: str | None = None
    titles: dict[str, str] = field(default_factory=dict)
    wikidata_id: str | None = None
    description: str | None = None

    def get_state(self) -> State:
        return {
            "gloss": self.gloss,
            "url": self.url,
            "titles": self.titles,
            "wikidata_id": self.wikidata_id,
            "description": self.description,
        }

    @classmethod
    def from_state(cls, state: State) -> Self:
        optional = state.get("wikidata_id"), state.get("description")
        return cls(state["gloss"], state["url"], state["titles"], *optional)


@dataclass(frozen=True)
class WordModel:
    system: System
    senses: Mapping[str, SenseDetails]
    # None for an imported corpus, which has no unlinked text to fit it on.
    abstention: AbstentionModel | None
    example_count: int | None
    manifest: Manifest

    def predict(self, X: FeatureBatch) -> list[Prediction]:
        """Return each row's best sense with its calibrated probability, or (None, None)."""
        with _report_mismatch(X.word):
            predictions = self.system.predict(X)
        probabilities: Floats = np.array([probability or 0.0 for _, probability in predictions])
        if len(self.system.classes_) == 1 and self.example_count is not None:
            # Laplace's rule of succession: the word may have a sense that no example had.
            probabilities *= (self.example_count + 1) / (self.example_count + 2)
        elif self.manifest.calibration:
            probabilities = calibrate_probabilities(probabilities, self.manifest.calibration)
        return [
            (None, None) if sense is None else (sense, probability)
            for (sense, _), probability in zip(predictions, probabilities.tolist(), strict=True)
        ]

    def predict_confidences(
        self, X: FeatureBatch, occurrences: Sequence[Occurrence], predictions: Sequence[Prediction]
    ) -> list[float]:
        """Return the probability that each prediction is correct in running text."""
        if self.abstention is None:
            return [probability or 0.0 for _, probability in predictions]
        with _report_mismatch(X.word):
            rows = self.abstention.extract_features(X, occurrences, predictions)
        return [predict_confidence(row, self.manifest.abstention_weights) for row in rows]

    @classmethod
    def from_state(cls, word: str, state: State, system: System, manifest: Manifest) -> Self:
        """`system` is unfitted. Raises ValueError if `state` is invalid."""
        validate_state(state, _SCHEMA, f"the model of {word!r}")
        if state.get("word", word) != word:
            raise ValueError(f"the model stored for {word!r} is that of {state['word']!r}")
        if (state["gate"] is None) == (manifest.corpus == WIKIPEDIA):
            raise ValueError(f"the abstention model of {word!r} does not match the corpus")
        return cls(
            system.from_state(state["system"]),
            {sense: SenseDetails.from_state(details) for sense, details in state["senses"].items()},
            None if state["gate"] is None else AbstentionModel.from_state(state["gate"]),
            state.get("example_count"),
            manifest,
        )


@contextmanager
def _report_mismatch(word: str) -> Iterator[None]:
    """A schema cannot relate a word's arrays to the width of an extractor's vectors."""
    try:
        yield
    except (IndexError, ValueError) as error:
        raise InvalidArgumentError(
            f"The stored model of {word!r} does not fit its features ({error}). Train it again."
        ) from error


def serialize_word_model(
    word: str,
    system: System,
    senses: Mapping[str, SenseDetails],
    abstention: AbstentionModel | None,
    example_count: int,
) -> bytes:
    """Return the state that `WordModel.from_state` reads."""
    state = {
        "word": word,
        "example_count": example_count,
        "system": system.get_state(),
        "senses": {sense: details.get_state() for sense, details in senses.items()},
        "gate": abstention.get_state() if abstention else None,
    }
    try:
        return serialize(state)
    except TypeError as error:
        raise InvalidArgumentError(
            f"The fitted attributes of {type(system).__name__} cannot be stored: {error}. "
            "To use a scikit-learn classifier, pass it in `systems` itself."
        ) from error
