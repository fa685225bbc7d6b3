"""Ide, Erjavec and Tufiş: uses of a word that are translated alike have the same sense."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from wikisense.training.projection.parallel_text import Noun, TaggedWord

# Clusters merge while, on average, their uses agree in a quarter of the languages or more.
MAX_DISTANCE = 0.75
# The comparison is quadratic, so only a word's most frequent patterns are clustered.
MAX_PATTERNS = 1_000

type Pattern = tuple[str, ...]  # a use's translation in each language, or "" for none


def tag_by_translations(
    nouns: Iterable[Noun], langs: Sequence[str], min_count: int
) -> Iterator[TaggedWord]:
    """Tag the words that have two or more senses, each used at least `min_count` times."""
    by_lemma = defaultdict(list)
    for word, translations in nouns:
        if translations:
            pattern = tuple(translations[k].lemma if k in translations else "" for k in langs)
            by_lemma[word.lemma].append((word, pattern))
    for uses in by_lemma.values():
        counts = Counter(pattern for _, pattern in uses)
        senses = [c for c in cluster_patterns(counts) if c.total() >= min_count]
        if len(senses) > 1:
            names = {
                pattern: _format_sense_name(sense, langs) for sense in senses for pattern in sense
            }
            yield from ((word, names[pattern]) for word, pattern in uses if pattern in names)


def cluster_patterns(counts: Counter[Pattern]) -> list[Counter[Pattern]]:
    """Cluster the patterns by average linkage.

    The distance of two patterns is the fraction of their shared languages in which they differ.
    """
    patterns = [pattern for pattern, _ in counts.most_common(MAX_PATTERNS)]
    if len(patterns) < 2:
        return [counts]
    words = np.array(patterns)
    in_both = (words != "")[:, None] & (words != "")
    agreeing = (in_both & (words[:, None] == words)).sum(axis=2)
    distances = 1 - agreeing / in_both.sum(axis=2).clip(min=1)
    clusters = fcluster(linkage(squareform(distances), "average"), MAX_DISTANCE, "distance")
    senses: dict[int, Counter[Pattern]] = defaultdict(Counter)
    for pattern, cluster in zip(patterns, clusters.tolist(), strict=True):
        senses[cluster][pattern] = counts[pattern]
    return list(senses.values())


def _format_sense_name(sense: Counter[Pattern], langs: Sequence[str]) -> str:
    """Return the sense's most frequent pattern as its name, which is unique."""
    [(pattern, _)] = sense.most_common(1)
    return " ".join(f"{lang}:{word}" for lang, word in zip(langs, pattern, strict=True) if word)
