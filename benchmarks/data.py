"""The public data sets that the benchmarks read. They are stored outside the repository."""

import shutil
import tempfile
from pathlib import Path

import platformdirs

from wikisense.errors import NotFoundError

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data"


def extract_dataset(name: str) -> Path:
    """Return the directory of the data set `name`, extracting it into the user's cache once."""
    archive = SHARED / "benchmarks" / f"{name}.tar.xz"
    if not archive.is_file():
        raise NotFoundError(f"The data set {name} is missing. Put its archive at {archive}.")
    cache = platformdirs.user_cache_path("wikisense", ensure_exists=True)
    directory = cache / name
    if not directory.is_dir():
        # The rename is atomic, so an interrupted run leaves no partial data set.
        with tempfile.TemporaryDirectory(dir=cache) as temporary_directory:
            shutil.unpack_archive(archive, temporary_directory)
            try:
                Path(temporary_directory, name).rename(directory)
            except OSError:
                if not directory.is_dir():  # Otherwise a concurrent process has created it.
                    raise
    return directory
