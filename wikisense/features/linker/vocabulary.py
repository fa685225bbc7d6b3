"""Context words as term ids, with their inverse document frequencies and LSA vectors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from wikisense.features.linker.tables import Array, ListColumn, mark_run_starts
from wikisense.features.matrices import find_indices, hash_features, l2_normalize_rows
from wikisense.features.topic_space import LsaEmbeddings
from wikisense.nlp.stems import get_stemmer

DIMENSIONS = 128
NO_TERM = -1
TERM_COUNT = 2**31 - 1
# A word in over 40% of the articles is a function word.
_MIN_IDF = 0.9


@dataclass(frozen=True)
class Vocabulary:
    """A stem's term id is its row in `vectors`. A rarer stem has a larger id, from its hash."""

    language: str
    stems: Array
    # The last element is for the stems that have no vector.
    idf: Array
    vectors: Array

    @classmethod
    def from_embeddings(cls, embeddings: LsaEmbeddings, language: str) -> Self:
        vectors = np.zeros((len(embeddings.stems), DIMENSIONS), np.float16)
        leading = embeddings.vectors[:, :DIMENSIONS].astype(np.float32)
        vectors[:, : leading.shape[1]] = l2_normalize_rows(leading)
        idf = np.append(embeddings.idf, embeddings.idf.max(initial=1)).astype(np.float32)
        return cls(language, embeddings.stems, idf, vectors)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> Self:
        return cls(state["language"], state["stems"], state["idf"], state["vectors"])

    def get_state(self) -> dict[str, Any]:
        arrays = {"stems": self.stems, "idf": self.idf, "vectors": self.vectors}
        return {"language": self.language, **arrays}

    def encode(self, words: Sequence[str]) -> Array:
        """Return the term id of each lowercased token."""
        stems = hash_features(get_stemmer(self.language)(list(words)))
        rows, size = find_indices(stems, self.stems), len(self.stems)
        terms = np.where(rows >= 0, rows, size + stems % (TERM_COUNT - size)).astype(np.int32)
        is_word = np.array([word[0].isalnum() for word in words], bool)
        terms[~is_word | (self.idf[rows] < _MIN_IDF)] = NO_TERM
        return terms

    def get_idf(self, terms: Array) -> Array:
        return self.idf.take(terms, mode="clip")

    def count_terms(self, rows: Array, terms: Array, row_count: int) -> csr_array[Any]:
        """Return a tf-idf matrix from `(row, term)` pairs, with sublinear term frequencies."""
        rows, terms, counts = count_pairs(rows[terms != NO_TERM], terms[terms != NO_TERM])
        weights = (1 + np.log(counts, dtype=np.float32)) * self.get_idf(terms)
        return make_term_matrix(ListColumn.from_rows(rows, terms, row_count), weights)

    def embed(self, matrix: csr_array[Any]) -> Array:
        """Return a unit vector for each row of a tf-idf matrix."""
        has_vector = matrix.indices < len(self.stems)
        terms = matrix.indices[has_vector]
        is_used = np.zeros(len(self.stems), bool)
        is_used[terms] = True
        offsets = np.concatenate([[0], has_vector.cumsum()])[matrix.indptr]
        compact = csr_array(
            (matrix.data[has_vector], (is_used.cumsum() - 1)[terms], offsets),
            shape=(matrix.shape[0], int(is_used.sum())),
        )
        return l2_normalize_rows(compact @ self.vectors[is_used].astype(np.float32))


def count_pairs(rows: Array, values: Array) -> tuple[Array, Array, Array]:
    """Return the distinct pairs of 32-bit `(row, value)` in order, and their counts."""
    pairs = rows.astype(np.int64) << 32 | values
    pairs.sort()
    starts = np.flatnonzero(mark_run_starts(pairs))
    distinct = pairs[starts]
    return distinct >> 32, distinct & 0xFFFFFFFF, np.diff(starts, append=len(pairs))


def make_term_matrix(terms: ListColumn, weights: Array) -> csr_array[Any]:
    """Return a sparse matrix with a column per term id. Each list must be sorted and distinct."""
    arrays = (
        weights.astype(np.float32),
        terms.values.astype(np.int32),
        terms.offsets.astype(np.int32),
    )
    matrix = csr_array(arrays, shape=(len(terms.offsets) - 1, TERM_COUNT))
    matrix.has_canonical_format = True
    return matrix
