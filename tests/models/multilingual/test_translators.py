"""Choosing engines, running them, and the cache."""

import json
import shutil
from unittest.mock import Mock

import pytest

from tests.models.multilingual.tiny_models import PHRASE_BOOK
from wikisense import WikisenseError
from wikisense.features.multilingual import translator as translator_module
from wikisense.features.multilingual.translation_cache import Cache, hash_text
from wikisense.features.multilingual.translator import Translator
from wikisense.nlp.sentences import Sentence
from wikisense.nlp.translation import seq2seq
from wikisense.nlp.translation.alignment import get_aligner_name
from wikisense.nlp.translation.engine import Step
from wikisense.nlp.translation.routes import find_route


def make_translator(source, target, db=None):
    return Translator(find_route(source, target), get_aligner_name(), db, jobs=1)


def list_engines(source, target):
    return [step.engine for step in find_route(source, target)]


def test_the_default_is_the_pairs_opus_model(hub):
    hub("Helsinki-NLP/opus-mt-en-de")
    assert make_translator("en", "de").translate(list(PHRASE_BOOK)) == list(PHRASE_BOOK.values())


def test_a_pair_without_a_model_goes_through_english(hub):
    hub("Helsinki-NLP/opus-mt-it-en")
    hub("Helsinki-NLP/opus-mt-en-de")
    assert list_engines("it", "de") == ["Helsinki-NLP/opus-mt-it-en", "Helsinki-NLP/opus-mt-en-de"]
    hub("Helsinki-NLP/opus-mt-it-de")
    assert list_engines("it", "de") == ["Helsinki-NLP/opus-mt-it-de"]
    with pytest.raises(WikisenseError, match="export WIKISENSE_TRANSLATOR_DE_IT=MODEL"):
        find_route("de", "it")


def test_a_pairs_setting_wins_over_the_general_one(hub, marian, models, monkeypatch):
    hub("own/model")
    monkeypatch.setenv("WIKISENSE_TRANSLATOR_EN_ZH_YUE", "own/model")
    assert list_engines("en", "zh-yue") == ["own/model"]
    assert list_engines("en", "de") == [str(models / "marian")]


def test_a_model_that_is_unsuitable_is_rejected(hub, models, tmp_path, monkeypatch):
    french = shutil.copytree(models / "marian", tmp_path / "french")
    (french / "tokenizer_config.json").write_text(json.dumps({"target_lang": "fr"}))
    for model, problem in [
        (french, "has fr as its target language"),
        (models / "encoder", "not a sequence-to-sequence model"),
        ("no/such/directory", "neither a model's directory nor"),
    ]:
        monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(model))
        with pytest.raises(WikisenseError, match=f"{problem}.*WIKISENSE_TRANSLATOR_EN_DE"):
            find_route("en", "de")


@pytest.fixture
def multilingual(hub, models, tmp_path, monkeypatch):
    """The tiny Marian model, with two words of its vocabulary renamed to target tokens."""
    directory = shutil.copytree(models / "marian", tmp_path / "multilingual")
    vocabulary = (directory / "vocab.json").read_text()
    for word, token in (("warm", ">>srp_Latn<<"), ("spring", ">>srp_Cyrl<<")):
        vocabulary = vocabulary.replace(json.dumps(f"▁{word}"), json.dumps(token))
    (directory / "vocab.json").write_text(vocabulary)
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(directory))
    return directory


def test_a_target_token_that_names_a_script_is_sent(multilingual):
    [step] = find_route("en", "sr")
    assert step.revision.endswith(">>srp_Cyrl<<")  # Output cached without it is not reused.
    engine = seq2seq.Seq2Seq(step, 1)
    engine._model = model = Mock(wraps=engine._model)
    engine.translate(["the bank"])
    assert model.translate_batch.call_args.args[0] == [[">>srp_Cyrl<<", "▁the", "▁bank", "</s>"]]


def test_a_multilingual_model_without_the_target_language_is_rejected(multilingual):
    with pytest.raises(WikisenseError, match="has no token for de"):
        find_route("en", "de")


@pytest.mark.parametrize(
    ("file", "content", "problem"),
    [
        ("tokenizer_config.json", {"target_lang": "deu"}, "has deu as its target language"),
        (
            "config.json",
            {
                "is_encoder_decoder": True,
                "model_type": "t5",
                "task_specific_params": {"translation_en_to_de": {}},
            },
            "does not list this pair",
        ),
    ],
)
def test_a_model_for_another_target_language_is_rejected(
    hub, models, tmp_path, monkeypatch, file, content, problem
):
    directory = shutil.copytree(models / "marian", tmp_path / "german")
    (directory / file).write_text(json.dumps(content))
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(directory))
    assert list_engines("en", "de") == [str(directory)]
    with pytest.raises(WikisenseError, match=problem):
        find_route("en", "es")


def test_a_gpu_that_fails_at_the_first_batch_is_not_used(marian, monkeypatch, caplog):
    ctranslate2 = pytest.importorskip("ctranslate2")
    load_model = ctranslate2.Translator

    def load_with_broken_cuda(path, device, **options):
        if device == "cpu":
            return load_model(path, device, **options)
        return Mock(**{"translate_batch.side_effect": RuntimeError("libcublas.so.12 is not found")})

    monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: 1)
    monkeypatch.setattr(ctranslate2, "Translator", load_with_broken_cuda)
    engine = seq2seq.Seq2Seq(find_route("en", "de")[0], 1)
    assert engine.translate(list(PHRASE_BOOK)) == list(PHRASE_BOOK.values())
    assert "libcublas.so.12" in caplog.text


