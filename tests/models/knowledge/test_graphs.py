"""PageRank and the connectivity measures, on graphs computed by hand or by brute force."""

from itertools import combinations, pairwise, permutations
from math import log

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.models.knowledge.toys import (
    build_graph,
    get_concept_ids,
    get_phrase_ids,
    predict_probabilities,
)
from wikisense import InvalidArgumentError
from wikisense.models.knowledge.measures import score_senses
from wikisense.models.knowledge.sense_graph import build_sense_graph
from wikisense.models.knowledge.walks import compute_lifts
from wikisense.models.registry import find_system

WORDS = {"bank": "shore lender", "river": "stream", "fish": "trout angling"}
VERTICES = ["shore", "lender", "stream", "trout", "angling", "p", "q", "r"]
EDGES = st.sets(st.sampled_from(list(combinations(VERTICES, 2))), min_size=1, max_size=12)


def build_random_graph(edges):
    """The concepts are numbered as in VERTICES, from 1."""
    return build_graph(WORDS | {"spare": "p q r"}, " ".join(map("-".join, sorted(edges))))


@settings(max_examples=30)
@given(EDGES)
def test_lifts_are_the_personalised_pagerank_of_a_walk_from_the_word(edges):
    knowledge = build_random_graph(edges | {("shore", "p"), ("lender", "q"), ("trout", "angling")})
    adjacency = knowledge.graph.to_matrix(9).toarray().astype(float)
    degrees = adjacency.sum(axis=1)
    restart = np.eye(9)[get_concept_ids(knowledge, "fish")].mean(axis=0)
    ranks = np.linalg.solve(np.eye(9) - 0.85 * adjacency / degrees.clip(min=1), 0.15 * restart)

    senses = get_concept_ids(knowledge, "bank")
    [actual] = compute_lifts(knowledge, senses, get_phrase_ids(knowledge, ["fish"]), 0.85, 1e-8)
    assert actual * degrees[senses] / degrees.sum() == pytest.approx(ranks[senses], abs=1e-5)


@pytest.fixture(scope="module")
def pairs():
    glosses = {"lender": "money", "shore": "mud"}
    return build_graph(WORDS, "shore-stream lender-loan", glosses, frequencies={"lender": 3})


# A walk from the stream is at the shore after each odd step, and the shore has 1 of 4 edge ends.
WALK = (1 + 4 * 0.85 / 1.85) ** 0.3


@pytest.mark.parametrize(
    ("options", "odds"),
    [
        ({"frequency": False}, WALK),
        ({}, WALK / 3**0.65),
        # "money" is in 1 gloss of 7.
        ({"lesk": True}, WALK / 3**0.65 / (1 + log(2) * log(7)) ** 0.2),
    ],
)
def test_pagerank_multiplies_walks_frequency_and_overlap(pairs, options, odds):
    [actual] = predict_probabilities(pairs, "pagerank", "[bank] river money", **options)
    assert actual["shore"] / actual["lender"] == pytest.approx(odds, rel=1e-3)


def test_pagerank_abstains_without_context_evidence(pairs):
    assert predict_probabilities(pairs, "pagerank", "A [bank] of fish.") == [
        {"shore": 0, "lender": 0}
    ]


def test_plain_pagerank_solves_the_surveys_equation():
    pytest.importorskip("igraph")
    knowledge = build_graph(WORDS, "shore-stream shore-trout shore-lender lender-p")
    text = "[bank] river fish"
    [actual] = predict_probabilities(
        knowledge, "pagerank", text, personalised=False, frequency=False
    )
    # Rivals are not joined, so the lender has 1 - d. The shore has s = .15 + .85 * 2 * t, where
    # its two neighbours have t = .15 + .85 * s / 2.
    shore = (0.15 + 0.85 * 2 * 0.15) / (1 - 0.85**2)
    assert actual["shore"] / actual["lender"] == pytest.approx(shore / 0.15)


