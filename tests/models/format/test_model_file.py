"""Model files: export, validation, and use across processes."""

import json
import mmap
import multiprocessing
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wikisense
from tests.releases.recording import TEXTS
from wikisense import InvalidArgumentError, WikisenseError
from wikisense.models.format.archive import ArchiveArtifact, write_models
from wikisense.models.format.manifest import MANIFEST, Manifest
from wikisense.runtime.serialization import deserialize, serialize
from wikisense.training.model_store import open_models

TEXT = " ".join(TEXTS)
# Format 1 has no checksums of its own, so an edited copy reaches the validation behind them.
RELEASED_MODELS = Path(__file__).parents[2] / "releases" / "v0_2_1" / "models"
RELEASED_FILE = RELEASED_MODELS / "linear.wikisense"


@pytest.fixture(scope="module")
def model_file(trained_template, tmp_path_factory):
    path = tmp_path_factory.mktemp("models") / "en.wikisense"
    wikisense.export_models(path, lang="en", db=trained_template)
    return path


def rewrite_member(source, target, member, edit, compression=ZIP_STORED):
    """Copy a zip with `edit` applied to one member's bytes. A result of None removes it."""
    with ZipFile(source) as old, ZipFile(target, "w") as new:
        for name in old.namelist():
            if name != member:
                new.writestr(name, old.read(name))
            elif (data := edit(old.read(name))) is not None:
                new.writestr(name, data, compression)
    return target


def make_json_editor(change):
    def edit(data):
        change(value := json.loads(data))
        return json.dumps(value)

    return edit


def make_state_editor(change):
    def edit(data):
        change(state := deserialize(data))
        return serialize(state)

    return edit


@pytest.mark.parametrize("system", ["mfs", "mono", "linear"])
def test_file_and_database_give_the_same_predictions(trained, tmp_path, system):
    assert wikisense.export_models(tmp_path / "m", lang="en", system=system) == 5
    from_file = wikisense.disambiguate(TEXT, model=tmp_path / "m")
    assert {mention.word for mention in from_file} == {"bank", "bar"}
    assert from_file == wikisense.disambiguate(TEXT, "en", system=system)


def test_a_file_is_overwritten_only_on_request(trained, tmp_path, cli):
    (path := tmp_path / "m").write_text("mine")
    assert "--replace" in cli("export", "models", path, "--lang=en").stderr
    assert path.read_text() == "mine"
    assert "5 words" in cli("export", "models", path, "--lang=en", "--replace").stdout


def test_a_newer_format_is_refused(model_file, tmp_path):
    edit = make_json_editor(lambda manifest: manifest.update(format_version=99))
    with pytest.raises(InvalidArgumentError, match="newer wikisense"):
        wikisense.Disambiguator(model=rewrite_member(model_file, tmp_path / "m", MANIFEST, edit))


def test_a_file_of_another_language_is_refused(model_file):
    with pytest.raises(InvalidArgumentError, match="is en, not fr"):
        wikisense.Disambiguator("fr", model=model_file)


@pytest.mark.parametrize("fraction", [0, 0.5, 0.99])
def test_a_truncated_file_is_refused(model_file, tmp_path, fraction):
    data = model_file.read_bytes()
    (tmp_path / "m").write_bytes(data[: int(fraction * len(data))])
    with pytest.raises(InvalidArgumentError, match="is corrupt"):
        wikisense.disambiguate(TEXT, model=tmp_path / "m")


def test_every_member_has_a_checksum(model_file, tmp_path):
    with ZipFile(model_file) as archive:
        members = set(archive.namelist()) - {"checksums.json"}
    for member in members:
        path = rewrite_member(model_file, tmp_path / "m", member, lambda data: data + b" ")
        with pytest.raises(InvalidArgumentError, match=f"{member} does not match its checksum"):
            wikisense.disambiguate("bank bar bass spring black box", model=path)


def invert_key_order(words):
    for word in reversed(list(words)):
        words[word] = words.pop(word)


@pytest.mark.parametrize(
    ("member", "edit", "message"),
    [
        (
            "words.json",
            make_json_editor(lambda words: words.pop("bank")),
            "words/1.* is not listed",
        ),
        ("words.json", make_json_editor(invert_key_order), "is not the model of"),
        ("words.json", lambda _: "[" * 100_000, "nested too deeply|Expecting value"),
        (
            MANIFEST,
            make_json_editor(lambda m: m["gate_weights"].pop("nearby")),
            "nearby is missing",
        ),
        (
            MANIFEST,
            make_json_editor(lambda m: m["gate_weights"].update(nearby=np.nan)),
            "not a finite",
        ),
        (
            MANIFEST,
            make_json_editor(lambda m: m["settings"].update(colour=1)),
            "no setting 'colour'",
        ),
        (
            MANIFEST,
            make_json_editor(lambda m: m["settings"].update(example_weight="x")),
            "Cannot set",
        ),
        (MANIFEST, make_json_editor(lambda m: m.pop("language")), "language is missing"),
        (
            MANIFEST,
            make_json_editor(lambda m: m.update(system="mono", settings={})),
            "thesis is missing",
        ),
        ("extractors/topics.safetensors", lambda _: None, "topics.safetensors is missing"),
        (
            "extractors/topics.safetensors",
            make_state_editor(lambda s: s.pop("space")),
            "space is missing",
        ),
        ("words/0.safetensors", lambda data: data[:-9], "truncated"),
        (
            "words/0.safetensors",
            make_state_editor(lambda s: s["system"].pop("weights_")),
            "is missing",
        ),
        (
            "words/0.safetensors",
            make_state_editor(lambda s: s["system"].update(intercepts_=np.zeros(1))),
            "dimension of 1, expected 2",
        ),
        (
            "words/0.safetensors",
            make_state_editor(lambda s: s["system"].update(weights_=np.zeros((5, 2)))),
            "does not fit its features",
        ),
        (
            "words/0.safetensors",
            make_state_editor(lambda s: s.update(gate=None)),
            "abstention model",
        ),
    ],
)
def test_invalid_content_is_refused(tmp_path, member, edit, message):
    path = rewrite_member(RELEASED_FILE, tmp_path / "m", member, edit)
    with pytest.raises(InvalidArgumentError, match=message):
        wikisense.disambiguate(TEXT, model=path)


