"""A logistic model of the probability that two senses of a word are one coarse sense."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache

from wikisense.features.matrices import Floats, l2_normalize_rows
from wikisense.training.clustering.profiles import Profile

# The strongest topics are broad: they separate sport from law, but not baseball from hockey.
BROAD_TOPICS = 16

# From `python -m benchmarks.clusters --fit`.
WEIGHTS = {
    "intercept": -3.75,
    "broad_topic": 2.79,
    "topic": 2.54,
    "shared_anchors": 2.66,
    "shared_categories": 1.79,
    "linked": 1.01,
    "shared_title": 0.53,
    "named_variant": 1.67,
    "translated_apart": -1.72,
}


def predict_merge_probability(a: Profile, b: Profile) -> float:
    score = sum(WEIGHTS[name] * value for name, value in compute_pair_features(a, b).items())
    return 1 / (1 + math.exp(-score))


def compute_pair_features(a: Profile, b: Profile) -> dict[str, float]:
    """Return features from -1 to 1. Each is 0 where the wiki has no evidence."""
    return {
        "intercept": 1,
        "broad_topic": _compute_cosine(a.topic[:BROAD_TOPICS], b.topic[:BROAD_TOPICS]),
        "topic": _compute_cosine(a.example_topic, b.example_topic)
        or _compute_cosine(a.topic, b.topic),
        "shared_anchors": math.sqrt(_compute_affinity(a.anchors, b.anchors)),
        "shared_categories": math.sqrt(_compute_overlap(a.categories, b.categories)),
        "linked": a.sense in b.linked_articles or b.sense in a.linked_articles,
        "shared_title": _compute_title_overlap(a.sense, b.sense),
        "named_variant": _contains_name(a) or _contains_name(b),
        "translated_apart": _compute_translation_divergence(a.titles, b.titles),
    }


def _compute_cosine(a: Floats, b: Floats) -> float:
    return float(l2_normalize_rows(a) @ l2_normalize_rows(b))


def _compute_affinity(a: Mapping[str, int], b: Mapping[str, int]) -> float:
    """Return the Bhattacharyya coefficient of two sets of counts."""
    shared = sum(math.sqrt(a[key] * b[key]) for key in sorted(a.keys() & b.keys()))
    return shared and shared / math.sqrt(sum(a.values()) * sum(b.values()))


def _compute_overlap(a: Collection[str], b: Collection[str]) -> float:
    return len(set(a).intersection(b)) / max(1, min(len(a), len(b)))


def _contains_name(profile: Profile) -> bool:
    """Return whether the title has a proper name, as "Emperor of Japan" does.

    Such a sense is usually an instance of a broader one.
    """
    later_words = re.findall(r"\w+", profile.sense)[1:]
    return profile.marks_case and any(word[0].isupper() for word in later_words)


def _compute_translation_divergence(a: Mapping[str, str], b: Mapping[str, str]) -> float:
    """Return the smoothed fraction of shared languages in which the two titles are dissimilar."""
    languages = a.keys() & b.keys()
    divergent_count = sum(_compute_title_overlap(a[lang], b[lang]) < 0.5 for lang in languages)
    return divergent_count / (len(languages) + 1)


def _compute_title_overlap(a: str, b: str) -> float:
    return _compute_overlap(_get_trigrams(a), _get_trigrams(b))


@lru_cache(maxsize=10_000)
def _get_trigrams(title: str) -> frozenset[str]:
    """Return the character trigrams of a title, without its qualifier, case or accents."""
    head = unicodedata.normalize("NFKD", re.sub(r" \(.*\)$", "", title).lower())
    words = (f" {word} " for word in re.sub(r"[^\w ]", "", head).split())
    return frozenset(word[i : i + 3] for word in words for i in range(len(word) - 2))
