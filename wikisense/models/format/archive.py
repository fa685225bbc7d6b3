"""A model file: an uncompressed zip of JSON and safetensors, which works with no database."""

import json
import zlib
from collections.abc import Buffer, Collection, Iterable, Mapping
from itertools import batched
from pathlib import Path
from zipfile import ZipFile

from xxhash import xxh3_128, xxh3_128_hexdigest

from wikisense.models.format.artifact import ModelArtifact
from wikisense.models.format.manifest import MANIFEST, Manifest
from wikisense.models.format.mapped_zip import MappedZip, write_aligned_member
from wikisense.models.format.word_model import WordModel
from wikisense.runtime.files import open_atomic, translate_read_errors
from wikisense.runtime.progress import show_progress
from wikisense.runtime.schema import ListOf, MapOf, validate_state
from wikisense.runtime.serialization import parse_json

# Enough for a million words.
MAX_INDEX_BYTES = 2**26
WORDS_PER_QUERY = 200

_WORDS = "words.json"
_CHECKSUMS = "checksums.json"


class ArchiveArtifact(ModelArtifact):
    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self._absolute_path = self.path.absolute()
        with translate_read_errors(self.path), self.validate():
            self._zip = MappedZip(self.path)
            # The version comes first: a newer format may have other members.
            manifest = self._zip.read_member(MANIFEST)
            self.manifest = Manifest.deserialize(manifest)
            self._checksums = self._read_checksums()
            self._verify_checksum(MANIFEST, [manifest])
            self._forms = parse_json(self._read_member(_WORDS), max_bytes=MAX_INDEX_BYTES)
            validate_state(self._forms, MapOf(ListOf(str)), _WORDS)
            self._word_members = {
                word: _format_word_member(index) for index, word in enumerate(self._forms)
            }
            self._verify_member_names()

    def __reduce__(self) -> tuple[type, tuple[Path]]:
        return ArchiveArtifact, (self._absolute_path,)

    def read_forms(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = self._forms
        return forms

    def read_serialized_component(self, name: str) -> Buffer:
        member = _format_component_member(name, self.manifest.format_version)
        with self.validate():
            self._verify_checksum(member, self._zip.read_member_chunks(member))
            return self._zip.map_member(member)

    def read_serialized_words(self, words: Collection[str]) -> Mapping[str, bytes]:
        with self.validate():
            return {word: self._read_member(self._word_members[word]) for word in words}

    def read_word_models(self, words: Collection[str]) -> dict[str, WordModel]:
        models = super().read_word_models(words)
        with self.validate():
            for word, model in models.items():
                # Format 1 does not name the word in its model, but a wiki's model has its forms.
                if model.abstention and not model.abstention.matches_forms(self._forms[word]):
                    raise ValueError(f"{self._word_members[word]} is not the model of {word!r}")
        return models

    def _read_member(self, member: str) -> bytes:
        data = self._zip.read_member(member)
        self._verify_checksum(member, [data])
        return data

    def _read_checksums(self) -> dict[str, str] | None:
        """Return None for format 1, which has only the CRC-32 of zip."""
        if self.manifest.format_version == 1:
            return None
        checksums = parse_json(self._zip.read_member(_CHECKSUMS), max_bytes=MAX_INDEX_BYTES)
        validate_state(checksums, MapOf(str), _CHECKSUMS)
        return dict(checksums)

    def _verify_checksum(self, member: str, chunks: Iterable[bytes]) -> None:
        if self._checksums is None:
            crc = 0
            for chunk in chunks:
                crc = zlib.crc32(chunk, crc)
            is_intact = crc == self._zip.members[member].CRC
        else:
            hasher = xxh3_128()
            for chunk in chunks:
                hasher.update(chunk)
            is_intact = hasher.hexdigest() == self._checksums.get(member)
        if not is_intact:
            raise ValueError(f"{member} does not match its checksum")

    def _verify_member_names(self) -> None:
        version = self.manifest.format_version
        expected = {MANIFEST, _WORDS, *self._word_members.values()}
        expected |= {_format_component_member(name, version) for name in self.manifest.components}
        expected |= {_CHECKSUMS} if version > 1 else set()
        actual = {name for name, info in self._zip.members.items() if not info.is_dir()}
        if missing := expected - actual:
            raise ValueError(f"{min(missing)} is missing")
        if unlisted := actual - expected:
            raise ValueError(f"{min(unlisted)} is not listed in {_WORDS} or {MANIFEST}")

    def _describe_error(self, cause: str) -> str:
        return (
            f"{self.path} is corrupt, or is not a wikisense model file ({cause}). "
            "Write one with: wikisense export models FILE"
        )


def write_models(artifact: ModelArtifact, path: Path, *, replace: bool) -> int:
    """Write a file in the current format, atomically. Return the number of words."""
    manifest, forms = artifact.manifest, artifact.read_forms()
    checksums: dict[str, str] = {}

    def write_member(member: str, data: Buffer) -> None:
        write_aligned_member(archive, member, data)
        checksums[member] = xxh3_128_hexdigest(data)

    with (
        open_atomic(path, replace=replace) as file,
        ZipFile(file, "w") as archive,
        show_progress(f"Writing {path.name}", len(manifest.components) + len(forms)) as advance,
    ):
        write_member(MANIFEST, manifest.serialize())
        write_member(_WORDS, json.dumps(forms).encode())
        for name in manifest.components:
            write_member(_format_component_member(name), artifact.read_serialized_component(name))
            advance(1)
        for batch in batched(enumerate(forms), WORDS_PER_QUERY, strict=False):
            states = artifact.read_serialized_words([word for _, word in batch])
            for index, word in batch:
                write_member(_format_word_member(index), states[word])
            advance(len(batch))
        write_aligned_member(archive, _CHECKSUMS, json.dumps(checksums).encode())
    return len(forms)


def _format_component_member(name: str, format_version: int | None = None) -> str:
    directory = "extractors" if format_version == 1 else "components"
    return name if name == MANIFEST else f"{directory}/{name}.safetensors"


def _format_word_member(index: int) -> str:
    return f"words/{index}.safetensors"
