"""Each corpus-based method on an example that can be computed by hand."""

from math import log, sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array

from wikisense.errors import WikisenseError
from wikisense.features.extractor import FeatureVector, Occurrence
from wikisense.features.extractors.collocations import CollocationExtractor
from wikisense.features.matrices import FeatureBatch, FeatureMatrix, l2_normalize_rows
from wikisense.inference.induction.scores import compute_agreement
from wikisense.models.classic.bootstrapping import apply_one_sense_per_discourse, bootstrap
from wikisense.models.classic.context_clustering import OUTLIER, cluster
from wikisense.models.classic.decision_list import compute_log_odds, find_first_matches, fit_rules
from wikisense.models.classic.hyperlex import build_cooccurrence_graph, find_hubs
from wikisense.models.classic.signatures import compute_signature_weights, select_top_weights
from wikisense.models.registry import find_system
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.serialization import deserialize, serialize

EXTRACTOR = CollocationExtractor({"tools": {"language": "en"}, "stop_words": ["the", "of"]})
INDUCERS = ["mcquitty", "ward", "em", "hyperlex"]


def build_matrix(contexts, words):
    rows = [[word in context.split() for word in words.split()] for context in contexts]
    return csr_array(np.array(rows, np.float32))


def build_batch(contexts):
    table = FeatureMatrix.from_vectors(
        [FeatureVector([], sorted(set(text.split()))) for text in contexts]
    )
    return FeatureBatch(
        "plant", len(contexts), {"collocations": table}, {"collocations": EXTRACTOR}
    )


def fit_system(name, rows, **given):
    """Rows are (context, sense). Those with no sense are unlinked."""
    contexts, senses = zip(*rows, strict=True)
    roles = np.array(["example" if sense else "unlinked" for sense in senses])
    system = find_system(name).with_settings(given)
    return system.fit(
        build_batch(contexts), np.array(senses), groups=np.arange(len(rows)), roles=roles
    )


def predict_senses(system, *contexts):
    return [sense for sense, _ in system.predict(build_batch(contexts))]


def test_collocations_are_readable_and_leave_out_the_word_itself():
    text = "The Banks of rivers erode, like a bank"
    first, last = EXTRACTOR.extract(
        [Occurrence(tokenize(text, "en"), *span, text) for span in [(4, 9), (34, 38)]]
    )
    assert first.local == [
        *["the _", "_ of", "the _ of", "_ of rivers", "written: Banks"],
        *["near: erode", "near: like", "near: river"],
    ]
    assert first.context == ["erode", "like", "river"]
    assert last.local == ["a _", "like a _", "near: erode", "near: like", "near: river"]


PLANT = [
    ("life grow", "living"),
    ("life water", "living"),
    ("life", "living"),
    ("worker water", "factory"),
    ("worker", "factory"),
]


def test_rules_are_ranked_by_smoothed_log_odds():
    contexts = build_matrix([text for text, _ in PLANT], "grow water worker life")
    rules = fit_rules(contexts, np.array([0, 0, 0, 1, 1]), 2, 0.1)
    assert rules.columns.tolist() == [3, 2, 0]  # water, at one to one, is no rule
    assert compute_log_odds(rules.counts, 0.1) == pytest.approx([log(31), log(21), log(11)])


def test_the_first_matching_rule_decides_and_no_match_abstains():
    system = fit_system("decision-list", PLANT)
    assert system.predict(build_batch(["grow worker", "life worker", "water", ""])) == [
        ("factory", pytest.approx(2.1 / 2.2)),
        ("living", pytest.approx(3.1 / 3.2)),
        (None, None),
        (None, None),
    ]


@given(st.lists(st.sets(st.integers(0, 5)), min_size=1), st.lists(st.integers(0, 5), unique=True))
def test_find_first_matches_equals_a_linear_scan(rows, columns):
    contexts = csr_array(np.array([[i in row for i in range(6)] for row in rows], np.float32))
    expected = [next((n for n, c in enumerate(columns) if c in row), -1) for row in rows]
    assert find_first_matches(contexts, np.array(columns, int)).tolist() == expected


CHAIN = [
    "life",
    "worker",
    "life leaf",
    "leaf root",
    "worker steel",
    "steel car",
    "life worker",
    "x",
]


