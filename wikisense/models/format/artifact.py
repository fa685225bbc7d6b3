"""The models of one training run, in a file or in the database."""

from abc import ABC, abstractmethod
from collections.abc import Buffer, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from wikisense.errors import InvalidArgumentError
from wikisense.features.extractor import Extractor
from wikisense.features.probes import PROBES_SCHEMA, verify_extractor
from wikisense.features.registry import restore_extractor
from wikisense.models.abstention import get_abstention_extractors
from wikisense.models.format.manifest import MANIFEST, Manifest
from wikisense.models.format.word_model import WordModel
from wikisense.models.registry import restore_system
from wikisense.models.system import System
from wikisense.runtime.schema import Schema, validate_state
from wikisense.runtime.serialization import State, deserialize

# No extractor's name contains a dot before its colon.
PROBES = "extractors.probes"


class InvalidModelError(InvalidArgumentError):
    """A stored model fails its checksum or its validation."""


class ModelArtifact(ABC):
    """Reads and validates components and words on demand. Safe across threads and forks."""

    # Whether the data has changed since training. Only known for models in the database.
    is_outdated = False

    @cached_property
    def manifest(self) -> Manifest:
        with self.validate():
            return Manifest.deserialize(self.read_serialized_component(MANIFEST))

    def read_component(self, name: str, schema: Schema = dict) -> State:
        """Return a shared part. From a file, its arrays are read-only and memory-mapped."""
        with self.validate():
            if name not in self.manifest.components:
                raise ValueError(f"the component {name} is missing")
            state = deserialize(self.read_serialized_component(name))
            validate_state(state, schema, name)
            return state

    def read_extractors(self) -> dict[str, Extractor]:
        """Return the extractors, once they are known to compute the features of training.

        They get no database, so no user text is stored.
        """
        has_probes = PROBES in self.manifest.components
        probes = self.read_component(PROBES, PROBES_SCHEMA) if has_probes else None
        extractors = {}
        for name in self.manifest.extractors:
            with self.validate():
                extractors[name] = restore_extractor(name, self.read_component(name), None)
            verify_extractor(name, extractors[name], probes)
        return extractors

    def read_word_models(self, words: Collection[str]) -> dict[str, WordModel]:
        with self.validate():
            return {
                word: WordModel.from_state(word, deserialize(state), self._system, self.manifest)
                for word, state in self.read_serialized_words(words).items()
            }

    @abstractmethod
    def read_forms(self) -> dict[str, list[str]]:
        """Return each word's forms, in ascending order of the words' example counts."""

    @abstractmethod
    def read_serialized_component(self, name: str) -> Buffer:
        """Return the manifest or a shared part."""

    @abstractmethod
    def read_serialized_words(self, words: Collection[str]) -> Mapping[str, bytes]: ...

    @abstractmethod
    def _describe_error(self, cause: str) -> str: ...

    @cached_property
    def _system(self) -> System:
        """The unfitted system."""
        manifest = self.manifest
        system = restore_system(manifest.system, manifest.settings)
        required = {*system.extractors, *get_abstention_extractors(manifest.corpus)}
        if missing := required - set(manifest.extractors):
            raise ValueError(f"the extractor {min(missing)} is missing")
        return system

    @contextmanager
    def validate(self) -> Iterator[None]:
        """Turn a ValueError from validation into an InvalidModelError."""
        try:
            yield
        except ValueError as error:
            raise InvalidModelError(self._describe_error(str(error))) from error
