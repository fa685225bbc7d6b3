"""Compare induced senses with labelled senses, as two partitions of the same contexts."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score, v_measure_score
from threadpoolctl import threadpool_limits

from wikisense.corpora.dataset import open_dataset
from wikisense.db.database import Database
from wikisense.features.extractor import ExampleType
from wikisense.features.featurize import ensure_features
from wikisense.features.matrices import Integers, Strings
from wikisense.features.training_reader import read_words
from wikisense.features.training_set import TrainingSet
from wikisense.inference.induction.methods import resolve_methods
from wikisense.models.classic.induced import Inducer, assign_induced_senses
from wikisense.runtime.names import WIKIPEDIA, Grain, Names
from wikisense.runtime.progress import show_progress
from wikisense.training.batches import MAX_WORDS_PER_BATCH
from wikisense.training.system_specs import Settings

MEASURES = ["ari", "v_measure", "random_ari", "random_v_measure", "coverage"]
COLUMNS = ["method", "word", "example_count", "sense_count", "induced_count", *MEASURES]


def score_induction(
    lang: str | None = None,
    *,
    methods: Names = "ward",
    words: Names | None = None,
    corpus: str = WIKIPEDIA,
    grain: Grain = "fine",
    senses: int | None = None,
    settings: Settings | None = None,
    jobs: int | None = None,
    db: Database | None = None,
) -> pd.DataFrame:
    """Return a row for each method and each word that has examples of two or more senses.

    Senses are induced from the word's examples and unlinked uses, without the labels or their
    count. The scores cover all its examples.
    """
    systems = resolve_methods(methods, senses, settings, in_wiki=corpus == WIKIPEDIA)
    dataset = open_dataset(db, corpus, lang, words, grain)
    requirements = {name: system.roles for system in systems.values() for name in system.extractors}
    extractors = ensure_features(dataset, requirements, jobs).extractors
    rows = []
    with (
        dataset.pin,
        threadpool_limits(1),
        show_progress(f"Inducing senses ({dataset.lang})", len(dataset.words)) as advance,
    ):
        for batch in dataset.iter_batches(MAX_WORDS_PER_BATCH):
            for data in read_words(batch, extractors, requirements):
                rows += _score_word(systems, data)
                advance(1)
    return pd.DataFrame(rows, columns=COLUMNS)


def compute_agreement(gold: Strings, induced: Integers) -> tuple[float, ...]:
    """Return the values of `MEASURES`. Unassigned contexts count as one additional cluster.

    The random baseline has the same cluster sizes, as V-measure rises with the cluster count.
    """
    shuffled = np.random.default_rng(0).permutation(induced)
    measures = adjusted_rand_score, v_measure_score
    scores = [measure(gold, clusters) for clusters in (induced, shuffled) for measure in measures]
    return *scores, float((induced >= 0).mean())


def _score_word(systems: Mapping[str, Inducer], data: TrainingSet) -> list[tuple[object, ...]]:
    is_example = data.roles == ExampleType.EXAMPLE
    gold = data.senses[is_example]
    rows: list[tuple[object, ...]] = []
    for name, untrained in systems.items() if len(set(gold)) > 1 else ():
        system = untrained.clone()
        system.induce(data.contexts)
        affinities = system.compute_affinities(data.contexts.take(is_example))
        counts = len(gold), len(set(gold)), affinities.shape[1]
        rows.append(
            (name, data.word, *counts, *compute_agreement(gold, assign_induced_senses(affinities)))
        )
    return rows