@given(st.data())
def test_a_changed_byte_is_refused_or_changes_no_answer(model_file, data):
    content = bytearray(model_file.read_bytes())
    # The first and last bytes hold the zip's own structure.
    offset = data.draw(st.integers(-1_000, 300) | st.integers(0, len(content) - 1))
    content[offset] ^= data.draw(st.integers(1, 255))
    (path := model_file.with_name("changed")).unlink(missing_ok=True)
    path.write_bytes(content)
    try:
        actual = wikisense.disambiguate(TEXTS[0], model=path)
    except WikisenseError:
        return
    assert actual == wikisense.disambiguate(TEXTS[0], model=model_file)


def test_a_highly_compressed_member_is_refused_before_it_expands(tmp_path):
    content = b'{"a": [' + b"[]," * 5_000_000 + b"[]]}"
    path = rewrite_member(
        RELEASED_FILE, tmp_path / "m", "words.json", lambda _: content, ZIP_DEFLATED
    )
    tracemalloc.start()
    try:
        with pytest.raises(InvalidArgumentError, match=r"words\.json expands to 15,000,011 bytes"):
            ArchiveArtifact(path)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_file_cannot_name_code_to_run(tmp_path):
    settings = {"estimator": "os:mkdir", "parameters": {"path": str(tmp_path / "made")}}
    edit = make_json_editor(lambda manifest: manifest.update(settings=settings))
    path = rewrite_member(RELEASED_MODELS / "svm.wikisense", tmp_path / "m", MANIFEST, edit)
    with pytest.raises(InvalidArgumentError, match="no scikit-learn classifier"):
        wikisense.disambiguate(TEXT, model=path)
    assert not (tmp_path / "made").exists()


def test_a_linker_is_exported_with_memory_mapped_arrays(mini, query, tmp_path):
    weights = np.arange(1_001, dtype=np.float64)
    names = {"corpus": "wikipedia", "lang": "en", "system": "linker", "grain": "fine"}
    manifest = Manifest(kind="linker", language="en", settings={}, components=["ranker"], **names)
    [(run_id,)] = query(
        "insert into ml.runs (corpus, lang, system, grain, kind, settings, variant, versions,"
        " request_fingerprint, finished_at)"
        " values (%s, %s, %s, %s, 'train', '{}', '', '{}', '', now()) returning run_id",
        *names.values(),
    )
    parts = {MANIFEST: manifest.serialize(), "ranker": serialize({"weights": weights})}
    for part in parts.items():
        query("insert into ml.model_parts values (%s, %s, %s)", run_id, *part)
    path = tmp_path / "m"
    assert wikisense.export_models(path, lang="en", system="linker") == 0

    artifact = open_models(path, None, "wikipedia", None, None, "fine", kind="linker")
    actual = artifact.read_component("ranker")["weights"]
    np.testing.assert_array_equal(actual, weights, strict=True)
    assert isinstance(actual.base.base.obj, mmap.mmap)
    with pytest.raises(InvalidArgumentError, match="is an entity linker"):
        wikisense.Disambiguator(model=path)


def read_all_words(artifact):
    return [artifact.read_serialized_words(artifact.read_forms()) for _ in range(200)][-1]


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning")
def test_an_open_file_is_shared_by_forks_and_threads(model_file):
    artifact = ArchiveArtifact(model_file)
    expected = read_all_words(artifact)

    def check_words():
        assert read_all_words(artifact) == expected

    processes = [multiprocessing.get_context("fork").Process(target=check_words) for _ in range(3)]
    for process in processes:
        process.start()
    with ThreadPoolExecutor(3) as executor:
        assert list(executor.map(read_all_words, [artifact] * 3)) == [expected] * 3
    for process in processes:
        process.join()
    assert [process.exitcode for process in processes] == [0, 0, 0]


def test_rewriting_format_1_preserves_predictions(tmp_path):
    """The file holds `linear`'s models of the miniature Italian wiki. Never regenerate it."""
    original = Path(__file__).with_name("format-1.wikisense")
    write_models(ArchiveArtifact(original), tmp_path / "m", replace=False)
    text = "Ha mangiato una pesca matura, un frutto dolce.\nLa pesca con la canna sul fiume."
    for path in (original, tmp_path / "m"):
        assert [(m.best_sense, m.confidence) for m in wikisense.disambiguate(text, model=path)] == [
            ("Pesca (frutto)", pytest.approx(0.9982, abs=1e-3)),
            ("Pesca (sport)", pytest.approx(0.9426, abs=1e-3)),
        ]
