"""Sense induction: cluster without labels, then map each cluster to its most frequent label."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal

import numpy as np
from annotated_types import Ge

from wikisense.features.matrices import FeatureBatch, Floats, Integers, Strings, l2_normalize_rows
from wikisense.models.classic.base import LearnsFromUnlabelled
from wikisense.models.classic.decision_list import UNLABELLED
from wikisense.models.classic.presence import EXTRACTOR, binarize_features, build_vocabulary
from wikisense.models.system import StateField
from wikisense.runtime.schema import Array, Omittable
lazy from wikisense.models.classic.context_clustering import OUTLIER, cluster, reduce_dimensions
lazy from wikisense.models.classic.hyperlex import find_hubs

# Clustering compares all pairs, so its time and memory grow with the square of this.
MAX_CONTEXTS = 2_000
MAX_HUBS = 20
CONTEXTS_PER_PAIR_COUNT = 400


def assign_induced_senses(affinities: Floats) -> Integers:
    """Return each context's induced sense, or UNLABELLED if no affinity is positive."""
    assignments: Integers = np.c_[np.zeros(len(affinities)), affinities].argmax(axis=1) + UNLABELLED
    return assignments


@dataclass
class Inducer(LearnsFromUnlabelled):
    """`induce` ignores labels. They only map the induced senses to the inventory."""

    # The number of senses to induce. Training defaults to the number among the examples.
    senses: Annotated[int, Ge(1)] | None = None

    def induce(self, X: FeatureBatch, expected_count: int | None = None) -> None:
        """Find senses in the contexts, or in a seeded sample of them."""
        sample = np.sort(np.random.default_rng(0).permutation(len(X))[:MAX_CONTEXTS])
        self._induce(X.take(sample), expected_count)

    @abstractmethod
    def compute_affinities(self, X: FeatureBatch) -> Floats:
        """Return a non-negative score for each context and each induced sense."""

    @abstractmethod
    def _induce(self, X: FeatureBatch, expected_count: int | None) -> None: ...

    def _fit(self, X: FeatureBatch, labels: Integers, groups: Integers, roles: Strings) -> None:
        self.induce(X, len(self.classes_))
        affinities = self.compute_affinities(X)
        assignments = assign_induced_senses(affinities)
        is_mappable = (labels != UNLABELLED) & (assignments != UNLABELLED)
        # The last row stays empty, for contexts of no induced sense.
        counts = np.zeros((affinities.shape[1] + 1, len(self.classes_)))
        np.add.at(counts, (assignments[is_mappable], labels[is_mappable]), 1)
        self.mapping_: Floats = counts / counts.sum(axis=1, keepdims=True).clip(min=1)

    def _predict_proba(self, X: FeatureBatch) -> Floats:
        return self.mapping_[assign_induced_senses(self.compute_affinities(X))]


@dataclass
class ContextClustering(Inducer):
    """A context belongs to the cluster with the nearest centre."""

    method: ClassVar[Literal["mcquitty", "ward", "em"]]
    state_fields: ClassVar = {
        "mapping": StateField("mapping_", Array("f", None, "classes")),
        "words": StateField("words_", Omittable(Array("u", "columns"))),
        "idf": StateField("idf_", Omittable(Array("f", "columns"))),
        "centres": StateField("centres_", Array("f", None, "columns")),
    }

    # Tf-idf vectors of the context words, or the topic vectors of `linear`.
    vectors: Literal["words", "topics"] = "words"

    @property
    def extractors(self) -> tuple[str, ...]:
        return (EXTRACTOR,) if self.vectors == "words" else ("topics",)

    def compute_affinities(self, X: FeatureBatch) -> Floats:
        cosines: Floats = self._build_vectors(X) @ self.centres_.T
        return cosines.clip(min=0)

    def _induce(self, X: FeatureBatch, expected_count: int | None) -> None:
        if self.vectors == "words":
            self.words_ = build_vocabulary(X[EXTRACTOR], min_count=2, local=False)
            frequencies = binarize_features(X[EXTRACTOR], self.words_).sum(axis=0)
            self.idf_ = np.log((len(X) + 1) / frequencies).astype(np.float32)
        vectors = self._build_vectors(X)
        vectors = vectors[np.flatnonzero(abs(vectors).sum(axis=1))]
        if not vectors.shape[0]:
            self.centres_: Floats = np.zeros((0, vectors.shape[1]), np.float32)
            return
        reduced_vectors = reduce_dimensions(vectors) if self.vectors == "words" else vectors
        clusters = cluster(reduced_vectors, self.method, self.senses or expected_count)
        members = clusters == np.setdiff1d(clusters, [OUTLIER])[:, None]
        self.centres_ = l2_normalize_rows(members.astype(np.float32) @ vectors)

    def _build_vectors(self, X: FeatureBatch) -> Any:
        """Return unit rows: sparse for words, dense for topics."""
        if self.vectors == "topics":
            return l2_normalize_rows(X["topics"].vectors)
        weighted = binarize_features(X[EXTRACTOR], self.words_).multiply(self.idf_)
        lengths = np.sqrt(weighted.power(2).sum(axis=1)).clip(min=1e-9)
        return weighted.multiply(1 / lengths[:, None]).tocsr()


class McQuitty(ContextClustering):
    """Pedersen's context clustering, by McQuitty's average link."""

    method = "mcquitty"


class Ward(ContextClustering):
    """Pedersen's context clustering, by Ward's minimum variance."""

    method = "ward"


class ExpectationMaximisation(ContextClustering):
    """Pedersen's context clustering, by a mixture model fitted with EM."""

    method = "em"


@dataclass
class HyperLex(Inducer):
    """HyperLex: senses are hubs in the graph of words that occur together."""

    extractors = (EXTRACTOR,)
    state_fields: ClassVar = {
        "mapping": StateField("mapping_", Array("f", None, "classes")),
        "words": StateField("words_", Array("u", "words")),
        "hubs": StateField("hubs_", Array("u", "hubs")),
        "scores": StateField("scores_", Array("f", "words", "hubs")),
    }

    # The minimum count of an edge; a word needs twice that. Default: 2 to 5, by sample size.
    min_pair_count: Annotated[int, Ge(1)] | None = None
    # The minimum ratio of observed to expected count. It keeps generic words from being hubs.
    min_lift: float = 1.5
    min_neighbours: Annotated[int, Ge(1)] = 6
    max_mean_weight: float = 0.8

    def compute_affinities(self, X: FeatureBatch) -> Floats:
        scores: Floats = binarize_features(X[EXTRACTOR], self.words_) @ self.scores_
        return scores

    def _induce(self, X: FeatureBatch, expected_count: int | None) -> None:
        pair_count = self.min_pair_count or max(2, len(X) // CONTEXTS_PER_PAIR_COUNT)
        self.words_ = build_vocabulary(X[EXTRACTOR], min_count=2 * pair_count, local=False)
        hubs = find_hubs(
            binarize_features(X[EXTRACTOR], self.words_),
            min_pair_count=pair_count,
            min_lift=self.min_lift,
            min_neighbours=self.min_neighbours,
            max_mean_weight=self.max_mean_weight,
            max_hubs=self.senses or MAX_HUBS,
        )
        self.hubs_, self.scores_ = self.words_[hubs.columns], hubs.scores


SYSTEMS = {
    "mcquitty": McQuitty(),
    "ward": Ward(),
    "em": ExpectationMaximisation(),
    "hyperlex": HyperLex(),
}
