"""Lesk, extended Lesk and the category model, on examples computed by hand."""

from math import log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.models.knowledge.toys import (
    build_extractor,
    build_graph,
    make_occurrence,
    predict_probabilities,
)
from wikisense import InvalidArgumentError
from wikisense.features.knowledge.ragged_array import RaggedArray
from wikisense.features.knowledge.roget import read_roget
lazy from benchmarks.data import extract_dataset

CONES = {
    "solid": "a solid body that narrows to a point",
    "wafer": "a wafer that holds ice cream",
    "fruit": "the fruit of an evergreen tree",
    "pine": "an evergreen with needles",
}


@pytest.fixture(scope="module")
def cones():
    return build_graph({"cone": "solid wafer fruit"}, "fruit-pine", CONES)


def test_lesk_counts_shared_stems_once_each(cones):
    text = "The [cone] fell from evergreen trees, the trees by the ice."
    [actual] = predict_probabilities(cones, "lesk", text)
    assert actual == pytest.approx({"fruit": 2 / 3, "wafer": 1 / 3, "solid": 0})


def test_lesk_reads_only_the_nearest_words(cones):
    text = "An ice [cone] melts slowly below evergreen trees."
    assert predict_probabilities(cones, "lesk", text, context_words=2)[0]["wafer"] == 1


@pytest.mark.parametrize("text", ["A [cone] of needles.", "[cone]", "solid ice [cone] fruit"])
def test_zero_or_tied_overlap_abstains(cones, text):
    assert not any(predict_probabilities(cones, "lesk", text)[0].values())


def test_extended_lesk_includes_related_glosses(cones):
    [actual] = predict_probabilities(cones, "extended-lesk", "evergreen [cone] needles, cream")
    # Five concepts, with the unknown one. "evergreen" is in two glosses, both of them the fruit's.
    fruit = log(1 + 2) * log(5 / 2) + log(1 + 1) * log(5 / 1)
    wafer = log(1 + 1) * log(5 / 1) / 2**0.5  # It is the second word after.
    total = fruit + wafer
    assert actual == pytest.approx({"fruit": fruit / total, "wafer": wafer / total, "solid": 0})


def test_document_keywords_resolve_an_uninformative_sentence(cones):
    [actual] = predict_probabilities(
        cones, "extended-lesk", "A [cone].", document="Cream is cold. A cone."
    )
    assert actual["wafer"] == 1


def test_the_target_word_is_excluded_from_its_context():
    knowledge = build_graph({"cone": "a b"}, glosses={"a": "cone", "b": "tree"})
    [features] = build_extractor(knowledge).extract(
        [make_occurrence("Cones, a [cone], a tree", "tree cones")]
    )
    assert (features.local, features.context) == (["#", "tree"], ["tree", "#", "tree"])


@pytest.mark.parametrize("name", ["lesk", "extended-lesk", "pagerank", "categories"])
def test_contexts_do_not_affect_one_another(cones, name):
    texts = "ice [cone] cream", "[cone]", "evergreen [cone] ice", "[cone] # 12"
    together = predict_probabilities(cones, name, *texts)
    assert together == [
        pytest.approx(predict_probabilities(cones, name, text)[0]) for text in texts
    ]


# The survey's example: a crane that lifts is a machine, though water suggests the bird.
CRANES = {
    "hoist": "lifts",
    "winch": "lifts grain",
    "mill": "grain water",
    "wader": "water",
    "heron": "water marsh",
}


@pytest.fixture(scope="module")
def cranes():
    kinds = dict.fromkeys(["hoist", "winch", "mill"], "tools")
    kinds |= dict.fromkeys(["wader", "heron"], "animals")
    return build_graph({"crane": "hoist wader"}, glosses=CRANES, categories=kinds)


def test_categories_add_up_the_weights_of_salient_words(cranes):
    [actual] = predict_probabilities(
        cranes, "categories", "The [crane] lifts grain over water and marsh."
    )

    def compute_weight(count, size, overall):
        return log((count + 200 * overall) / (size + 200) / overall)

    # Of 8 words, tools have 5 and animals 3. A word seen once in a category is not salient.
    tools, animals = 2 * compute_weight(2, 5, 2 / 8), compute_weight(2, 3, 3 / 8)
    total = tools + animals
    assert actual == pytest.approx({"hoist": tools / total, "wader": animals / total}, rel=1e-4)


ROGET = """Preface, with 1. a number\r
%\r
     #366. Animal. -- N. marsh, crane[obs3]; wading bird &c. 193.\r
<--  p.  3  -->\r
     Adj. zoological.\r
     Phr. "all creatures, great".\r
%\r
SECTION II. TOOLS\r
%\r
     #633a. Instrument.-- N. [lifting] grain, crane, lifts &c. v.; (raise)\r
End of the Project Gutenberg EBook, licence
"""


def test_roget_is_read_without_its_notes(tmp_path):
    (path := tmp_path / "22.txt").write_text(ROGET)
    assert read_roget(path) == {
        "366": {"animal", "marsh", "crane", "zoological"},
        "633a": {"instrument", "grain", "crane", "lifts"},
    }
    path.write_text("<xml/>")
    with pytest.raises(InvalidArgumentError, match="e-book 22"):
        read_roget(path)


def test_a_sense_takes_the_thesaurus_category_that_fits_its_gloss(tmp_path):
    (path := tmp_path / "22.txt").write_text(ROGET)
    knowledge = build_graph({"crane": "hoist wader"}, glosses=CRANES | {"egret": "marsh water"})
    texts = "The [crane] in the marsh.", "A [crane] for grain."
    bird, machine = predict_probabilities(knowledge, "categories", *texts, thesaurus=str(path))
    assert (bird["wader"], machine["hoist"]) == (1, 1)


def test_the_real_roget_has_its_categories(shared):
    categories = read_roget(extract_dataset("roget1911") / "22.txt")
    assert len(categories) == pytest.approx(1_043, abs=5)
    assert {"trout", "bass"} <= categories["366"]
    assert "gutenberg" not in set.union(*categories.values())


@given(st.lists(st.lists(st.integers(0, 5)), min_size=1), st.data())
def test_gathering_rows_is_like_indexing_lists(lists, data):
    rows = data.draw(st.lists(st.integers(0, len(lists) - 1)))
    item_mask = data.draw(st.none() | st.lists(st.booleans(), min_size=6, max_size=6).map(np.array))
    row_indices, items, _ = RaggedArray.from_lists(lists).gather(np.array(rows, int), item_mask)
    assert list(zip(row_indices, items, strict=True)) == [
        (index, item)
        for index, row in enumerate(rows)
        for item in lists[row]
        if item_mask is None or item_mask[item]
    ]