@settings(max_examples=60)
@given(EDGES, st.integers(1, 3))
def test_a_sense_graph_is_the_union_of_short_paths_between_words(edges, max_path):
    word_of = {sense: word for word, senses in WORDS.items() for sense in senses.split()}
    known = set(map(frozenset, edges))
    expected = set()
    for first, last in combinations(word_of, 2):
        for between in (way for n in range(max_path) for way in permutations("pqr", n)):
            path = set(map(frozenset, pairwise([first, *between, last])))
            if word_of[first] != word_of[last] and path <= known:
                expected |= path

    knowledge = build_random_graph(edges)
    context = get_phrase_ids(knowledge, ["river", "fish"])
    actual = build_sense_graph(knowledge, get_concept_ids(knowledge, "bank"), context, max_path)
    names = [name for name in VERTICES if name in word_of or any(name in e for e in expected)]
    assert {frozenset((names[u], names[v])) for u, v in actual.edges} == expected
    assert actual.vertex_count == len(names)


def compute_entropy(*degrees):
    return -sum(d / sum(degrees) * log(d / sum(degrees)) for d in degrees) / log(len(degrees))


#     trout
#     /   \                     With the shore, the interpretation is the diamond: 4 vertices and
# shore - stream - q - lender   5 edges. With the lender, it is the chain from trout to lender.
#     \   /                     Nothing reaches angling.
#       p
@pytest.mark.parametrize(
    ("measure", "shore", "lender"),
    [
        ("degree", 3, 1),
        ("key-player", (1 + 1 + 1 + 1 / 2 + 1 / 3) / 6, (1 + 1 / 2 + 3 / 3) / 6),
        ("betweenness", 1 / 2, 0),  # Half of the shortest ways from p to trout.
        ("maximum-flow", 3 + 2, 1 + 1),  # To the stream, and to trout.
        ("compactness", (24 - 7) / (24 - 6), (24 - 10) / (24 - 6)),
        ("entropy", compute_entropy(3, 3, 2, 2), compute_entropy(1, 2, 2, 1)),
        ("edge-density", 5 / 6, 3 / 6),
    ],
)
def test_connectivity_measures(measure, shore, lender):
    pytest.importorskip("igraph")
    edges = "trout-shore shore-stream shore-p p-stream trout-stream stream-q q-lender q-deadend"
    knowledge = build_graph(WORDS, edges)
    context = get_phrase_ids(knowledge, ["river", "fish"])
    graph = build_sense_graph(knowledge, get_concept_ids(knowledge, "bank"), context, 2)
    assert score_senses(graph, measure) == pytest.approx([shore, lender])


def test_the_eigenvector_measure_of_a_star():
    pytest.importorskip("igraph")
    knowledge = build_graph(WORDS, "shore-stream shore-trout lender-angling")
    text = "[bank] river fish"
    [actual] = predict_probabilities(knowledge, "connectivity", text, measure="eigenvector")
    # Each end of a lone edge has 1 in the survey's equation.
    assert actual["shore"] / actual["lender"] == pytest.approx((0.15 + 1.7 * 0.15) / (1 - 0.85**2))


@pytest.mark.parametrize("measure", ["degree", "eigenvector", "compactness"])
@pytest.mark.parametrize("text", ["[bank]", "[bank] fish"])
def test_connectivity_abstains_without_a_path(pairs, measure, text):
    pytest.importorskip("igraph")
    assert not any(predict_probabilities(pairs, "connectivity", text, measure=measure)[0].values())


@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("pagerank", {"damping": "1"}),
        ("pagerank", {"tolerance": "0"}),
        ("pagerank", {"damping": "nan"}),
        ("connectivity", {"measure": "closeness"}),
        ("connectivity", {"max_path": "40"}),
        ("lesk", {"context_words": "0"}),
        ("lesk", {"source": "babelnet"}),
    ],
)
def test_invalid_settings_are_rejected(name, setting):
    with pytest.raises(InvalidArgumentError, match=f"Cannot set {next(iter(setting))}"):
        find_system(name).with_settings(setting)
