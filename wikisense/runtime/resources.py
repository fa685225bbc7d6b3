"""Locate the directories of data that ship with the package."""

from pathlib import Path


def get_bundled_directory(name: str) -> Path:
    """Return `dbt_project` or `migrations`.

    Both are siblings of `etl`: inside the package in a wheel, and at the root of a checkout, where
    `wikisense/etl` is a symbolic link.
    """
    return (Path(__file__).parents[1] / "etl").resolve().with_name(name)
