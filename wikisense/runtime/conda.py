"""Fetch packages from conda-forge, with no conda on the machine."""

import asyncio
from collections.abc import Coroutine
from multiprocessing.pool import ThreadPool
from pathlib import Path

lazy import rattler
lazy from rattler.package_streaming import download_and_extract

from wikisense.errors import MissingDependencyError

CHANNEL = "conda-forge"


class CondaError(MissingDependencyError):
    """A package could not be fetched. Callers append an alternative to the message."""


def install(spec: str, prefix: Path, *, cache: Path) -> None:
    """Install the newest package that matches `spec`, and all that it needs, into `prefix`."""
    _run(spec, _install(spec, prefix, cache))


def unpack_package(spec: str, directory: Path, *, cache: Path) -> None:
    """Unpack the newest pure-Python package that matches `spec`, and nothing else."""
    _run(spec, _unpack(spec, directory, cache))


def _run(spec: str, coroutine: Coroutine[None, None, None]) -> None:
    try:
        # In a thread, as a notebook's main thread already runs an event loop. Unlike an
        # executor, this pool does not make Ctrl-C wait for the download.
        with ThreadPool(1) as thread:
            thread.apply(asyncio.run, [coroutine])
    except Exception as error:  # py-rattler's exceptions have no common base.
        raise CondaError(f"Cannot get {spec} from {CHANNEL}: {error}") from error


async def _install(spec: str, prefix: Path, cache: Path) -> None:
    gateway = rattler.Gateway(cache_dir=cache / "index")
    virtual_packages = rattler.VirtualPackage.detect()
    records = await rattler.solve([CHANNEL], [spec], gateway, virtual_packages=virtual_packages)
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=False)


async def _unpack(spec: str, directory: Path, cache: Path) -> None:
    gateway = rattler.Gateway(cache_dir=cache / "index")
    record_groups = await gateway.query([CHANNEL], ["noarch"], [spec], recursive=False)
    records = [record for group in record_groups for record in group]
    if not records:
        raise LookupError("it has no such package")
    newest = max(records, key=lambda record: (record.version, record.build_number))
    sha256, _ = await download_and_extract(rattler.Client(), newest.url, directory)
    if sha256 != newest.sha256:
        raise ValueError("the download does not match its checksum")
