"""Pedersen's context clustering: group a word's contexts by vector similarity."""

import warnings
from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics import silhouette_score
from sklearn.mixture import GaussianMixture
from sklearn.utils.extmath import randomized_svd

from wikisense.features.matrices import Floats, Integers, l2_normalize_rows
from wikisense.models.classic.presence import BinaryMatrix

type Method = Literal["mcquitty", "ward", "em"]

DIMENSIONS = 10
MAX_SENSES = 8  # when their number is not given
# Subtopics keep raising the silhouette, so the smallest count near the maximum is chosen.
# The tolerance shrinks as the maximum silhouette approaches 1.
TOLERANCE = 0.4
NULL_SAMPLE_COUNT = 3
# Fewer contexts form well-separated clusters by chance, so the test would reject real senses.
MIN_NULL_TEST_CONTEXTS = 30
OUTLIER = -1
# A cluster below this fraction of the mean size is treated as outliers.
MIN_CLUSTER_FRACTION = 0.2


def reduce_dimensions(contexts: BinaryMatrix) -> Floats:
    """Return unit vectors of at most DIMENSIONS components, by truncated SVD."""
    left, values, _ = randomized_svd(contexts, DIMENSIONS, n_iter=3, random_state=0)
    return l2_normalize_rows(left * values)


def cluster(vectors: Floats, method: Method, count: int | None) -> Integers:
    """Return each row's cluster, or OUTLIER. `count=None` estimates the number of clusters."""
    if len(vectors) < 3:
        return np.zeros(len(vectors), np.int64)
    partition = _build_partitioner(vectors, method)
    if count:
        return partition(min(count, len(vectors)))
    candidates = [partition(count) for count in range(2, min(MAX_SENSES, len(vectors) - 1) + 1)]
    silhouettes = np.array([_compute_silhouette(vectors, clusters) for clusters in candidates])
    best = silhouettes.max()
    index = int(np.argmax(silhouettes >= best - TOLERANCE * abs(best) * (1 - best)))
    is_testable = len(vectors) >= MIN_NULL_TEST_CONTEXTS
    if is_testable and silhouettes[index] <= _compute_null_silhouette(vectors, method, index + 2):
        return np.zeros(len(vectors), np.int64)
    return candidates[index]


def _build_partitioner(vectors: Floats, method: Method) -> Callable[[int], Integers]:
    """Return a function from a number of clusters to each row's cluster."""
    if method == "em":
        return partial(_fit_mixture, vectors)
    if method == "ward":
        return partial(_cut_dendrogram, linkage(vectors, "ward"))
    # Between unit vectors, this is twice the cosine distance.
    return partial(_cut_dendrogram, linkage(vectors, "weighted", "sqeuclidean"))


def _compute_null_silhouette(vectors: Floats, method: Method, count: int) -> float:
    """Return the best silhouette on samples of one Gaussian with the data's mean and covariance.

    A silhouette is undefined for one cluster, so this stands for it, as in SigClust.
    """
    generator, mean = np.random.default_rng(0), vectors.mean(axis=0)
    _, singular_values, axes = np.linalg.svd(vectors - mean, full_matrices=False)
    scaled_axes = singular_values[:, None] * axes / np.sqrt(len(vectors))
    silhouettes = []
    for _ in range(NULL_SAMPLE_COUNT):
        noise = generator.standard_normal((len(vectors), len(scaled_axes)))
        sample = l2_normalize_rows(mean + noise @ scaled_axes)
        silhouettes.append(_compute_silhouette(sample, _build_partitioner(sample, method)(count)))
    return max(silhouettes)


def _cut_dendrogram(tree: Floats, count: int) -> Integers:
    """Cut `tree` at the highest level at which `count` clusters reach the minimum size."""
    row_count = len(tree) + 1
    min_size = max(2, MIN_CLUSTER_FRACTION * row_count / count)
    for cut_count in range(count, row_count // 2 + 1):
        clusters = fcluster(tree, cut_count, "maxclust")
        is_large = np.bincount(clusters) >= min_size
        if is_large.sum() >= count:
            return np.where(is_large[clusters], clusters, OUTLIER)
    return fcluster(tree, count, "maxclust")


def _fit_mixture(vectors: Floats, count: int) -> Integers:
    """Cluster with a spherical Gaussian mixture, fitted by EM."""
    model = GaussianMixture(count, covariance_type="spherical", reg_covar=1e-4, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        clusters: Integers = model.fit_predict(vectors.astype(np.float64))
    return clusters


def _compute_silhouette(vectors: Floats, clusters: Integers) -> float:
    if not 1 < len(np.unique(clusters)) < len(clusters):
        return -1.0
    return float(silhouette_score(vectors, clusters))
