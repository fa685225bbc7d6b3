"""64-bit keys of titles, pages and token sequences. Stored models depend on these functions."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from xxhash import xxh3_64_intdigest

from wikisense.features.linker.tables import Array

MAX_PHRASE_TOKENS = 12
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_FILTER_BITS_PER_PHRASE = 48


def hash_string(string: str) -> int:
    return xxh3_64_intdigest(string.encode())


def hash_strings(strings: Iterable[str]) -> Array:
    return np.fromiter(map(hash_string, strings), np.uint64)


def hash_page_ids(page_ids: Array) -> Array:
    return page_ids.astype(np.uint64) * _MULTIPLIER


def hash_prefixes(token_keys: Array, firsts: Array, lasts: Array) -> Iterator[tuple[Array, Array]]:
    """For each prefix length, yield the indices of the spans that are so long, and their keys."""
    spans = np.flatnonzero(lasts > firsts)
    keys, length = np.zeros(len(spans), np.uint64), 0
    while len(spans):
        keys = keys * _MULTIPLIER + token_keys[firsts[spans] + length]
        yield spans, keys
        length += 1
        is_longer = firsts[spans] + length < lasts[spans]
        spans, keys = spans[is_longer], keys[is_longer]


def hash_phrases(token_keys: Array, firsts: Array, lasts: Array) -> Array:
    """Return the key of each span `[first:last]`. An empty span has the key 0."""
    phrase_keys = np.zeros(len(firsts), np.uint64)
    for spans, keys in hash_prefixes(token_keys, firsts, lasts):
        phrase_keys[spans] = keys
    return phrase_keys


@dataclass(frozen=True)
class PrefixFilter:
    """A Bloom filter of every prefix of every form. It saves most look-ups of token sequences."""

    bits: Array

    @classmethod
    def make_empty(cls, phrase_count: int) -> Self:
        return cls(np.zeros(1 + phrase_count * _FILTER_BITS_PER_PHRASE // 8, np.uint8))

    def add(self, keys: Array) -> None:
        np.bitwise_or.at(self.bits, *self._locate(keys))

    def find_phrases(self, token_keys: Array, limits: Array) -> tuple[Array, Array]:
        """Return `(firsts, lasts)` of the spans that may be a form. `limits` bounds each `last`."""
        firsts, keys = np.arange(len(token_keys)), token_keys
        matches = []
        for length in range(1, MAX_PHRASE_TOKENS + 1):
            indices, masks = self._locate(keys)
            is_match = self.bits[indices] & masks == masks
            firsts, keys = firsts[is_match], keys[is_match]
            matches.append((firsts, firsts + length))
            has_next = firsts + length < limits[firsts]
            firsts = firsts[has_next]
            if not len(firsts):
                break
            keys = keys[has_next] * _MULTIPLIER + token_keys[firsts + length]
        all_firsts, all_lasts = map(np.concatenate, zip(*matches, strict=True))
        return all_firsts, all_lasts

    def _locate(self, keys: Array) -> tuple[Array, Array]:
        """Return each key's byte, and a mask of two bits in it."""
        indices = ((keys >> 32) * len(self.bits) >> 32).astype(np.intp)
        return indices, (1 << (keys >> 8 & 7) | 1 << (keys >> 16 & 7)).astype(np.uint8)
