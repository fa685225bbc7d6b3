"""The interface of feature extractors. Training and prediction call the same `extract`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wikisense.nlp.stems import get_stemmer
from wikisense.nlp.tokens import Tokens
from wikisense.runtime.schema import Schema
from wikisense.runtime.serialization import State
lazy from wikisense.corpora.dataset import DatasetSpec
lazy from wikisense.db.database import Database

MAX_DOCUMENT_CHARACTERS = 30_000

type Vector = NDArray[np.float16]
NO_VECTOR: Vector = np.empty(0, np.float16)


class ExampleType(StrEnum):
    """The origin of a row in a word's training data."""

    EXAMPLE = "example"  # a link from the word to the sense
    RELATED = "related"  # a link from another word to the sense
    DESCRIPTION = "description"  # the sense's title, or its lead and categories
    DROPPED = "dropped"  # a link from the word to a dropped sense
    UNLINKED = "unlinked"  # the word with no link


# The example types that each extractor must have processed.
type FeatureRequirements = Mapping[str, Collection[ExampleType]]


def merge_requirements(
    first: FeatureRequirements, second: FeatureRequirements
) -> FeatureRequirements:
    return {name: {*first.get(name, ()), *second.get(name, ())} for name in [*first, *second]}


class Occurrence(NamedTuple):
    """A span in a paragraph, with its document. A sense description has an empty span."""

    paragraph: Tokens
    start: int
    end: int
    document: str


class FeatureVector(NamedTuple):
    """Local feature names, context words and an optional dense vector."""

    local: list[str]
    context: list[str]
    vector: Vector = NO_VECTOR


class Extractor(ABC):
    """Computes features. Its state is the result of `fit`, plus the config under "tools"."""

    # Increment it when the output changes: stored features are recomputed, and models refused.
    revision: ClassVar[int] = 1
    # Validates the state on loading. None accepts any.
    state_schema: ClassVar[Schema] = None
    # The example types that it processes.
    roles: ClassVar[frozenset[ExampleType]] = frozenset({ExampleType.EXAMPLE})
    reads_documents: ClassVar[bool] = False
    learns_from_wiki: ClassVar[bool] = True
    # True if it parallelizes internally, over CPU cores or on a GPU.
    runs_in_one_process: ClassVar[bool] = False

    # The database in which it may cache intermediate results for training data.
    db: Database | None = None
    # The fraction of probes whose local features may differ between machines.
    probe_tolerance = 0.0

    def __init__(self, state: State) -> None:
        self.config: State = state["tools"]
        self.language: str = self.config["language"]

    @classmethod
    def resolve_config(cls, dataset: DatasetSpec, argument: str) -> dict[str, Any]:
        """Return all inputs of the features except the wiki. None marks a missing dependency.

        `argument` is what follows a colon in the extractor's name.
        """
        return {"revision": cls.revision, "language": dataset.language}

    @classmethod
    def fit(cls, dataset: DatasetSpec, config: State, jobs: int | None) -> State:
        """Return the state fitted on the dataset's wiki."""
        return {}

    def is_up_to_date(self, dataset: DatasetSpec) -> bool:
        """Return whether the fitted state is valid for the current inventory."""
        return True

    def get_stemmer(self) -> Callable[[list[str]], list[str]]:
        """Return the stemmer, or the identity function if the extractor was fitted without one."""
        return get_stemmer(self.language) if self.config.get("stemmer", True) else list

    def get_probe_target(self) -> Extractor | None:
        """Return the extractor whose output is checked on loading: see `probes`."""
        return self

    @abstractmethod
    def extract(self, occurrences: Sequence[Occurrence]) -> list[FeatureVector]: ...


def build_config_schema(**fields: Schema) -> Schema:
    """Return the schema of an extractor's `config`."""
    return {"revision": int, "language": str, **fields}
