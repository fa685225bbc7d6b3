"""The parts of a dump: which exist, which are missing, and which are still downloading."""

import re
from collections.abc import Collection
from pathlib import Path

lazy from wikisense.etl.download.directory import read_manifest

MANIFEST_NAME = ".download.json"
PARTIAL_SUFFIX = ".part"

# "enwiki-20240801-pages-articles2.xml-p41243p151573.bz2" or "enwiki-2026-10-01-p1p999.xml.bz2"
_PART_NAME = re.compile(
    r"(?P<dump>\w+-[\w-]+?)"
    r"(?:(?:(?<=articles)|(?<=multistream)|(?<=current)|(?<=history))"
    r"(?P<number>[0-9]{1,4})\.xml(?:-?p[0-9]+p[0-9]+)?|-p[0-9]+p[0-9]+\.xml)"
    r"(?:\.bz2|\.gz|\.xz)?",
    re.ASCII,
)
_COMPRESSION_SUFFIX = re.compile(r"\.(?:bz2|gz|xz)$")


def list_dump_parts(path: Path) -> list[str]:
    """Return the names of all known parts of the dump that `path` is a part of.

    They are the parts in its directory, complete or not, and those in the download manifest.
    """
    part = _PART_NAME.fullmatch(path.name)
    if not part:
        return []
    names = {file.name.removesuffix(PARTIAL_SUFFIX) for file in path.parent.glob("*.xml*")}
    if (path.parent / MANIFEST_NAME).is_file() and (manifest := read_manifest(path.parent)):
        names.update(file.name for file in manifest.dump.files)
    matches = filter(None, map(_PART_NAME.fullmatch, names))
    return sorted(match[0] for match in matches if match["dump"] == part["dump"])


def has_missing_parts(names: Collection[str], dump_parts: Collection[str]) -> bool:
    """Return whether the XML files `names` omit one of `dump_parts`, or a part number."""
    if _strip_compression(dump_parts) - _strip_compression(names):
        return True
    matches = filter(None, map(_PART_NAME.fullmatch, names))
    numbers = {int(match["number"]) for match in matches if match["number"]}
    # A dump with numbered parts has at least two.
    return bool(numbers) and len(numbers) < max(2, *numbers)


def is_download_interrupted(directory: Path) -> bool:
    """Return whether `wikisense download` started to fill `directory` and did not finish."""
    manifest = read_manifest(directory)
    return manifest is not None and not manifest.finished


def _strip_compression(names: Collection[str]) -> set[str]:
    return {_COMPRESSION_SUFFIX.sub("", name) for name in names}
