"""Word vectors from latent semantic analysis, and text embeddings built from them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikisense.features.matrices import (
    Floats,
    Hashes,
    Integers,
    find_indices,
    hash_features,
    l2_normalize_rows,
)
from wikisense.nlp.stems import get_stemmer
from wikisense.nlp.tokens import extract_normalized_words

type Stemmer = Callable[[list[str]], list[str]]


def count_stems(text: str, language: str, stem: Stemmer | None = None) -> tuple[Hashes, Integers]:
    """Return the hash and the count of each stem in a text."""
    words = Counter(extract_normalized_words(text, language))
    stems, inverse = np.unique(
        hash_features((stem or get_stemmer(language))(list(words))), return_inverse=True
    )
    return stems, np.bincount(inverse, list(words.values())).astype(np.int32)


@dataclass(frozen=True)
class LsaEmbeddings:
    """For each known stem, by sorted hash: its inverse document frequency and its vector."""

    stems: Hashes
    idf: NDArray[np.float32]
    vectors: NDArray[np.float16]

    def find(self, stems: Hashes) -> Integers:
        """Return each stem's row, or -1."""
        return find_indices(stems, self.stems)

    def embed(
        self, rows: Integers, weights: Floats, text_lengths: Sequence[int] | Integers
    ) -> Floats:
        """Return a unit vector for each text. `text_lengths` partitions `rows` and `weights`."""
        is_known = rows >= 0
        ends = np.r_[0, is_known.cumsum()][np.r_[0, np.cumsum(text_lengths)]]
        texts = csr_array(
            (weights[is_known].astype(np.float32), rows[is_known], ends),
            shape=(len(text_lengths), len(self.stems)),
        )
        return l2_normalize_rows(texts @ self._weighted_vectors)

    def embed_documents(self, documents: Sequence[str], language: str, stem: Stemmer) -> Floats:
        stems, counts = zip(*(count_stems(text, language, stem) for text in documents), strict=True)
        weights = 1 + np.log(np.concatenate(counts))
        return self.embed(self.find(np.concatenate(stems)), weights, list(map(len, stems)))

    @cached_property
    def _weighted_vectors(self) -> NDArray[Any]:
        weighted: NDArray[Any] = self.vectors * self.idf[:, None]
        return weighted