def test_corrupt_weights_are_named(hub, models, tmp_path, monkeypatch):
    corrupt = shutil.copytree(models / "marian", tmp_path / "damaged")
    (corrupt / "model.safetensors").write_bytes(b"cut off")
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(corrupt))
    with pytest.raises(WikisenseError, match=r"Cannot load the model .*damaged"):
        make_translator("en", "de").translate(["the bank"])


def test_missing_weights_are_not_initialized_randomly(hub, models, tmp_path, monkeypatch):
    safetensors_torch = pytest.importorskip("safetensors.torch")
    weights = shutil.copytree(models / "marian", tmp_path / "partial") / "model.safetensors"
    tensors = {name: value.clone() for name, value in safetensors_torch.load_file(weights).items()}
    del tensors["model.decoder.layers.0.fc1.weight"]
    safetensors_torch.save_file(tensors, weights)
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(weights.parent))
    with pytest.raises(WikisenseError, match=r"lacks weights such as model.decoder.layers.0.fc1"):
        make_translator("en", "de").translate(["the bank"])


def test_an_overwritten_aligner_aligns_again(marian, models, db, tmp_path, monkeypatch):
    directory = shutil.copytree(models / "encoder", tmp_path / "aligner")
    monkeypatch.setenv("WIKISENSE_ALIGNER", str(directory))

    def align_and_count():
        make_translator("en", "de", db).translate_and_align([Sentence("a bar of music", 2, 5)])
        with db.connect() as connection:
            return connection.execute("table translations.alignments").rowcount

    assert [align_and_count(), align_and_count()] == [1, 1]
    config = json.loads((directory / "config.json").read_text())
    (directory / "config.json").write_text(json.dumps(config | {"hidden_act": "relu"}))
    assert align_and_count() == 2


def test_pickled_weights_may_hold_tensors_and_nothing_else(hub, models, tmp_path, monkeypatch):
    safetensors_torch = pytest.importorskip("safetensors.torch")
    torch = pytest.importorskip("torch")
    directory = shutil.copytree(models / "marian", tmp_path / "pickled")
    weights = safetensors_torch.load_file(models / "marian" / "model.safetensors")
    (directory / "model.safetensors").unlink()
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(directory))
    torch.save(weights, directory / "pytorch_model.bin")
    assert make_translator("en", "de").translate(["a bar of music"]) == ["ein takt musik"]
    torch.save(weights | {"an object": tmp_path}, directory / "pytorch_model.bin")
    with pytest.raises(WikisenseError, match="pickled: Weights only load failed"):
        make_translator("en", "de").translate(["a bar of music"])


def test_t5_input_names_the_languages(downloads, monkeypatch):
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", "google-t5/t5-small")
    assert make_translator("en", "fr").translate(["The house is red."]) == ["La maison est rouge."]


def test_apertium_chains_its_pairs_and_keeps_sentences_apart(apertium):
    assert list_engines("en", "it") == ["apertium:eng-spa", "apertium:spa-ita"]
    sentences = ["the red", "house", r"a [dog] ^$ <b> @ / \ {}", "The dog."]
    assert make_translator("en", "es").translate(sentences) == [
        "El rojo",
        "Casa",
        r"Un [perro] ^$ <b> @ / \ {}",
        "El perro.",
    ]
    with pytest.raises(WikisenseError, match="No installed pairs of Apertium lead from en to zu"):
        find_route("en", "zu")


def test_a_missing_apertium_is_named(hub, monkeypatch):
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", "apertium")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(WikisenseError, match="apt-get install apertium"):
        find_route("en", "es")


def test_a_stopped_translation_resumes(marian, db, monkeypatch):
    monkeypatch.setattr(translator_module, "SENTENCES_PER_COMMIT", 2)
    german, texts, done = make_translator("en", "de", db), list(PHRASE_BOOK) * 2, []

    def stop(count):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        german.translate(texts, stop)
    assert len(german.find_untranslated(texts)) == 1
    assert german.translate(texts, done.append) == list(PHRASE_BOOK.values()) * 2
    assert german.translate(texts, done.append) == list(PHRASE_BOOK.values()) * 2
    assert done == [1]
    assert make_translator("en", "fr", db).find_untranslated(texts) == set(PHRASE_BOOK)


def test_cache_hits_need_no_model_and_a_changed_directory_misses(
    hub, db, models, tmp_path, monkeypatch
):
    directory = shutil.copytree(models / "marian", tmp_path / "marian")
    monkeypatch.setenv("WIKISENSE_TRANSLATOR", str(directory))
    sentence = Sentence("the bank is closed", 4, 8)
    assert make_translator("en", "de", db).translate_and_align([sentence]) == [
        ("die bank ist zu", (4, 8))
    ]
    with db.connect() as connection:
        connection.execute("update translations.alignments set char_start = null, char_end = null")
    assert make_translator("en", "de", db).translate_and_align([sentence]) == [
        ("die bank ist zu", None)
    ]
    (directory / "model.safetensors").touch()
    assert make_translator("en", "de", db).find_untranslated([sentence.text]) == {sentence.text}


def test_duplicate_results_are_cached_once(db):
    cache, step, key = Cache(db), Step("engine", "en", "de"), hash_text("pair")
    for translation, span in [("Takt", (0, 4)), ("Bar", None)]:
        cache.add_translations(step, {"bar": translation})
        cache.add_alignments("aligner", {key: span})
    assert cache.read_translations(step, ["bar"]) == {"bar": "Takt"}
    assert cache.read_alignments("aligner", [key]) == {key: (0, 4)}
