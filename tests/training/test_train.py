"""Training, and the models that it stores."""

import pytest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import wikisense
from tests.training.test_evaluate import Stoppable, import_rows
from wikisense import WikisenseError
from wikisense.etl.wikis import drop

BEER = "He ordered a beer at the bar."


def predict_best_senses(text=BEER, **options):
    return [m.best_sense for m in wikisense.disambiguate(text, "en", **options)]


def test_training_a_subset_keeps_the_other_words(trained):
    [run] = wikisense.train("en", words="bank")
    assert run.word_count == 5
    assert predict_best_senses() == ["Bar (establishment)"]


def test_words_can_be_trained_one_after_another(mini):
    counts = [wikisense.train("en", words=word)[0].word_count for word in ("bar", "bank", "bar")]
    assert counts == [1, 2, 2]
    assert wikisense.Disambiguator("en").words == ["bank", "bar"]


def test_an_interrupted_training_keeps_the_previous_models(mini):
    Stoppable.stop_at, Stoppable.seen = None, set()
    wikisense.train("en", systems={"stoppable": Stoppable()}, jobs=1)
    Stoppable.stop_at, Stoppable.seen = 5, set()
    with pytest.raises(KeyboardInterrupt):
        wikisense.train("en", systems="stoppable", jobs=1)
    assert len(wikisense.Disambiguator("en").words) == 5


def test_an_open_disambiguator_outlives_the_next_training(trained, query):
    disambiguator = wikisense.Disambiguator("en")
    wikisense.train("en", words="bank")
    assert [m.sense for m in disambiguator(BEER)] == ["Bar (establishment)"]
    wikisense.train("en", words="bank")
    assert query("select count(*) from ml.runs where (kind, system) = ('train', 'linear')") == [
        (2,)
    ]
    with pytest.raises(WikisenseError, match="Open them again"):
        disambiguator("A bass.")


def test_models_outlive_their_wiki(trained):
    drop("en")
    assert predict_best_senses() == ["Bar (establishment)"]


def test_another_process_can_use_a_plain_scikit_learn_classifier(trained, cli):
    wikisense.train("en", systems={"margins": LinearSVC(C=2)}, words="bar")
    result = cli("disambiguate", BEER, "--lang=en", "--system=margins", "--word=bar")
    assert "Bar (establishment)" in result.stdout, result.stderr


def test_any_other_classifier_must_be_registered_where_it_is_used(trained, cli):
    scaled = make_pipeline(StandardScaler(with_std=False), LinearSVC())
    wikisense.train("en", systems={"scaled": scaled}, words="bar")
    assert predict_best_senses(system="scaled") == ["Bar (establishment)"]
    assert "register_system" in cli("disambiguate", BEER, "--lang=en", "--system=scaled").stderr


def test_an_imported_corpus_has_separate_models(mini, tmp_path):
    def make_row(word, sense, text):
        return {"word": word, "sense": sense, "text": text, "start": 4, "end": text.index(" ", 4)}

    rows = [make_row("jam.n", "food", f"Put jam on toast {n}.") for n in range(3)]
    rows += [make_row("jam.n", "traffic", f"The jams of cars {n}.") for n in range(3)]
    rows += [make_row("jam.v", "block", "Did jam the door.")]
    import_rows(tmp_path, "mine", rows)
    wikisense.train(corpus="mine")
    mentions = wikisense.disambiguate("Jam on toast.\n\nLong jams of cars.", corpus="mine")
    assert [(m.word, m.sense) for m in mentions] == [("jam.n", "food"), ("jam.n", "traffic")]
    [single] = wikisense.disambiguate("To jam it.", corpus="mine", word="jam.v")
    assert (single.sense, single.confidence) == ("block", pytest.approx(2 / 3, abs=1e-3))
