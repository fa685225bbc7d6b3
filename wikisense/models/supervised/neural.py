"""`neural`. With `support`, other wikis' examples train it directly, with no translation.

A multilingual encoder puts "Takt" in a German sentence near "bar" in an English one about music.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np
from annotated_types import Ge, Le
from numpy.typing import NDArray

from wikisense.features.extractor import ExampleType
from wikisense.features.matrices import (
    FeatureBatch,
    FeatureMatrix,
    Floats,
    HashedBagOfWords,
    Integers,
    hash_features,
)
from wikisense.features.training_set import SupportSet, TrainingSet
from wikisense.models.supervised.encoded import Neural


@dataclass
class SupportedNeural(Neural):
    """Least squares on an encoder's vectors and `linear`'s features; other wikis can support it."""

    support: tuple[str, ...] = ()
    support_per_sense: Annotated[int, Ge(1), Le(500)] = 30
    # Use only this many of the reference wiki's links per sense, to simulate a small wiki.
    own_per_sense: Annotated[int, Ge(0)] | None = None

    def fit_word(self, data: TrainingSet) -> Self:
        usable = data.match_roles(self.roles)
        is_example = usable & (data.roles == ExampleType.EXAMPLE)
        reference = data.take(
            usable if self.own_per_sense is None else self._sample_examples(data, is_example)
        )
        X, senses, groups, roles = (
            [reference.contexts.select_extractors(self.extractors)],
            [reference.senses],
            [reference.page_ids],
            [reference.roles],
        )
        role = ExampleType.RELATED if len(reference.senses) else ExampleType.EXAMPLE
        for lang in self.support:
            support = data.support[lang]
            vectors = support.contexts[self.encoder_extractor].vectors
            if len(vectors) and is_example.any():
                unlabelled = data.contexts[self.encoder_extractor].vectors[is_example]
                shifted = vectors + self._estimate_language_offset(reference, support, unlabelled)
                X.append(self._build_support_batch(reference.contexts, shifted))
                senses.append(support.senses)
                groups.append(support.page_ids)
                roles.append(np.full(len(vectors), role.value))
        return self.fit(
            _concatenate_batches(X),
            np.concatenate(senses),
            groups=np.concatenate(groups),
            roles=np.concatenate(roles),
        )

    def _sample_examples(self, data: TrainingSet, is_example: NDArray[np.bool_]) -> Integers:
        """Return up to `own_per_sense` examples of each sense, and no rows of other types."""
        rows = np.flatnonzero(is_example)
        rows = rows[hash_features(data.example_ids[rows]).argsort(kind="stable")]
        samples = (
            rows[data.senses[rows] == s][: self.own_per_sense] for s in set(data.senses[rows])
        )
        return np.sort(np.concatenate([rows[:0], *samples]))

    def _estimate_language_offset(
        self, reference: TrainingSet, support: SupportSet, unlabelled: Floats
    ) -> Floats:
        """Return the offset from the supporting language's vectors to the reference language's.

        It is the mean difference between the centroids of each sense in both languages. Without
        reference labels, the centroid of `unlabelled` replaces each reference centroid.
        """
        reference_vectors, support_vectors = (
            side.contexts[self.encoder_extractor].vectors for side in (reference, support)
        )
        labelled = np.where(reference.roles == ExampleType.EXAMPLE, reference.senses, "")
        offsets = [
            (reference_vectors[labelled == sense] if len(labelled) else unlabelled).mean(axis=0)
            - support_vectors[support.senses == sense].mean(axis=0)
            for sense in np.unique(support.senses)
            if sense in labelled or not len(labelled)
        ]
        offset: Floats = np.sum(offsets, axis=0) / max(1, len(offsets))
        return offset

    def _build_support_batch(self, reference: FeatureBatch, vectors: Floats) -> FeatureBatch:
        """Return a batch with only encoder `vectors`: other features are language-specific."""
        size, empty_bags = len(vectors), HashedBagOfWords.from_lists([[]] * len(vectors))
        tables = {
            name: FeatureMatrix(
                empty_bags, empty_bags, np.zeros((size, table.vectors.shape[1]), np.float32)
            )
            for name, table in reference.select_extractors(self.extractors).tables.items()
        }
        tables[self.encoder_extractor] = FeatureMatrix(
            empty_bags, empty_bags, vectors.astype(np.float32)
        )
        return replace(reference, size=size, tables=tables)


def _concatenate_batches(parts: Sequence[FeatureBatch]) -> FeatureBatch:
    def concatenate_bags(items: Sequence[HashedBagOfWords]) -> HashedBagOfWords:
        return HashedBagOfWords(
            np.concatenate([bags.feature_ids for bags in items]),
            np.concatenate([bags.row_lengths for bags in items]),
        )

    def concatenate_tables(items: Sequence[FeatureMatrix]) -> FeatureMatrix:
        local, context = (
            concatenate_bags([t.local for t in items]),
            concatenate_bags([t.context for t in items]),
        )
        return FeatureMatrix(local, context, np.vstack([t.vectors for t in items]))

    tables = {name: concatenate_tables([part[name] for part in parts]) for name in parts[0].tables}
    return replace(parts[0], size=sum(map(len, parts)), tables=tables)


SYSTEMS = {"neural": SupportedNeural()}
