"""The corpus-based methods in evaluate, train, disambiguate, rules and induce."""

import json
import tarfile
from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

import wikisense
from tests.dumps import Page, write_xml
from wikisense.cli.main import app
from wikisense.corpora.clusters.files import load_clusters
from wikisense.corpora.dataset import open_dataset
from wikisense.errors import WikisenseError
from wikisense.features.featurize import ensure_features
from wikisense.features.training_reader import read_words
from wikisense.inference.induction.induce import induce
from wikisense.inference.induction.occurrences import LemmaMatcher, find_in_documents, find_in_wiki
from wikisense.inference.induction.scores import score_induction
from wikisense.inference.rules import rules
from wikisense.models.classic.base import Rule
from wikisense.models.registry import find_system
from wikisense.training.adapters.registry import get_adapter

SYSTEMS = ["decision-list", "yarowsky", "mcquitty", "ward", "em", "hyperlex", "relatives"]
RIVER = "The river flooded the {} with mud, reeds, gravel, sand, willows and {}."
MONEY = "The {} lent money at interest to customers with deposits, loans, cheques and {}."
TEXTS = [RIVER.format("banks", f"fish{n}") for n in range(7)]
TEXTS += [MONEY.format("Bank", f"coin{n}") for n in range(5)]


@pytest.fixture(scope="module")
def classic(make_database, trained_template):
    db = make_database(trained_template)
    wikisense.train("en", systems=SYSTEMS, words="bank", db=db)
    return db


def test_the_lists_beat_the_baseline(classic):
    scores = wikisense.evaluate("en", systems=SYSTEMS[:2], words="bank", db=classic)
    assert (scores["micro_accuracy"] > scores["mfs_micro_accuracy"]).all()


def test_coarse_grain_predictions_are_clusters(use_copy, classic, tmp_path, query):
    use_copy(classic)
    senses = {"season": "nature", "hydrology": "nature", "device": "made"}
    rows = [f"spring,Spring ({sense}),{cluster}" for sense, cluster in senses.items()]
    (tmp_path / "clusters.csv").write_text("\n".join(["word,sense,cluster", *rows]))
    load_clusters(tmp_path / "clusters.csv", "en")
    wikisense.evaluate("en", systems=SYSTEMS, words="spring", grain="coarse")
    answers = query(
        "select distinct system, predicted_sense from ml.predictions join ml.runs using (run_id) "
        "where grain = 'coarse' and predicted_sense is not null"
    )
    clusters = query("select distinct cluster from senses.inventory where word = 'spring'")
    assert len(clusters) == 2
    assert {(sense,) for _, sense in answers} == set(clusters)
    assert {system for system, _ in answers} >= set(SYSTEMS[:-2])


@pytest.mark.parametrize("system", SYSTEMS[:-1])
def test_the_tested_labels_are_never_read(classic, system):
    dataset, untrained = open_dataset(classic, "wikipedia", "en", "bank"), find_system(system)
    needs = untrained.get_required_features("evaluate")
    [data] = read_words(dataset, ensure_features(dataset, needs, 1).extractors, needs)
    data = get_adapter(untrained, dataset).load_inputs(data, "evaluate")
    hidden = (data.roles == "example") & (data.folds < 5)
    data = replace(data, folds=np.where(hidden, 0, data.folds))
    senses = data.senses.copy()
    senses[hidden] = senses[hidden][::-1]
    assert (senses != data.senses).any()
    results = [
        untrained.clone().fit_word(version.select_training_rows(0)).predict(data.contexts)
        for version in (data, replace(data, senses=senses))
    ]
    assert results[0] == results[1]


@pytest.mark.parametrize("system", SYSTEMS)
def test_stored_models_abstain_without_evidence(classic, system):
    [mention] = wikisense.disambiguate("bank", "en", system=system, word="bank", db=classic)
    assert (mention.sense, mention.confidence) == (None, 0)


def test_rules_match_predictions_and_are_stored_in_model_files(classic, tmp_path):
    bank_rules = rules("Banks", "en", db=classic)
    assert [rule.weight for rule in bank_rules] == sorted(
        (rule.weight for rule in bank_rules), reverse=True
    )
    river = next(rule for rule in bank_rules if rule.feature == "river")
    assert (river.sense, river.support) == ("Bank (geography)", river.count)

    wikisense.export_models(tmp_path / "model", lang="en", system="decision-list", db=classic)
    assert rules("bank", model=tmp_path / "model") == bank_rules
    [mention] = wikisense.disambiguate("bank — river", word="bank", model=tmp_path / "model")
    assert mention.sense == "Bank (geography)"
    with pytest.raises(WikisenseError, match=r"ward has no rules\. Choose from decision-list, "):
        rules("bank", "en", system="ward", db=classic)


def test_relatives_trains_on_unambiguous_anchors(db, tmp_path):
    texts = [f"The [[Crane (bird)|crane]] nests {n}." for n in range(6)]
    texts += [f"The [[Crane (machine)|crane]] lifts {n}." for n in range(5)]
    texts += [
        "The [[Crane (machine)|crane]] rusts.",  # no relative has this word
        "The [[Crane (bird)|gruid]] nests.",
        "The [[Crane (machine)|derrick]] lifts.",
        # This anchor is ambiguous, so its misleading contexts must be skipped.
        "The [[Crane (machine)|rig]] nests.",
        "One [[Crane (machine)|rig]] nests.",
        "The [[Oil platform|rig]] drills.",
    ]
    pages = [Page(f"Page {n}", text) for n, text in enumerate(texts)]
    wikisense.load([write_xml(tmp_path / "enwiki-pages-articles.xml", pages)], jobs=1)
    [scores] = wikisense.evaluate(systems="relatives").itertuples()
    assert (scores.precision, scores.coverage) == (1, pytest.approx(11 / 12))
    wikisense.train(systems="relatives")
    # Each word is seen once with an expected count of 0.5: (1 - 0.5) / sqrt(0.5).
    assert rules("crane", system="relatives") == [
        Rule("lift", "Crane (machine)", pytest.approx(0.5**0.5), 1, 1),
        Rule("nest", "Crane (bird)", pytest.approx(0.5**0.5), 1, 1),
    ]


