"""`neural` with supporting wikis, on an untrained encoder that only knows spelling."""

import numpy as np
import pytest

import wikisense
from tests.models.multilingual.test_systems import COUNTS, prepare_system
from wikisense import WikisenseError


@pytest.fixture
def encoder(hub, models, monkeypatch):
    monkeypatch.setenv("WIKISENSE_ENCODER", str(models / "encoder"))


def test_training_and_prediction_need_no_translator(encoder, trained, query):
    wikisense.train("en", systems="neural", support="de,fr", words="bar", jobs=1)
    [mention] = wikisense.disambiguate("He ordered a beer at the bar.", "en", system="neural")
    assert mention.best_sense == "Bar (establishment)"
    assert query(COUNTS) == [(0, 0)]


def test_supporting_examples_change_the_model(encoder, trained):
    system, data = prepare_system(trained, "neural", "fr", own_per_sense=2)
    alone = system.with_settings({"support": ()}).fit_word(data.select_training_rows(0))
    supported = system.fit_word(data.select_training_rows(0))
    assert not np.allclose(*(s.predict_proba(data.contexts) for s in (alone, supported)), atol=0.01)


def test_zero_examples_per_sense_reads_no_reference_label(encoder, trained):
    system, data = prepare_system(trained, "neural", "de", own_per_sense=0)
    before = system.clone().fit_word(data.select_training_rows(0)).predict_proba(data.contexts)
    data.senses[:] = "?"
    assert np.array_equal(
        system.fit_word(data.select_training_rows(0)).predict_proba(data.contexts), before
    )
    # German has no article on springs of water.
    assert list(system.classes_) == ["Spring (device)", "Spring (season)"]


def test_missing_support_is_rejected(encoder, mini):
    with pytest.raises(WikisenseError, match="name wikis to learn from"):
        wikisense.train("en", systems="neural", settings={"own_per_sense": 0})
    with pytest.raises(WikisenseError, match="supporting wiki nl is not loaded"):
        wikisense.train("en", systems="neural", support="nl")
