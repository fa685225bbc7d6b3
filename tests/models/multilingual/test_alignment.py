"""Finding a word in a translation."""

import json
import shutil

import pytest

from wikisense import WikisenseError
from wikisense.nlp.tokens import tokenize
from wikisense.nlp.translation.alignment import AlignmentRequest, _load, align, align_spans


def align_word(word, source, target):
    start = source.index(word)
    request = AlignmentRequest(
        tokenize(source, "en"), start, start + len(word), tokenize(target, "fr")
    )
    [span] = align_spans([request])
    return span and target[slice(*span)]


@pytest.mark.parametrize(
    ("word", "source", "target", "expected"),
    [
        ("bank", "He sat on the river bank.", "Il était assis sur la rive du fleuve.", "rive"),
        ("spring", "I changed the spring today.", "Ich habe heute die Feder gewechselt.", "Feder"),
        ("black box", "The black box was found.", "On a trouvé la boîte noire.", "boîte noire"),
        # A mistranslation.
        ("spring", "Tulips bloom in spring.", "Los tulipanes florecen en muelle.", "muelle"),
    ],
)
def test_the_default_aligner_finds_the_translation(downloads, word, source, target, expected):
    assert align_word(word, source, target) == expected


def test_words_are_followed_through_a_change_of_order(hub):
    assert align([(["red", "box", "ship"], ["ship", "red", "box"])]) == [[1, 2, 0]]


@pytest.mark.parametrize("target", ["", "..."])
def test_a_translation_without_words_has_no_answer(hub, target):
    assert align_word("bar", "the bar", target) is None


def test_words_past_the_token_limit_have_no_answer(hub):
    words = ["abcdefghij"] * 60
    assert align([(words, words)])[0][-1] is None


def test_a_shallow_aligner_gets_no_random_layers(hub, models, tmp_path):
    config = shutil.copytree(models / "encoder", tmp_path / "shallow") / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"num_hidden_layers": 2}))
    _, model = _load(str(config.parent), "")
    assert len(model.encoder.layer) == 2


def test_an_aligner_with_pickled_weights_is_refused(hub, models, tmp_path):
    directory = shutil.copytree(models / "encoder", tmp_path / "pickled")
    (directory / "model.safetensors").rename(directory / "pytorch_model.bin")
    with pytest.raises(WikisenseError, match=r"(?s)pickles are not read.*WIKISENSE_ALIGNER"):
        align([(["bar"], ["bar"])], str(directory))
