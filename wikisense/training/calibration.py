"""Fit a system's calibration on cross-validated predictions for a sample of the words."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from wikisense.corpora.dataset import DatasetSpec
from wikisense.features.extractor import ExampleType
from wikisense.features.featurize import ensure_features
from wikisense.features.training_reader import read_words
from wikisense.features.training_set import NO_FOLD, TrainingSet
from wikisense.models.calibration import fit_calibration
from wikisense.models.system import System
from wikisense.runtime.progress import show_progress
from wikisense.training.adapters.registry import get_adapter
from wikisense.training.word_sample import sample_words

MAX_SAMPLED_WORDS = 60
WORDS_PER_QUERY = 10
FOLD_COUNT = 3
# Keeps a very frequent word from dominating the fit.
MAX_PREDICTIONS_PER_FOLD = 70


def calibrate_system(
    trained_system: System, dataset: DatasetSpec, jobs: int | None
) -> list[float] | None:
    """Return the calibration's coefficients, or None if there is nothing to calibrate."""
    system = trained_system.get_calibration_system()
    if system is None:
        return None
    sample = dataset.with_words(sample_words(dataset, MAX_SAMPLED_WORDS))
    requirements = system.get_required_features("evaluate")
    extractors = ensure_features(sample, requirements, jobs).extractors
    adapter, results = get_adapter(system, sample), list[tuple[float, bool]]()
    with (
        threadpool_limits(1),
        show_progress(f"Calibrating ({dataset.lang})", len(sample.words)) as advance,
    ):
        for batch in sample.iter_batches(WORDS_PER_QUERY):
            for data in read_words(batch, extractors, requirements):
                results += _predict_held_out(system, adapter.load_inputs(data, "evaluate"))
                advance(1)
    if not results:
        return None
    probabilities, is_correct = zip(*results, strict=True)
    return fit_calibration(np.array(probabilities), np.array(is_correct))


def _predict_held_out(system: System, data: TrainingSet) -> Iterator[tuple[float, bool]]:
    """Yield each held-out prediction's probability, and whether it is correct."""
    is_example = data.roles == ExampleType.EXAMPLE
    folds = np.full(len(is_example), NO_FOLD)
    folds[is_example] = np.unique(data.page_ids[is_example], return_inverse=True)[1] % FOLD_COUNT
    data, generator = replace(data, folds=folds), np.random.default_rng(0)
    for fold in np.unique(folds[is_example]).tolist():
        model = system.clone().fit_word(data.select_training_rows(fold))
        if len(model.classes_) < 2:
            continue
        rows = generator.permutation(np.flatnonzero(folds == fold))[:MAX_PREDICTIONS_PER_FOLD]
        predictions = model.predict(data.contexts.take(rows))
        for (sense, probability), gold in zip(predictions, data.gold_senses[rows], strict=True):
            if probability is not None:
                yield probability, sense in gold
