"""Compute the features that systems require and the store lacks."""

from collections.abc import Sequence
from typing import NamedTuple

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.extractor import ExampleType, FeatureRequirements
from wikisense.features.store import StoredExtractor, compute_missing, ensure_extractor
from wikisense.features.unlinked import ensure_scan
from wikisense.runtime.progress import log


class FeaturizationResult(NamedTuple):
    extractors: list[StoredExtractor]
    computed: dict[str, int]


def ensure_features(
    dataset: DatasetSpec, requirements: FeatureRequirements, jobs: int | None
) -> FeaturizationResult:
    with dataset.pin:
        extractors = [ensure_extractor(dataset, name, jobs) for name in requirements]
        return FeaturizationResult(
            extractors, compute_missing_features(dataset, extractors, requirements, jobs)
        )


def compute_missing_features(
    dataset: DatasetSpec,
    extractors: Sequence[StoredExtractor],
    requirements: FeatureRequirements,
    jobs: int | None,
) -> dict[str, int]:
    """Return how many contexts each extractor had to compute."""
    if dataset.is_wikipedia and any(
        ExampleType.UNLINKED in roles for roles in requirements.values()
    ):
        ensure_scan(dataset, jobs)
    computed = {e.name: compute_missing(dataset, e, requirements[e.name], jobs) for e in extractors}
    for name, count in computed.items():
        if count:
            log.info("%s: computed %s features of %s contexts", dataset.lang, name, f"{count:,}")
    return computed
