"""Sentences that a new user would try, with models of the real English and French articles."""

import json

import pytest

import wikisense
from tests.training.test_evaluate import import_shuffled

SENSES = [
    ("bar", "He ordered a beer at the bar.", "Bar (establishment)"),
    ("bar", "The melody returns in the last bar of the first movement.", "Bar (music)"),
    ("bass", "She plays bass in a rock band.", "Bass guitar"),
    ("bat", "The bat flew out of the cave at night to hunt insects.", "Bat"),
    ("bow", "The archer drew his bow and shot an arrow.", "Bow (weapon)"),
    ("bow", "Waves broke over the bow of the ship.", "Bow (ship)"),
    ("crane", "The crane lifted the steel beams onto the building.", "Crane (machine)"),
    ("crane", "The crane is a bird that nests in wetlands.", "Crane (bird)"),
    ("key", "The message was encrypted with a secret key.", "Key (cryptography)"),
    ("lead", "The pipes were made of lead, a toxic metal.", "Lead"),
    ("organ", "He played the organ in the cathedral.", "Organ (music)"),
    ("organ", "The liver is the largest organ in the body.", "Organ (anatomy)"),
    ("rock", "Granite is a hard igneous rock.", "Rock (geology)"),
    ("seal", "Seals hunt fish under the Arctic ice.", "Pinniped"),
    ("seal", "The letter bore the king's seal in red wax.", "Seal (emblem)"),
    ("will", "He left the estate to his daughter in his will.", "Will (law)"),
    ("will", "I will go to the shop tomorrow.", None),
    ("house", "We bought a small house near the school.", None),
    ("lead", "The road leads you to the village, and the signs lead you back.", None),
    ("key", "That is the key question.", None),
]


@pytest.fixture(scope="module")
def corpus(shared, make_database):
    db = make_database()
    wikisense.load(shared / "corpus", db=db)
    wikisense.train("en", words={word for word, _, _ in SENSES}, db=db)
    return db


def test_sentences_get_the_expected_sense_or_none(corpus, cli):
    texts = [text for _, text, _ in SENSES]
    mentions_by_document = list(wikisense.Disambiguator("en", db=corpus).pipe(texts))
    answers = [
        {mention.sense for mention in mentions if mention.word == word}
        for (word, _, _), mentions in zip(SENSES, mentions_by_document, strict=True)
    ]
    assert answers == [{sense} for _, _, sense in SENSES]

    options = {"input": "\n".join(texts), "env": {"WIKISENSE_DATABASE_URL": corpus.url}}
    lines = cli("disambiguate", "--lang=en", "--format=lines", "--json", **options).stdout
    senses = [mention.sense for mentions in mentions_by_document for mention in mentions]
    assert [json.loads(line)["sense"] for line in lines.splitlines()] == senses


def test_a_form_that_only_shares_a_lemma_is_no_form_of_the_word(corpus):
    with corpus.connect() as connection:
        words = dict(connection.execute("select form, word from senses.forms").fetchall())
    assert (words["bars"], words["lead"], words["sons"]) == ("bar", "lead", "son")
    assert not words.keys() & {"sont", "died", "led"}


def test_inventory_sizes_are_near_the_reference(corpus):
    for lang, expected in (("en", 357), ("fr", 347)):
        words = wikisense.words(lang, db=corpus).word
        assert (~words.str.contains(" ")).sum() == pytest.approx(expected, rel=0.05)


@pytest.fixture(scope="module")
def sample(corpus):
    words = wikisense.words("en", db=corpus).word
    return sorted(words[~words.str.contains(" ")])[::12]


def test_with_shuffled_labels_no_system_beats_the_baseline(corpus, sample, tmp_path):
    import_shuffled(corpus, tmp_path, sample, copies=1)
    scores = wikisense.evaluate(corpus="shuffled", systems="mono,linear", jobs=1, db=corpus)
    assert (scores.macro_accuracy < scores.mfs_macro_accuracy).all()


def test_linear_beats_mono_and_mono_the_baseline(corpus, sample):
    scores = wikisense.evaluate("en", systems="mfs,mono,linear", words=sample, jobs=1, db=corpus)
    mfs, mono, linear = scores.macro_accuracy
    assert mfs + 0.1 < mono < linear - 0.03