@pytest.mark.parametrize(
    ("rounds", "expected"), [(1, [0, 1, 0, -1, 1, -1, -1, -1]), (2, [0, 1, 0, 0, 1, 1, -1, -1])]
)
def test_labels_propagate_one_collocation_per_round(rounds, expected):
    contexts = build_matrix(CHAIN, "life worker leaf root steel car x")
    seeds = np.array([0, 1, -1, -1, -1, -1, -1, -1])
    labels = bootstrap(
        contexts, seeds, None, 2, rounds=rounds, rules_per_round=5, min_precision=0.8
    )
    assert labels.tolist() == expected


def test_a_document_takes_the_sense_of_most_of_its_labels():
    labels = np.array([0, 0, 1, -1, 0, 1, -1, -1])
    documents = np.array([7, 7, 7, 7, 3, 3, 3, 9])
    assert apply_one_sense_per_discourse(labels, documents, 2).tolist() == [
        0,
        0,
        0,
        0,
        0,
        1,
        -1,
        -1,
    ]


def test_bootstrapping_learns_words_that_no_seed_has():
    rows = list(zip(CHAIN, ["living", "factory", *[""] * 6], strict=True))
    assert predict_senses(fit_system("decision-list", rows), "root", "car") == [None, None]
    assert predict_senses(fit_system("yarowsky", rows), "root", "car", "x") == [
        "living",
        "factory",
        None,
    ]


def test_seed_words_replace_the_labels():
    wrongly_labelled = list(zip(CHAIN, ["factory", "living", *[""] * 6], strict=True))
    seed_words = {"living": ["Life"], "factory": ["workers"]}
    system = fit_system("yarowsky", wrongly_labelled, examples_per_sense=0, seed_words=seed_words)
    assert predict_senses(system, "root", "car") == ["living", "factory"]


def test_both_decision_lists_sample_the_same_examples():
    rows = [(f"{sense}{n}", sense) for sense in "ab" for n in range(9)]
    known = [
        predict_senses(fit_system(name, rows, examples_per_sense=2, seed=seed), *dict(rows))
        for name, seed in [("decision-list", 1), ("yarowsky", 1), ("yarowsky", 2)]
    ]
    assert list(filter(None, known[0])) == ["a", "a", "b", "b"]
    assert known[0] == known[1] != known[2]


def test_signature_weights_are_positive_pearson_residuals():
    # Each sense has half of all words, so its expected count is half of a word's total.
    weights = compute_signature_weights(np.array([[8, 0], [2, 2], [3, 1], [0, 10]]))
    expected = [[4 / sqrt(4), 0], [0, 0], [1 / sqrt(2), 0], [0, 5 / sqrt(5)]]
    assert weights == pytest.approx(np.array(expected))
    assert select_top_weights(weights, 1).nonzero()[0].tolist() == [0, 3]
    assert not compute_signature_weights(np.array([[3, 0], [1, 0]])).any()


def group_rows(clusters):
    return sorted(np.flatnonzero(clusters == label).tolist() for label in set(clusters.tolist()))


def test_mcquitty_joins_the_nearest_groups_and_ward_the_cheapest():
    # Squared distances: 4 between the big groups, and 6.25 from the middle one to the pair.
    # Ward's costs: 6*6/12 * 4 = 12, and 6*2/8 * 6.25 = 9.4.
    points = np.array([0.0] * 6 + [2.0] * 6 + [4.5] * 2)[:, None]
    assert group_rows(cluster(points, "mcquitty", 2)) == [[*range(12)], [12, 13]]
    assert group_rows(cluster(points, "ward", 2)) == [[*range(6)], [*range(6, 14)]]


def test_em_gives_a_point_to_the_wide_cluster_though_the_narrow_one_is_nearer():
    # 3 lies 3 from the narrow cluster's mean, but 300 of its deviations; from the wide one's, 2.
    points = np.array([-0.01, 0.01] * 4 + [3, 6, 7, 8, 9, 10, 11, 12])[:, None]
    assert group_rows(cluster(points, "em", 2)) == [[*range(8)], [*range(8, 16)]]


