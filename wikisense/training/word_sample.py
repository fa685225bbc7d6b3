"""A seeded sample of a dataset's words."""

import hashlib

from wikisense.corpora.dataset import DatasetSpec


def sample_words(dataset: DatasetSpec, size: int) -> list[str]:
    """Return the first `size` words by hash, so that a larger sample contains every smaller one."""
    return sorted(
        sorted(dataset.words, key=lambda word: hashlib.md5(word.encode()).digest())[:size]
    )
