"""Accuracy and CPU time of the corpus-based classic methods.

    python -m benchmarks.classic [corpus] [seeds] [induction] [parallel]

It works in the configured database, which must hold the shared corpus:
`wikisense build ../shared/data/corpus`. It imports CoarseWSD-20 there.
"""

import sys
import time
import zlib
from typing import Any

import pandas as pd

from benchmarks import classic_parallel
from benchmarks.data import extract_dataset
from wikisense.cli.output import print_table
from wikisense.corpora.dataset import open_dataset
from wikisense.corpora.store import import_corpus, list_corpora
from wikisense.features.featurize import ensure_features
from wikisense.inference.induction.scores import MEASURES, score_induction
from wikisense.runtime.names import WIKIPEDIA
from wikisense.training.evaluate import evaluate
from wikisense.training.system_specs import resolve_systems

COARSEWSD = "coarsewsd"
DATASETS = [(WIKIPEDIA, "en"), (COARSEWSD, "en")]
INDUCERS = ["mcquitty", "ward", "em", "hyperlex"]
METRICS = ["precision", "coverage", "micro_accuracy", "macro_accuracy"]
SEED_COUNT = 5
WORD_STEP = 4


def select_words(corpus: str, lang: str) -> list[str]:
    """Return all words of a corpus, or a sample of a wiki's words that were not used for tuning."""
    words = open_dataset(None, corpus, lang, None).words
    untuned = [word for word in words if zlib.crc32(word.encode()) % 2]
    return untuned[::WORD_STEP] if corpus == WIKIPEDIA else list(words)


def evaluate_system(corpus: str, lang: str, system: str, **settings: Any) -> list[float]:
    """Return `METRICS` in percent, and the CPU seconds of Python once the features are stored."""
    [spec] = resolve_systems(system, settings, None)
    words = select_words(corpus, lang)
    ensure_features(
        open_dataset(None, corpus, lang, words), spec.system.get_required_features("evaluate"), 1
    )
    start = time.process_time()
    request: dict[str, Any] = {"corpus": corpus, "words": words, "settings": settings, "jobs": 1}
    scores = evaluate(lang, systems=system, **request).iloc[0]
    return [*(100 * scores[metric] for metric in METRICS), time.process_time() - start]


def run_corpus_part() -> None:
    for name, lang in DATASETS:
        systems = ["random", "mfs", "decision-list", *INDUCERS]
        requests: list[tuple[str, dict[str, Any]]] = [(system, {}) for system in systems]
        if name == WIKIPEDIA:
            requests += [("yarowsky", {}), ("relatives", {}), ("ward", {"vectors": "topics"})]
            requests += [(s, {"examples_per_sense": 2}) for s in ("decision-list", "yarowsky")]
        rows = (
            [system, settings or "", *evaluate_system(name, lang, system, **settings)]
            for system, settings in requests
        )
        print_frame(
            f"{name}, {lang}", pd.DataFrame(rows, columns=["system", "set", *METRICS, "CPU s"])
        )


def run_seeds_part() -> None:
    rows = [
        [system, seed, *evaluate_system(COARSEWSD, "en", system, examples_per_sense=2, seed=seed)]
        for system in ("decision-list", "yarowsky")
        for seed in range(SEED_COUNT)
    ]
    results = pd.DataFrame(rows, columns=["system", "seed", *METRICS, "CPU s"])
    print_frame("CoarseWSD-20, two examples a sense", results)
    print_frame("The means", results.drop(columns="seed").groupby("system", as_index=False).mean())


def run_induction_part() -> None:
    for name, lang in DATASETS:
        request: dict[str, Any] = {"corpus": name, "words": select_words(name, lang), "jobs": 1}
        plain = {"vectors": "words"}
        scores = [score_induction(lang, methods=INDUCERS, settings=plain, **request)]
        if name == WIKIPEDIA:
            scores.append(score_induction(lang, **request).assign(method="ward, on topic vectors"))
        by_method = pd.concat(scores).groupby("method", sort=False)
        means = by_method[["sense_count", "induced_count", *MEASURES]].mean()
        means[MEASURES] *= 100
        print_frame(f"Induced senses: {name}, {lang}", means.reset_index())


def run_parallel_part() -> None:
    for title, scores in classic_parallel.measure():
        print_frame(title, scores)


def print_frame(title: str, frame: pd.DataFrame) -> None:
    print_table(list(frame.columns), frame.round(1).itertuples(index=False), title)
    sys.stdout.flush()


PARTS = {
    "corpus": run_corpus_part,
    "seeds": run_seeds_part,
    "induction": run_induction_part,
    "parallel": run_parallel_part,
}

if __name__ == "__main__":
    if not PARTS.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    if COARSEWSD not in {imported.corpus for imported in list_corpora()}:
        import_corpus("coarsewsd", extract_dataset("coarsewsd-20"), corpus=COARSEWSD, lang="en")
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
