"""Every system's stored probabilities are calibrated on held-out predictions."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wikisense
from tests.training.test_evaluate import import_shuffled
from wikisense.models.calibration import calibrate_probabilities, fit_calibration


def test_overconfident_probabilities_are_corrected():
    generator = np.random.default_rng(0)
    log_odds = generator.uniform(0, 3, 5_000)
    expected = 1 / (1 + np.exp(-log_odds))
    reported = 1 / (1 + np.exp(-4 * log_odds))
    coefficients = fit_calibration(reported, generator.random(len(expected)) < expected)
    assert calibrate_probabilities(reported, coefficients) == pytest.approx(expected, abs=0.05)


@given(st.lists(st.tuples(st.floats(0, 1), st.booleans()), min_size=1, max_size=20))
def test_calibration_keeps_the_order_of_probabilities(predictions):
    coefficients = fit_calibration(*map(np.array, zip(*predictions, strict=True)))
    calibrated = calibrate_probabilities(np.linspace(0, 1, 50), coefficients)
    assert (np.diff(np.r_[0, calibrated, 1]) >= 0).all()


def test_models_of_random_labels_are_not_confident(mini, query, tmp_path):
    import_shuffled(mini, tmp_path, ["bank"], copies=8)
    wikisense.train(corpus="shuffled", systems="mono,tree", jobs=1)
    texts = [text for (text,) in query("select text from senses.examples where word = 'bank.0'")]
    for system in ("mono", "tree"):
        documents = wikisense.Disambiguator(corpus="shuffled", system=system).pipe(texts)
        confidences = [mention.confidence for mentions in documents for mention in mentions]
        assert np.mean(confidences) == pytest.approx(0.5, abs=0.12)
