"""A command sees one version of the data, or fails and stores nothing from after the change."""

import pytest

import wikisense
from tests.dumps import write_xml
from tests.inventory.german import build_usage_pages
from wikisense.corpora import export
from wikisense.corpora.dataset import open_dataset
from wikisense.errors import DataChangedError
from wikisense.features import store
from wikisense.inventory.pin import pin_data
from wikisense.inventory.thresholds import set_thresholds
from wikisense.training import runs
from wikisense.training.clustering import automatic


def raise_thresholds():
    set_thresholds({"min_examples": 14, "min_qualified_examples": 14}, "en")


def reset_thresholds():
    set_thresholds({"min_examples": None, "min_qualified_examples": None}, "en")


def load_file(directory, lang):
    pages = build_usage_pages("[[Sandbank|Bank]]", 1)
    path = write_xml(directory / f"{lang}wiki-2.xml", pages, lang=lang, first_id=9000)
    wikisense.load(path, jobs=1)


def import_corpus(directory, **options):
    (directory / "corpus.csv").write_text("text,word,sense\nA bar.,bar,a\nThe bar.,bar,b\n")
    wikisense.import_corpus("csv", directory / "corpus.csv", corpus="mine", lang="en", **options)


def load_clusters(directory):
    (directory / "clusters.csv").write_text("bar,Bar (music),1\nbar,Bar (unit),1\n")
    wikisense.load_clusters(directory / "clusters.csv", "en")


def call_before(monkeypatch, owner, name, action):
    """Make the first call of `owner.name` call `action` first."""
    original = getattr(owner, name)

    def call_once(*arguments, **options):
        monkeypatch.setattr(owner, name, original)
        action()
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, call_once)


def test_a_reverted_threshold_is_detected(built):
    pin = pin_data(built, "en")
    raise_thresholds()
    reset_thresholds()
    with pytest.raises(DataChangedError, match="the thresholds for en"):
        pin.check()


def test_reverted_clusters_are_detected_only_at_the_coarse_grain(built, tmp_path):
    load_clusters(tmp_path)
    fine, coarse = (open_dataset(built, "wikipedia", "en", None, g) for g in ("fine", "coarse"))
    wikisense.clear_clusters("en")
    load_clusters(tmp_path)
    fine.pin.check()
    with pytest.raises(DataChangedError, match="the clusters of wikipedia en"):
        coarse.pin.check()


def test_an_import_affects_only_its_corpus(built, tmp_path):
    import_corpus(tmp_path)
    wiki, corpus = pin_data(built, "en"), open_dataset(built, "mine", None, None).pin
    import_corpus(tmp_path, replace=True)
    wiki.check()
    with pytest.raises(DataChangedError, match="the corpus mine"):
        corpus.check()


@pytest.mark.parametrize(
    ("loaded_lang", "options", "is_affected"),
    [
        ("en", {"lang": "en"}, True),
        ("de", {"lang": "en"}, False),
        ("de", {"lang": "en", "other_langs": ["de"]}, True),
        # English letter case decides which German senses are kept.
        ("en", {"lang": "de"}, True),
        ("en", {"lang": "de", "uses_thresholds": False}, False),
    ],
)
def test_a_load_affects_the_runs_that_read_the_wiki(
    built, tmp_path, loaded_lang, options, is_affected
):
    pin = pin_data(built, **options)
    load_file(tmp_path, loaded_lang)
    if is_affected:
        with pytest.raises(DataChangedError, match=f"the files of the wiki {loaded_lang}"):
            pin.check()
    else:
        pin.check()


def test_unrelated_and_unchanged_thresholds_affect_nothing(built, rows):
    pin = pin_data(built, "en")
    set_thresholds({"min_examples": 3}, "de")
    set_thresholds({"min_examples": 10})
    pin.check()
    rows("update senses.thresholds set min_senses = 3 where lang = '*'")
    with pytest.raises(DataChangedError, match="the thresholds for all wikis"), pin:
        raise KeyError("a consequence of the change")


@pytest.mark.parametrize("command", [wikisense.evaluate, wikisense.train])
def test_a_run_stores_nothing_from_after_a_change_and_resumes(built, rows, monkeypatch, command):
    rows("select setval(pg_get_serial_sequence('ml.runs', 'run_id'), 1)")
    options = {"systems": "mfs", "words": "spring,bank", "jobs": 1}
    call_before(monkeypatch, runs, "run_in_batches", raise_thresholds)
    with pytest.raises(DataChangedError):
        command("en", **options)
    [(run_id, status, error)] = rows("select run_id, status, error from ml.runs where run_id > 1")
    assert (status, error.partition(":")[0]) == ("failed", "DataChangedError")
    assert rows("select from ml.run_words where run_id = %s", run_id) == []

    reset_thresholds()
    command("en", **options)
    assert rows("select run_id, status, error from ml.runs where run_id > 1") == [
        (run_id, "finished", None)
    ]
    assert rows("select word, sense_count from ml.run_words where run_id > 1 order by 1") == [
        ("bank", 2),
        ("spring", 3),
    ]


def test_a_killed_run_is_marked_failed_and_a_live_one_is_not(built, rows):
    rows("select setval(pg_get_serial_sequence('ml.runs', 'run_id'), 1)")
    rows("update ml.runs set finished_at = null, backend_pid = 0")
    values = {"kind": "train", "corpus": "c", "lang": "en", "system": "s", "grain": "fine"}
    values |= {"settings": {}, "variant": "", "versions": {}}
    pin = pin_data(built, "en")
    with (
        runs.track_run(pin, values | {"request_fingerprint": "a"}, reuse=False),
        runs.track_run(pin, values | {"request_fingerprint": "b"}, reuse=False),
    ):
        statuses = rows("select status from ml.runs order by run_id")
    assert statuses == [("failed",), ("running",), ("running",)]


def test_featurize_stores_no_features_after_a_load(built, rows, monkeypatch, tmp_path):
    call_before(monkeypatch, store, "_compute_task", lambda: load_file(tmp_path, "en"))
    with pytest.raises(DataChangedError):
        wikisense.featurize("en", systems="linear", jobs=1)
    assert rows("select from features.contexts") == []


def test_an_export_leaves_no_file_after_a_change(built, monkeypatch, tmp_path):
    call_before(monkeypatch, export, "_iter_records", raise_thresholds)
    with pytest.raises(DataChangedError):
        wikisense.export_corpus(tmp_path / "en.jsonl", lang="en")
    assert not (tmp_path / "en.jsonl").exists()


def test_clustering_stores_nothing_after_a_change(built, rows, monkeypatch):
    call_before(monkeypatch, automatic, "assign_clusters", raise_thresholds)
    with pytest.raises(DataChangedError):
        wikisense.cluster_senses("en", words="spring", jobs=1)
    assert rows("select from coarse.members") == []
