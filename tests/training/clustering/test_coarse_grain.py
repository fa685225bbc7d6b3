"""`--grain coarse` in the other commands."""

import json
import logging

import pytest

import wikisense
from wikisense import WikisenseError

CLUSTERS = """
bar,Bar (establishment),drinks
bar,Bar (tavern),drinks
black box,Black box,1
black box,Flight recorder,1
"""


def test_without_clusters_the_message_says_how_to_make_them(twins):
    with pytest.raises(WikisenseError, match=r"(?s)no coarse senses.*cluster --lang en --file"):
        wikisense.evaluate(grain="coarse")


def test_evaluation_scores_clusters_and_drops_words_of_one(load_text, query):
    load_text(CLUSTERS)
    fine, coarse = (
        wikisense.evaluate(systems="mono", words="bar,black box", grain=grain, jobs=1).iloc[0]
        for grain in ("fine", "coarse")
    )
    assert (fine.word_count, coarse.word_count, coarse.example_count) == (2, 1, 40)
    by_run = "select sense_count, accuracy from reports.accuracy_by_word where word = 'bar'"
    (four, before), (three, after) = query(f"{by_run} order by run_id")
    assert (four, three) == (4, 3)
    assert after > before + 0.1

    with pytest.raises(WikisenseError, match="one cluster holds all senses of black box"):
        wikisense.evaluate(words="black box", grain="coarse")


def test_a_coarse_model_predicts_clusters_and_warns_when_they_change(load_text, caplog):
    load_text(CLUSTERS)
    wikisense.train(systems="mono", words="bar,black box", grain="coarse", jobs=1)
    text = "The black box lay in a bar, where the bartender served beer and drinks."
    [mention] = wikisense.disambiguate(text, grain="coarse")
    assert (mention.word, mention.best_sense) == ("bar", "drinks")
    with pytest.raises(WikisenseError, match="A word with one cluster has no coarse model"):
        wikisense.disambiguate(text, grain="coarse", word="black box")

    assert "has changed" not in caplog.text
    load_text(CLUSTERS.replace("drinks", "pubs"))
    with caplog.at_level(logging.WARNING, "wikisense"):
        wikisense.disambiguate(text, grain="coarse")
    assert "has changed" in caplog.text


def test_an_export_contains_the_clusters(load_text, tmp_path):
    load_text(CLUSTERS)
    path = tmp_path / "coarse.jsonl"
    wikisense.export_corpus(path, words="bar,black box", grain="coarse")
    rows = list(map(json.loads, path.read_text("utf-8").splitlines()))
    assert {row["sense"] for row in rows} == {"drinks", "Bar (music)", "Bar (unit)"}
    assert all(row["gold_senses"] == [row["sense"]] for row in rows)


def test_an_imported_corpus_has_separate_clusters(load_text, clusters_of, tmp_path, query):
    path = tmp_path / "mine.csv"
    senses = ["s_1", "s_2", "s_3", "s_3|s_4"] * 3
    path.write_text(
        "text,word,sense\n" + "".join(f"bar {n},bar,{s}\n" for n, s in enumerate(senses))
    )
    wikisense.import_corpus("csv", path, corpus="mine", lang="en")
    load_text(CLUSTERS)
    with pytest.raises(WikisenseError, match="cluster --corpus mine --file"):
        wikisense.evaluate(corpus="mine", systems="mfs", grain="coarse")

    load_text("bar,s_1,a\nbar,s_2,a\nbar,s_4,a\n", corpus="mine", strict=True)
    wikisense.evaluate(corpus="mine", systems="mfs", grain="coarse", jobs=1)
    assert query("select gold_senses, count(*) from ml.predictions group by 1 order by 1") == [
        (["a"], 6),
        (["s_3"], 3),
        (["s_3", "a"], 3),
    ]
    assert clusters_of("bar")["Bar (tavern)"] == "drinks"