def test_an_unknown_sense_in_seed_words_is_refused(classic):
    with pytest.raises(WikisenseError, match="'Shore', which is no sense"):
        wikisense.evaluate(
            "en", systems="yarowsky", settings={"seed_words": {"Shore": ["sand"]}}, db=classic
        )


def test_bootstrapping_beats_the_list_on_its_two_seeds(mini, shared, tmp_path):
    with tarfile.open(shared / "benchmarks" / "coarsewsd-20.tar.xz") as archive:
        small = [m for m in archive if {"crane", "mole", "seal"}.intersection(m.name.split("/"))]
        archive.extractall(tmp_path, small)
    wikisense.import_corpus("coarsewsd", tmp_path / "coarsewsd-20", corpus="c", lang="en")
    request = {"corpus": "c", "settings": {"examples_per_sense": 2}, "jobs": 1}
    alone, grown = wikisense.evaluate(systems=SYSTEMS[:2], **request)["macro_accuracy"]
    assert grown > alone + 0.1
    with pytest.raises(WikisenseError, match="relatives learns from a wiki's links"):
        wikisense.evaluate(systems="relatives", corpus="c")


@pytest.mark.parametrize("method", ["mcquitty", "ward", "em", "hyperlex"])
def test_induce_describes_the_senses_of_texts_without_a_database(method):
    river, money = induce("bank", "en", texts=TEXTS, method=method)
    assert (river.context_count, money.context_count) == (7, 5)
    assert set(river.words) == {"river", "flood", "mud", "reed", "gravel", "sand", "willow"}
    assert {"money", "interest", "customer"} < set(money.words)
    assert (river.sentences, money.sentences) == (TEXTS[:3], TEXTS[7:10])
    assert (river.hub in river.words) == (method == "hyperlex")


def test_induce_reads_files_as_users_save_them(tmp_path):
    (tmp_path / "a.txt").write_text("\r\n\r\n".join(TEXTS[:7]), encoding="utf-8-sig")
    (tmp_path / "b.jsonl").write_text("\n".join(json.dumps({"text": t}) for t in TEXTS[7:]))
    result = CliRunner().invoke(app, ["induce", "bank", "--lang=en", f"--file={tmp_path}"])
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    assert [line.partition(":")[0] for line in lines[::5]] == ["1. 7 uses (58%)", "2. 5 uses (42%)"]
    assert lines[1] == f"   - {TEXTS[0]}"


@pytest.mark.parametrize(
    ("word", "options", "message"),
    [
        ("bnak", {}, "Found 0 unlinked uses of 'bnak'"),
        (" ?", {}, "is no word"),
        ("bank", {"method": "linear"}, "Choose from: mcquitty, ward, em, hyperlex"),
        ("bank", {"texts": ["bank"] * 12}, "finds no sense in 12 uses"),
        ("bank", {"texts": ["bank"] * 12, "method": "hyperlex"}, "finds no sense in 12 uses"),
        ("bank", {"texts": None, "files": "missing.txt"}, "Cannot read missing.txt"),
    ],
)
def test_induce_rejects_invalid_arguments(word, options, message):
    with pytest.raises(WikisenseError, match=message):
        induce(word, "en", **{"texts": TEXTS} | options)


def test_a_long_input_is_sampled_evenly():
    documents = ([f"Black boxes {n} and cities"] for n in range(1000))
    occurrences = find_in_documents(documents, LemmaMatcher("black box", "en"), 100)
    assert {o.paragraph.text[o.start : o.end] for o in occurrences} == {"Black boxes"}
    assert len(occurrences) == 100
    assert 35 < sum(int(o.paragraph.surfaces[2]) < 500 for o in occurrences) < 65
    assert find_in_documents([["Two cities"]], LemmaMatcher("city", "en"), 9)[0][1:3] == (4, 10)


def test_the_wiki_gives_only_unlinked_uses_of_any_word(classic):
    occurrences = find_in_wiki(
        open_dataset(classic, "wikipedia", "en", None), LemmaMatcher("bank", "en"), 999
    )
    query = """
        select text, char_start
        from raw.links join raw.paragraphs using (lang, page_id, paragraph_no) where lang = 'en'
    """
    with classic.connect() as connection:
        links = set(connection.execute(query))
    assert occurrences
    assert links.isdisjoint((o.paragraph.text, o.start) for o in occurrences)
    senses = induce("water", "en", senses=2, db=classic)  # no word of the inventory
    assert len(senses) == 2
    assert all("water" in sentence.lower() for sense in senses for sentence in sense.sentences)


def test_induced_senses_are_scored_against_the_links(classic):
    scores = score_induction("en", methods="ward,hyperlex", words="bank,bass", db=classic)
    assert scores[["word", "method"]].to_numpy().tolist() == [
        [word, method] for word in ("bank", "bass") for method in ("ward", "hyperlex")
    ]
    ward = scores[scores["method"] == "ward"]
    assert (ward["ari"] > ward["random_ari"]).all()
    printed = CliRunner().invoke(
        app,
        ["induce", "bank,bass", "--score", "--lang=en"],
        env={"WIKISENSE_DATABASE_URL": classic.url},
    )
    assert f"{100 * ward['ari'].mean():.1f}" in printed.stdout.split()
