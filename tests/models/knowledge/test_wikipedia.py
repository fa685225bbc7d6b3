"""The systems on the miniature wikis."""

import json
from importlib.util import find_spec

import pytest

import wikisense
from wikisense.corpora.clusters.files import load_clusters
from wikisense.corpora.dataset import open_dataset
from wikisense.features.knowledge import wikipedia
from wikisense.features.knowledge.graph import normalize_headword
from wikisense.features.knowledge.wikipedia import read_wikipedia
from wikisense.inventory.dbt import ensure_inventory
from wikisense.inventory.thresholds import Thresholds

SYSTEMS = ["lesk", "extended-lesk", "pagerank", "categories"]
SYSTEMS += ["connectivity"] if find_spec("igraph") else []


def query(db, sql, *values):
    with db.connect() as connection:
        return connection.execute(sql, values).fetchall()


def get_concept(knowledge, title):
    [sense] = knowledge.senses(normalize_headword(title))
    return sense.concept


def has_relation(knowledge, title, other):
    return get_concept(knowledge, other) in knowledge.relations.get_row(
        get_concept(knowledge, title)
    )


def test_the_graph_of_an_evaluation_has_no_examples_link(mini):
    dataset = open_dataset(mini, "wikipedia", "en", None)
    whole, held_out = (read_wikipedia(dataset, with_examples=flag) for flag in (True, False))
    links = query(
        mini,
        """
        select distinct title, sense from senses.examples join raw.pages using (lang, page_id)
        where lang = 'en' and title <> sense
        """,
    )
    assert len(links) > 50
    assert all(has_relation(whole, *link) for link in links)
    assert not any(has_relation(held_out, *link) for link in links)
    lost = len(whole.relations.items) - len(held_out.relations.items)
    assert lost == 2 * len(set(map(frozenset, links)))
    # Neither a redirect nor a disambiguation page is a concept.
    assert whole.senses("pub") == whole.senses("bar") == []

    wikisense.evaluate("en", systems="lesk", words="bar")
    names = query(mini, "select name from features.extractors")
    assert names == [("knowledge:wikipedia-without-examples",)]


def test_a_large_wiki_keeps_the_senses_articles_first(mini, monkeypatch):
    monkeypatch.setattr(wikipedia, "MAX_ARTICLES", 15)
    knowledge = read_wikipedia(open_dataset(mini, "wikipedia", "en", None), with_examples=True)

    def has_lead(title):
        return len(knowledge.glosses.get_row(get_concept(knowledge, title))) > 3

    titles = query(mini, "select sense from senses.inventory where lang = 'en' and is_loaded")
    assert all(has_lead(title) for (title,) in titles)
    assert sum(map(has_lead, knowledge.sense_names)) == 15


def test_a_large_wiki_keeps_each_articles_first_links(mini, monkeypatch):
    [(article_count,)] = query(
        mini, "select count(*) from raw.pages where lang = 'en' and not is_disambiguation"
    )
    monkeypatch.setattr(wikipedia, "MAX_LINKS", article_count)
    knowledge = read_wikipedia(open_dataset(mini, "wikipedia", "en", None), with_examples=True)
    firsts = query(
        mini,
        """
        select distinct on (page_id) title, sense
        from features.knowledge_links join raw.pages using (lang, page_id)
        where lang = 'en' order by page_id, paragraph_no, char_start
        """,
    )
    pairs = {frozenset(link) for link in firsts if link[0] != link[1]}
    assert len(pairs) > 50
    assert all(has_relation(knowledge, *pair) for pair in pairs)
    assert len(knowledge.relations.items) == 2 * len(pairs)


# Without its examples' links, the German wiki has next to no graph to walk.
@pytest.mark.parametrize(
    ("lang", "systems"), [("en", SYSTEMS), ("de", ["lesk", "extended-lesk", "categories"])]
)
def test_the_systems_beat_a_random_choice(mini, lang, systems):
    baseline, *scores = wikisense.evaluate(lang, systems=["random", *systems]).itertuples()
    assert baseline.coverage == 1
    assert 0.15 < baseline.precision < 0.6
    assert [
        (r.system, r.precision) for r in scores if not r.precision > baseline.precision + 0.1
    ] == []


