"""Find WordNet 3.0's files, or install them."""

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wikisense.errors import MissingDependencyError
from wikisense.features.knowledge.wordnet import FILES
from wikisense.runtime import conda, config
from wikisense.runtime.files import translate_read_errors
from wikisense.runtime.progress import log

VARIABLE = "WIKISENSE_WORDNET"
DEBIAN_DIRECTORY = Path("/usr/share/wordnet")
# The last platform-independent build.
CONDA_PACKAGE = "nltk_data ==2019.07.04"
_IN_CONDA_PACKAGE = "lib/nltk_data/corpora/wordnet"
_VERSION_NOTICE = b"WordNet 3.0 Copyright"
_LICENCE_BYTES = 4_096

_INSTALL_HINT = (
    "On Debian or Ubuntu: apt install wordnet-base wordnet-sense-index\n"
    f"Or set {VARIABLE} to a directory with WordNet 3.0's index.sense, data.noun and so on."
)


@dataclass(frozen=True)
class WordNetFiles:
    directory: Path

    @property
    def checksum(self) -> str:
        digest = hashlib.sha256()
        for file in (self.directory / name for name in FILES):
            with translate_read_errors(file):
                digest.update(file.read_bytes())
        return digest.hexdigest()[:16]


def find_wordnet() -> WordNetFiles:
    if files := _find_installed():
        return files
    raise MissingDependencyError(
        f"WordNet is not installed. To download it (450 MB):\n  wikisense wordnet\n{_INSTALL_HINT}"
    )


def install_wordnet(*, download: bool = False) -> Path:
    """Return WordNet 3.0's directory. It is downloaded if there is none, or with `download`."""
    if not download and (files := _find_installed()):
        return files.directory
    directory = _get_download_directory()
    log.info("Downloading conda-forge's nltk_data (450 MB), to keep its WordNet in %s", directory)
    try:
        directory.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=directory.parent, prefix=".wordnet-") as temporary:
            conda.unpack_package(
                CONDA_PACKAGE, Path(temporary), cache=config.get_cache_directory() / "conda"
            )
            unpacked = _validate_directory(Path(temporary, _IN_CONDA_PACKAGE)).directory
            shutil.rmtree(directory, ignore_errors=True)
            unpacked.rename(directory)
    except (conda.CondaError, OSError) as error:
        raise MissingDependencyError(f"Cannot install WordNet. {error}\n{_INSTALL_HINT}") from error
    return directory


def _get_download_directory() -> Path:
    return config.get_cache_directory() / "wordnet"


def _find_installed() -> WordNetFiles | None:
    if configured_path := config.read_environment().wordnet:
        directory = Path(configured_path).expanduser()
        # Princeton's archive keeps the files in `dict`.
        return _validate_directory(
            directory / "dict" if (directory / "dict").is_dir() else directory
        )
    complete = (
        directory
        for directory in (_get_download_directory(), DEBIAN_DIRECTORY)
        if not _list_missing_files(directory)
    )
    return next(map(_validate_directory, complete), None)


def _list_missing_files(directory: Path) -> list[str]:
    return [name for name in FILES if not (directory / name).is_file()]


def _validate_directory(directory: Path) -> WordNetFiles:
    hint = f"Set {VARIABLE} to WordNet 3.0's directory, or unset it and run:\n  wikisense wordnet"
    if missing := _list_missing_files(directory):
        raise MissingDependencyError(
            f"{directory} is not a WordNet directory: it has no {missing[0]}. {hint}"
        )
    with (
        translate_read_errors(directory / "data.noun"),
        (directory / "data.noun").open("rb") as file,
    ):
        # Other versions spell some sense keys differently, which would be scored as errors.
        if _VERSION_NOTICE not in file.read(_LICENCE_BYTES):
            raise MissingDependencyError(
                f"{directory} does not hold version 3.0 of WordNet. {hint} --download"
            )
    return WordNetFiles(directory)
