"""Cluster each word's senses by their similarity in the wiki."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from scipy.cluster.hierarchy import fcluster, linkage

from wikisense.corpora.clusters import store
from wikisense.corpora.clusters.store import Clustering, Member
from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.db.database import Database
from wikisense.errors import InvalidArgumentError
from wikisense.inventory.folds import FOLD_COUNT
from wikisense.runtime.names import WIKIPEDIA, Names
from wikisense.runtime.progress import log, show_progress
from wikisense.training.clustering.profiles import Profile, read_profiles
from wikisense.training.clustering.similarity import predict_merge_probability

THRESHOLD = 0.5
EXAMPLE_FOLDS = 5


def cluster_senses(
    lang: str | None = None,
    *,
    words: Names | None = None,
    threshold: float = THRESHOLD,
    example_folds: int = EXAMPLE_FOLDS,
    replace: bool = False,
    jobs: int | None = None,
    db: Database | None = None,
) -> Clustering:
    """Compute and store clusters. Clusters from a file are overwritten only with `replace`.

    Two clusters merge while their senses' mean merge probability is at least `threshold`. The
    examples of the first `example_folds` folds are used for clustering, and are therefore excluded
    from testing at the coarse grain.
    """
    if not 0 <= threshold <= 1:
        raise InvalidArgumentError(f"`threshold` must be from 0 to 1, not {threshold}.")
    if example_folds not in range(FOLD_COUNT + 1):
        raise InvalidArgumentError(
            f"`example_folds` must be from 0 to {FOLD_COUNT}, not {example_folds}."
        )
    dataset = open_dataset(db, WIKIPEDIA, lang, words)
    with dataset.db.connect() as connection:
        store.lock_clusters(connection, dataset)
        sources = store.read_clustered_words(connection, dataset)
        if not replace:
            dataset = _exclude_words(dataset, {word for word in sources if sources[word] == "file"})

        members: list[Member] = []
        articles = {}
        with (
            dataset.pin,
            show_progress(f"Clustering ({dataset.lang})", len(dataset.words)) as advance,
        ):
            for word, senses, page_ids in read_profiles(dataset, example_folds, jobs):
                members += _iter_members(senses, threshold)
                articles[word] = page_ids
                advance(1)
        store.replace_clusters(connection, dataset, dataset.words, members, "automatic", articles)
    return store.summarize(dataset)


def assign_clusters(senses: Sequence[Profile], threshold: float = THRESHOLD) -> list[int]:
    """Return each sense's cluster index, by average-link agglomeration."""
    if len(senses) < 2:
        return [1] * len(senses)
    distances = [1 - predict_merge_probability(a, b) for a, b in combinations(senses, 2)]
    indices: list[int] = fcluster(linkage(distances, "average"), 1 - threshold, "distance").tolist()
    return indices


def _iter_members(senses: Sequence[Profile], threshold: float) -> Iterator[Member]:
    indices = assign_clusters(senses, threshold)
    for index in set(indices):
        members = [sense for sense, other in zip(senses, indices, strict=True) if other == index]
        name = store.format_cluster_name(
            {profile.sense: profile.example_count for profile in members}
        )
        yield from (Member(profile.word, profile.sense, name) for profile in members)


def _exclude_words(dataset: DatasetSpec, file_words: set[str]) -> DatasetSpec:
    remaining = dataset.with_words(word for word in dataset.words if word not in file_words)
    if not remaining.words:
        raise InvalidArgumentError(
            "These words all have clusters from a file. To overwrite them, pass `replace=True`."
        )
    if excluded_count := len(dataset.words) - len(remaining.words):
        log.info(
            "Words that keep the clusters of your file: %s. `replace=True` overwrites them.",
            excluded_count,
        )
    return remaining