def test_the_baselines(mini):
    mfs, first, *random_run_ids = wikisense.evaluate("en", systems="mfs,first-sense,random").run_id
    random_run_ids += [*wikisense.evaluate("en", systems="random").run_id]
    random_run_ids += [*wikisense.evaluate("en", systems="random", settings={"seed": 1}).run_id]

    def read_predictions(run):
        sql = "select predicted_sense from ml.predictions where run_id = %s order by example_id"
        return query(mini, sql, run)

    assert read_predictions(first) == read_predictions(mfs)
    assert (
        read_predictions(random_run_ids[0])
        == read_predictions(random_run_ids[1])
        != read_predictions(random_run_ids[2])
    )


def test_a_sense_with_two_links_is_learned_from_its_article(mini, tmp_path):
    wikisense.evaluate("en", systems="lesk", words="bar")
    ensure_inventory(mini, Thresholds(min_examples=1, min_qualified_examples=1), "en")
    [run] = wikisense.evaluate("en", systems="lesk", words="bar").run_id
    sql = """
        select predicted_sense from ml.predictions
        where run_id = %s and gold_senses = '{"Bar (law)"}'
    """
    assert ("Bar (law)",) in query(mini, sql, run)
    assert len(query(mini, "select from features.extractors")) == 1

    wikisense.train("en", systems=SYSTEMS, words="bar")
    text = "After law school, the barrister was called to the bar, and went to court."
    for system in SYSTEMS:
        wikisense.export_models(model := tmp_path / system, lang="en", system=system)
        [mention] = wikisense.disambiguate(text, model=model, word="bar")
        assert [mention] == wikisense.disambiguate(text, "en", system=system, word="bar")
        if "lesk" in system:
            assert (mention.sense, mention.url.rpartition("/")[2]) == ("Bar (law)", "Bar_(law)")


def test_a_cluster_adds_up_its_senses(mini, tmp_path):
    rows = [
        "word,sense,cluster",
        "spring,Spring (season),nature",
        "spring,Spring (hydrology),nature",
    ]
    (path := tmp_path / "clusters.csv").write_text("\n".join(rows))
    load_clusters(path, "en")
    text, confidences = "The spring brings water to the garden.", {}
    for grain in ("fine", "coarse"):
        wikisense.train("en", systems="extended-lesk", words="spring", grain=grain)
        [mention] = wikisense.disambiguate(text, "en", word="spring", grain=grain)
        confidences[grain] = mention.confidence
    assert mention.sense == "nature"
    assert confidences["coarse"] > confidences["fine"]
    scores = wikisense.evaluate("en", systems=["random", *SYSTEMS], words="spring", grain="coarse")
    assert scores.precision.min() > 0.3


def test_an_imported_corpus_names_articles_and_hides_its_test_labels(mini, tmp_path):
    rows = [
        ("A bank.", "bank_bank", "train"),
        ("The bank.", "bank_bank_(geography)", "train"),
        ("One bank.", "no such article", "train"),
        ("The river flooded its bank.", "bank_bank_(geography)", "test"),
        ("The bank lends money.", "bank_bank", "test"),
        ("The bank of the waltz has beats and a time signature.", "Bar (music)", "test"),
    ]
    lines = [json.dumps({"word": "bank", "text": t, "sense": s, "split": p}) for t, s, p in rows]
    (path := tmp_path / "banks.jsonl").write_text("\n".join(lines))
    wikisense.import_corpus("jsonl", path, corpus="banks", lang="en")
    scores = wikisense.evaluate(corpus="banks", systems="extended-lesk,pagerank")
    assert scores.micro_accuracy.tolist() == pytest.approx([2 / 3, 2 / 3])
