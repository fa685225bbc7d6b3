"""One open disambiguator, shared by threads and by forked processes."""

import multiprocessing
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy

import wikisense

TEXTS = [
    f"{number}. The {word} was near the river, the band and the beer."
    for number in range(8)
    for word in ("bar", "bank", "bass", "spring", "black box")
]
inherited = {}

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def annotate_with_inherited(text):
    return inherited["disambiguator"](text)


@pytest.fixture(params=["file", "database"])
def unused_disambiguator(request, model_file, trained_template):
    """It is open, but has loaded no word's model, so that every worker must read some."""
    if request.param == "file":
        return wikisense.Disambiguator(model=model_file)
    return wikisense.Disambiguator("en", db=trained_template)


def test_forked_workers_share_a_disambiguator(unused_disambiguator, disambiguator, monkeypatch):
    monkeypatch.setitem(inherited, "disambiguator", unused_disambiguator)
    expected = list(map(disambiguator, TEXTS))
    with multiprocessing.get_context("fork").Pool(4) as pool:
        assert pool.map(annotate_with_inherited, TEXTS, chunksize=1) == expected
    assert unused_disambiguator(TEXTS[0]) == expected[0]


def test_threads_share_a_disambiguator(unused_disambiguator, disambiguator):
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as executor:
            actual = list(executor.map(unused_disambiguator, TEXTS))
    finally:
        sys.setswitchinterval(interval)
    assert actual == list(map(disambiguator, TEXTS))


def test_spacy_pipeline_runs_in_two_processes(model_file, disambiguator, monkeypatch):
    monkeypatch.setattr("spacy.language.mp", multiprocessing.get_context("fork"))
    nlp = spacy.blank("en")
    nlp.add_pipe("wikisense", config={"model": str(model_file), "threshold": 0.0})
    nlp("Open the file.")
    docs = list(nlp.pipe(TEXTS, n_process=2, batch_size=5))
    assert [[span._.sense for span in doc.spans["wikisense"]] for doc in docs] == [
        [mention.best_sense for mention in disambiguator(text)] for text in TEXTS
    ]
