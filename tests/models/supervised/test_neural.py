"""The encoder, its extractor and the `neural` system."""

import json
import os
import re
import shutil
import string
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wikisense
from tests.made_up_words import answers, fitted, made_up
from wikisense.encoder import Encoder, open_encoder
from wikisense.encoder.files import find_files
from wikisense.errors import WikisenseError
from wikisense.features.extractor import FeatureVector, Occurrence
from wikisense.features.extractors.encoder import (
    MAX_WINDOW_CHARACTERS,
    extract_window,
    format_extractor_name,
)
from wikisense.features.matrices import FeatureMatrix, l2_normalize_rows
from wikisense.features.registry import restore_extractor
from wikisense.models.supervised.encoded import Neural
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.serialization import deserialize

TEXT = "She sat on the bank of the river and watched the water flow past the reeds."


def save_encoder(directory, seed=0):
    """Write a small BERT with random weights, whose tokens are letters."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
    pieces += [mark + letter for mark in ("", "##") for letter in string.ascii_lowercase]
    transformers.BertTokenizer({piece: i for i, piece in enumerate(pieces)}).save_pretrained(
        directory
    )
    config = transformers.BertConfig(
        vocab_size=len(pieces),
        hidden_size=16,
        intermediate_size=16,
        num_hidden_layers=4,
        num_attention_heads=2,
        initializer_range=0.2,
    )
    torch.manual_seed(seed)
    transformers.BertModel(config).save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return save_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture
def directory(original, tmp_path):
    return shutil.copytree(original, tmp_path / "my encoder")


@pytest.fixture(scope="module")
def exact(original):
    return Encoder(original, "float32")


def make_occurrence(text, word):
    return Occurrence(tokenize(text, "en"), text.index(word), text.index(word) + len(word), text)


def test_a_span_is_the_mean_of_its_tokens_over_the_layers(original, exact):
    transformers = pytest.importorskip("transformers")
    inputs = transformers.AutoTokenizer.from_pretrained(original)("an ox", return_tensors="pt")
    hidden = transformers.AutoModel.from_pretrained(original)(
        **inputs, output_hidden_states=True
    ).hidden_states
    ox = np.array([layer[0, 3:5].detach().numpy() for layer in hidden])  # [CLS] a n o x [SEP]
    [[default_vector]], [[second]] = (
        exact.embed(["an ox"], [[(3, 5)]]),
        exact.embed(["an ox"], [[(3, 5)]], [2]),
    )
    np.testing.assert_allclose(default_vector, ox[-4:].mean(axis=(0, 1)), atol=1e-5)
    np.testing.assert_allclose(second, ox[2].mean(axis=0), atol=1e-5)


@settings(max_examples=25)
@given(st.lists(st.text(st.sampled_from("ab é中😀\n\x00\ud800"), max_size=40), max_size=5))
def test_a_text_has_the_same_vectors_in_any_batch(exact, texts):
    spans = [[(0, len(text)), (1, 3)] for text in texts]
    for text, text_spans, together in zip(texts, spans, exact.embed(texts, spans), strict=True):
        np.testing.assert_allclose(together, exact.embed([text], [text_spans])[0], atol=1e-4)


def test_an_empty_or_truncated_span_has_a_zero_vector(exact):
    actual = exact.embed(["a " * 600, "a"], [[(0, 1), (1, 2), (4, 4), (1_198, 1_199)], []])
    assert actual[0].any(axis=1).tolist() == [True, False, False, False]
    assert actual[1].shape == (0, 16)


def test_precisions_agree(original, exact):
    encoders = exact, Encoder(original, "bfloat16")
    full, half = (
        l2_normalize_rows(encoder.embed([TEXT], [[(15, 19)]])[0][0]) for encoder in encoders
    )
    assert 0.999 < full @ half < 1


@given(st.text("ab .中", max_size=600), st.text("ab .中", max_size=600))
def test_the_window_is_bounded_and_holds_the_word(before, after):
    text, (start, end) = extract_window(make_occurrence(f"{before}bank{after}", "bank"))
    assert text[start:end] == "bank"
    assert before.endswith(text[:start])
    assert after.startswith(text[end:])
    assert max(start, len(text) - end) <= MAX_WINDOW_CHARACTERS


@pytest.mark.parametrize(
    ("side", "read"),
    [(" word" * 50, " word" * 16), ("中" * 50, "中" * 40), ("-" + "x" * 999, "-" + "x" * 199)],
)
def test_the_window_size_depends_on_the_script(side, read):
    text, _ = extract_window(make_occurrence(f"{side[::-1]}bank{side}", "bank"))
    assert text == f"{read[::-1]}bank{read}"


@pytest.mark.parametrize("spread", [0.2, 5])
def test_the_encoder_decides_at_any_scale_if_topics_are_uninformative(spread):
    def build_batch(senses, seed):
        X = made_up([0] * len(senses), seed=seed)
        vectors = 3 + spread * np.eye(2)[senses].repeat(12, axis=0).reshape(len(senses), -1)
        table = FeatureMatrix.from_vectors([FeatureVector([], [], vector) for vector in vectors])
        return replace(X, tables={**X.tables, format_extractor_name("any"): table})

    senses = [0] * 20 + [1] * 4
    system = fitted(Neural(encoder="any"), build_batch(senses, 0), senses)
    assert answers(system, build_batch([1, 0, 1], 1)) == [1, 0, 1]


def test_an_uninformative_encoder_has_little_weight():
    senses, noise = [0, 1] * 60, np.random.default_rng(0).normal(size=(120, 48))

    def build_batch(seed):
        X = made_up(senses, seed=seed, noise=0.6)
        table = FeatureMatrix.from_vectors([FeatureVector([], [], vector) for vector in noise])
        return replace(X, tables={**X.tables, format_extractor_name("any"): table})

    system = fitted(Neural(encoder="any"), build_batch(0), senses)
    topics, encoded = np.split(system.weights_[-12 - 48 :], [12])
    assert np.linalg.norm(encoded) < 0.25 * np.linalg.norm(topics)


def test_features_are_cached_and_are_those_of_plain_text(mini, directory, query):
    options = {
        "systems": "neural",
        "words": "bank",
        "settings": {"encoder": str(directory)},
        "jobs": 1,
    }
    name = format_extractor_name(str(directory))
    [run] = wikisense.evaluate("en", **options).itertuples()
    assert run.macro_accuracy > run.mfs_macro_accuracy
    assert wikisense.featurize("en", **options)[name] == 0

    [(state,)] = query("select state from features.extractors where name = %s", name)
    extractor = restore_extractor(name, deserialize(state), None)
    rows = query(
        "select text, char_start, char_end, vector from features.training_rows "
        "where extractor = %s and lang = 'en' and word = 'bank' and role = 'example'",
        name,
    )
    assert len(rows) == run.example_count
    for text, start, end, stored in rows:
        [actual] = extractor.extract([Occurrence(tokenize(text, "en"), start, end, text)])
        np.testing.assert_allclose(actual.vector, np.frombuffer(stored, "<f2"), atol=0.02)

    save_encoder(directory, seed=1)
    assert wikisense.featurize("en", **options)[name] == run.example_count


def test_a_model_keeps_its_encoder_and_follows_a_copy(mini, directory, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WIKISENSE_ENCODER", directory.name)
    wikisense.train("en", systems="neural", words="bank", jobs=1)
    wikisense.export_models("bank.model", lang="en", system="neural")

    monkeypatch.chdir(directory)
    monkeypatch.setenv("WIKISENSE_ENCODER", str(save_encoder(tmp_path / "other", seed=1)))
    expected = wikisense.disambiguate(TEXT, "en", system="neural", word="bank")
    assert [mention.sense for mention in expected] == ["Bank (geography)"]

    def from_file():
        return wikisense.disambiguate(TEXT, model=tmp_path / "bank.model", word="bank")

    assert from_file() == expected
    monkeypatch.chdir(tmp_path)
    moved = directory.rename(tmp_path / "moved")
    with pytest.raises(WikisenseError, match=r"trained with the encoder .* no such directory"):
        from_file()
    save_encoder(directory, seed=2)
    with pytest.raises(WikisenseError, match="its files have changed"):
        from_file()
    monkeypatch.setenv("WIKISENSE_ENCODER", str(moved))
    assert from_file() == expected


def with_config(**changes):
    def update_config(directory):
        path = directory / "config.json"
        path.write_text(json.dumps(json.loads(path.read_text()) | changes))

    return update_config


@pytest.mark.parametrize(
    ("corrupt", "cause"),
    [
        (shutil.rmtree, "there is no such directory"),
        (lambda f: (f / "model.safetensors").rename(f / "pytorch_model.bin"), "pickles are not"),
        (lambda f: (f / "model.safetensors").write_bytes(b"cut short"), "header"),
        (lambda f: (f / "config.json").write_text("{"), "not a valid JSON"),
        (lambda f: (f / "tokenizer.json").unlink(), "lacks tokenizer.json"),
        (with_config(num_hidden_layers=5), "lacks weights such as encoder.layer.4"),
        (with_config(is_encoder_decoder=True), "sequence-to-sequence"),
        (with_config(model_type="own", auto_map={"AutoConfig": "own.Config"}), "custom code"),
    ],
)
def test_an_unusable_encoder_is_rejected(directory, corrupt, cause):
    corrupt(directory)
    with pytest.raises(WikisenseError, match=f"(?s){re.escape(cause)}.*WIKISENSE_ENCODER"):
        open_encoder(str(directory))


def test_an_invalid_hub_name_is_rejected(original):
    with pytest.raises(WikisenseError, match="not a directory, and the download failed"):
        find_files("models/of/mine")


@pytest.mark.skipif(not os.environ.get("CI"), reason="downloads a model; set CI=true to run it")
def test_a_pretrained_encoder_separates_senses(original):
    name = "sentence-transformers/all-MiniLM-L6-v2"
    texts = [TEXT, "They fished from the muddy bank.", "The bank refused him a loan."]
    spans = [[(text.index("bank"), text.index("bank") + 4)] for text in texts]
    river, shore, lender = l2_normalize_rows(np.vstack(open_encoder(name).embed(texts, spans)))
    assert river @ shore > river @ lender
    assert re.fullmatch("[0-9a-f]{40}", find_files(name).commit)
