"""What a file's name says about its split."""

import re
from collections.abc import Sequence
from pathlib import Path

from wikisense.corpora.example import Split

SPLIT_NAMES: dict[str, Split] = {
    **dict.fromkeys(["train", "training", "dev", "development", "val", "validation"], "train"),
    **dict.fromkeys(["test", "testing", "eval", "evaluation"], "test"),
}


def infer_splits(files: Sequence[Path], directory: Path) -> dict[Path, Split | None]:
    """Return each file's split, by its name or else its directory's.

    A corpus that lacks either part gets no split, so that it is cross-validated.
    """
    splits: dict[Path, Split | None] = {}
    for file in files:
        names = re.findall("[a-z]+", str(file.relative_to(directory)).lower())
        splits[file] = next((SPLIT_NAMES[n] for n in reversed(names) if n in SPLIT_NAMES), None)
    return splits if {"train", "test"} <= set(splits.values()) else dict.fromkeys(files)