def test_outliers_form_no_cluster_and_the_cluster_count_is_estimated():
    points = np.array([0, 0.1, 0.2, 5, 5.1, 5.2, 10, 10.1, 10.2])[:, None]
    assert group_rows(cluster(points, "ward", None)) == [[0, 1, 2], [3, 4, 5], [6, 7, 8]]
    clusters = cluster(np.r_[points[:6], [[99]]], "mcquitty", 2)
    assert group_rows(clusters) == [[0, 1, 2], [3, 4, 5], [6]]
    assert clusters[6] == OUTLIER


def test_hyperlex_finds_hubs_and_scores_by_distance_in_the_tree():
    contexts = build_matrix(
        ["river water"] * 3 + ["river boat", "boat sail", "money cash"] * 2 + ["money loan"] * 3,
        "river water boat sail money loan cash",
    )
    # river has 5 contexts and boat 4, and they share 2: 1 - max(2/5, 2/4).
    assert build_cooccurrence_graph(contexts, 2, 0)[0, 2] == pytest.approx(0.5)
    assert not build_cooccurrence_graph(contexts, 2, 1.5)[0, 2]  # the expected count is 5 * 4 / 12
    hubs = find_hubs(
        contexts, min_pair_count=2, min_lift=0, min_neighbours=2, max_mean_weight=0.8, max_hubs=9
    )
    assert hubs.columns.tolist() == [0, 4]
    expected = [[1, 1, 1 / 1.5, 1 / 1.5, 0, 0, 0], [0, 0, 0, 0, 1, 1, 1]]
    assert pytest.approx(np.array(expected)) == hubs.scores.T


@pytest.mark.parametrize("name", INDUCERS)
def test_induced_senses_are_named_by_the_training_labels(name):
    living, factory = "leaf root stem seed soil sap bud", "steel car shift union tool belt gear"
    rows = [(living, ""), (factory, "")] * 5 + [("leaf", "living"), ("steel", "factory")]
    assert predict_senses(fit_system(name, rows), "root bud", "gear", "x") == [
        "living",
        "factory",
        None,
    ]


def test_agreement_measures():
    # Of 15 pairs, 6 share a sense, 3 a cluster and 2 both; the expected count is 6 * 3 / 15.
    ari, v, _, _, coverage = compute_agreement(
        np.array([*"aaabbb"]), np.array([0, 0, 1, 1, -1, -1])
    )
    assert ari == pytest.approx((2 - 1.2) / (4.5 - 1.2))
    assert v == pytest.approx(2 * (2 / 3 * log(2)) / (log(2) + log(3)))
    assert coverage == pytest.approx(4 / 6)


ROW = st.tuples(st.lists(st.sampled_from("abcdefgh")).map(" ".join), st.sampled_from(["", *"xyz"]))


@pytest.mark.parametrize("name", ["decision-list", "yarowsky", *INDUCERS])
@settings(max_examples=30)
@given(st.lists(ROW, min_size=1, max_size=25))
def test_probabilities_are_unchanged_by_serialization(name, rows):
    system = fit_system(name, rows)
    contexts = build_batch([text for text, _ in rows])
    probabilities = system.predict_proba(contexts)
    assert set(probabilities.sum(axis=1).round(4).tolist()) <= {0, 1}
    restored = system.from_state(deserialize(serialize(system.get_state())))
    assert (restored.predict_proba(contexts) == probabilities).all()


@pytest.mark.parametrize(
    ("name", "setting", "value"),
    [
        ("decision-list", "smoothing", "0"),
        ("decision-list", "smoothing", "nan"),
        ("yarowsky", "examples_per_sense", "-1"),
        ("yarowsky", "min_precision", "80"),
        ("relatives", "signature_size", "0"),
        ("ward", "senses", "0"),
        ("hyperlex", "min_neighbours", "0"),
    ],
)
def test_a_setting_out_of_range_is_refused(name, setting, value):
    with pytest.raises(WikisenseError, match=f"Cannot set {setting}"):
        find_system(name).with_settings({setting: value})


@pytest.mark.parametrize("method", ["mcquitty", "ward", "em"])
@pytest.mark.parametrize("sense_count", [1, 2, 3])
def test_the_estimated_cluster_count_can_be_one(method, sense_count):
    means = np.eye(10)[np.arange(300) % sense_count]
    vectors = l2_normalize_rows(means + np.random.default_rng(0).normal(0, 0.1, means.shape))
    assert len(set(cluster(vectors, method, None).tolist()) - {OUTLIER}) == sense_count
