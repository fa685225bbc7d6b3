"""Compare automatic clusters with the corpus's model-labelled ones.

    python -m benchmarks.clusters             agreement on pairs of senses; stores nothing
    python -m benchmarks.clusters --fit       fit the weights, on English words with an even CRC32
    python -m benchmarks.clusters --accuracy  load the labels as the clusters, and evaluate

The configured database must hold the corpus: wikisense build ../shared/data/corpus
"""

import argparse
import zlib
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from scipy.optimize import minimize

from benchmarks.data import SHARED
from wikisense.cli.output import print_table
from wikisense.cli.training import print_accuracy
from wikisense.corpora.clusters.files import load_clusters
from wikisense.corpora.clusters.matching import build_matcher
from wikisense.corpora.clusters.store import clear_clusters
from wikisense.corpora.clusters.table import read_table
from wikisense.corpora.dataset import open_dataset
from wikisense.corpora.example import RowValidationError
from wikisense.training.clustering.automatic import EXAMPLE_FOLDS, assign_clusters
from wikisense.training.clustering.profiles import Profile, read_profiles
from wikisense.training.clustering.similarity import compute_pair_features
from wikisense.training.evaluate import evaluate

LABELS = SHARED / "corpus" / "labels"
# Few of the corpus's senses have an article, so its labels barely constrain these two features.
# They get a narrow prior around a hand-set value, and the others a wide prior around 0.
PRIOR_WEIGHTS = {"shared_categories": 2.0, "linked": 1.0}
NARROW_PRIOR_STD, WIDE_PRIOR_STD = 0.5, 2.5

# A word's senses, and the labelled cluster of each that has one.
type LabelledWord = tuple[list[Profile], dict[str, str]]


def read_labelled_words(lang: str, example_folds: int) -> list[LabelledWord]:
    dataset = open_dataset(None, "wikipedia", lang, None)
    rows, _ = read_table(LABELS / f"{lang}-clusters.tsv", "utf-8")
    matcher = build_matcher(dataset, rows)
    labels: dict[str, dict[str, str]] = {}
    for row in rows:
        try:
            word, sense = matcher.find(row)
        except RowValidationError:
            continue
        labels.setdefault(word, {})[sense] = row.cluster
    labelled = dataset.with_words(word for word in dataset.words if word in labels)
    profiles = read_profiles(labelled, example_folds, None)
    return [(senses, labels[word]) for word, senses, _ in profiles]


def is_for_tuning(word: LabelledWord) -> bool:
    return zlib.crc32(word[0][0].word.encode()) % 2 == 0


def iter_labelled_pairs(word: LabelledWord) -> Iterator[tuple[int, int, bool]]:
    senses, labels = word
    labelled_indices = [index for index, profile in enumerate(senses) if profile.sense in labels]
    for a, b in combinations(labelled_indices, 2):
        yield a, b, labels[senses[a].sense] == labels[senses[b].sense]


def measure_agreement(words: Sequence[LabelledWord]) -> list[object]:
    """Return counts, and the percentage of pairs clustered as labelled, with its interval."""
    scores = []
    for word in words:
        cluster_indices, pairs = assign_clusters(word[0]), list(iter_labelled_pairs(word))
        correct_count = sum(
            (cluster_indices[a] == cluster_indices[b]) == same for a, b, same in pairs
        )
        scores += [(len(pairs), correct_count, sum(same for _, _, same in pairs))] if pairs else []
    total, correct_count, same = np.sum(scores, axis=0)
    samples = np.random.default_rng(0).choice(scores, (2_000, len(scores))).sum(axis=1)
    low, high = np.percentile(100 * samples[:, 1] / samples[:, 0], [2.5, 97.5])
    percentages = (f"{100 * count / total:.1f}" for count in (same, total - same, correct_count))
    return [len(scores), total, *percentages, f"{low:.1f} to {high:.1f}"]


def fit_weights(words: Sequence[LabelledWord]) -> dict[str, float]:
    """Return the logistic regression's most probable weights, under a normal prior."""
    pairs = [
        (compute_pair_features(w[0][a], w[0][b]), same)
        for w in words
        for a, b, same in iter_labelled_pairs(w)
    ]
    names = list(pairs[0][0])
    signed = np.array([[value * (2 * same - 1) for value in row.values()] for row, same in pairs])
    prior = np.array([PRIOR_WEIGHTS.get(name, 0) for name in names])
    prior_std = np.where(prior, NARROW_PRIOR_STD, WIDE_PRIOR_STD)

    def compute_loss(weights: np.ndarray) -> float:
        penalty = (((weights - prior) / prior_std) ** 2).sum() / 2
        return float(np.logaddexp(0, -signed @ weights).sum() + penalty)

    return dict(zip(names, minimize(compute_loss, prior).x.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--accuracy", action="store_true")
    parser.add_argument("--example-folds", type=int, default=EXAMPLE_FOLDS)
    options = parser.parse_args()

    if options.accuracy:
        for lang in ("en", "fr"):
            clear_clusters(lang)
            load_clusters(LABELS / f"{lang}-clusters.tsv", lang, strict=False)
            with open_dataset(None, "wikipedia", lang, None).db.connect() as connection:
                query = """
                    select word from senses.clusters where corpus = 'wikipedia' and lang = %s
                    group by word having count(source) = count(*)
                """
                wholly_labelled = [word for (word,) in connection.execute(query, [lang])]
            for words in (None, wholly_labelled):
                scores = evaluate(lang, systems="mono,linear", words=words, grain="coarse")
                print_accuracy(scores, json=False)
        return

    english = read_labelled_words("en", options.example_folds)
    tuning = [word for word in english if is_for_tuning(word)]
    if options.fit:
        print(fit_weights(tuning))
        return
    parts = {
        "English, even CRC32 (tuned on)": tuning,
        "English, odd CRC32": [word for word in english if not is_for_tuning(word)],
        "French": read_labelled_words("fr", options.example_folds),
    }
    print_table(
        ["", "words", "pairs", "merge all %", "merge none %", "automatic %", "95% interval"],
        ([name, *measure_agreement(words)] for name, words in parts.items()),
    )


if __name__ == "__main__":
    main()
