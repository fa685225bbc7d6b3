"""An extractor made from a user's function."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from numbers import Real
from typing import Any, ClassVar

import numpy as np

from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import ExampleType, Extractor, FeatureVector, Occurrence
from wikisense.features.probes import matches_probe_output, record_probes
from wikisense.runtime.serialization import State, compute_fingerprint
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.features.probe_words import read_probe_words

# Takes a paragraph and the word's offsets in it.
type FeatureFunction = Callable[[str, int, int], Iterable[str] | Iterable[float]]

MAX_VALUE = float(np.finfo(np.float16).max)


class FunctionExtractor(Extractor):
    """Stored features are recomputed when the function's source or its probe output changes."""

    function: ClassVar[FeatureFunction]
    roles = frozenset({ExampleType.EXAMPLE, ExampleType.RELATED, ExampleType.UNLINKED})
    learns_from_wiki = False

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state = state

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        probes = record_probes({"function": cls({"tools": config})}, read_probe_words(dataset))
        return {"source_hash": cls._hash_source(), "probes": probes}

    def is_up_to_date(self, dataset: DatasetSpec) -> bool:
        probes = self._state["probes"]
        return self._state["source_hash"] == self._hash_source() and all(
            matches_probe_output(self, probes["texts"], output)
            for output in probes["outputs"].values()
        )

    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]:
        function = type(self).function
        return [
            _convert_result(function(paragraph.text, start, end))
            for paragraph, start, end, _ in occurrences
        ]

    @classmethod
    def _hash_source(cls) -> str | None:
        with suppress(OSError, TypeError):  # A function typed at a prompt has no source.
            return compute_fingerprint(inspect.getsource(cls.function))
        return None


def wrap_function(function: FeatureFunction) -> type[Extractor]:
    return type("FunctionExtractor", (FunctionExtractor,), {"function": staticmethod(function)})


def _convert_result(result: Any) -> FeatureVector:
    if isinstance(result, Iterable) and not isinstance(result, str | bytes | dict):
        values = list(result)
        if all(isinstance(value, str) and "\0" not in value for value in values):
            return FeatureVector(list(dict.fromkeys(values)), [])
        if all(isinstance(value, Real) and abs(float(value)) <= MAX_VALUE for value in values):
            return FeatureVector([], [], np.array(values, np.float16))
    raise InvalidArgumentError(
        f"A feature function returned {result!r:.80}. It must return a list of strings without "
        f"NUL, or a list of numbers between -{MAX_VALUE:,.0f} and {MAX_VALUE:,.0f}."
    )
