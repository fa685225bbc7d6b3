"""`trans` and `mu`, on the miniature wikis."""

import logging
from dataclasses import replace

import numpy as np
import pytest

import wikisense
from wikisense import WikisenseError
from wikisense.corpora.dataset import DatasetSpec, open_dataset
from wikisense.features.featurize import ensure_features
from wikisense.features.training_reader import read_words
from wikisense.training.adapters.registry import get_adapter
from wikisense.training.system_specs import resolve_systems

SPRING = "lang = 'en' and word = 'spring'"
COUNTS = "select training_translation_count, translated_count from reports.translations"


def prepare_system(
    db, name, support, purpose="evaluate", word="spring", lang="en", kind=DatasetSpec, **settings
):
    """Return a system, and a word's training set as a run prepares it."""
    dataset = kind(**vars(open_dataset(db, "wikipedia", lang, word)))
    system = resolve_systems(name, settings, support)[0].resolve_params(dataset).system
    adapter = get_adapter(system, dataset)
    adapter.prepare(purpose, 1)
    needs = system.get_required_features(purpose)
    [data] = read_words(dataset, ensure_features(dataset, needs, 1).extractors, needs)
    return system, adapter.load_inputs(data, purpose)


def test_both_systems_beat_the_baseline_and_a_second_run_translates_nothing(
    apertium, mini, query, caplog
):
    request = {"systems": "trans,mu", "support": "es,it", "words": "spring", "jobs": 1}
    first = wikisense.evaluate("en", **request)
    assert (first.macro_accuracy > first.mfs_macro_accuracy + 0.2).all()
    [(gaps,)] = query(
        "select sum(translation_count) from senses.support_counts"
        f" where {SPRING} and support_lang in ('es', 'it')"
    )
    assert query(f"{COUNTS} order by run_id") == [(84, 84), (gaps, 84)]

    with caplog.at_level(logging.INFO, "wikisense"):
        caplog.clear()
        again = wikisense.evaluate("en", **request)
    assert list(again.macro_accuracy) == list(first.macro_accuracy)
    assert caplog.text.count("42 sentences are needed, 0 of them not yet translated") == 4


def test_mu_translates_only_gaps_to_train_and_its_file_needs_no_database(
    apertium, trained, query, tmp_path
):
    wikisense.train("en", systems="mu", support="es", words="spring", jobs=1)
    [(gaps,)] = query(
        f"select sum(translation_count) from senses.support_counts"
        f" where {SPRING} and support_lang = 'es'"
    )
    assert query("select count(*) from translations.sentences") == [(gaps,)]
    assert query(COUNTS) == [(gaps, gaps)]

    text = "It rained. The steel spring was compressed by the piston."
    [stored] = wikisense.disambiguate(text, "en", system="mu", word="spring")
    assert stored.best_sense == "Spring (device)"
    assert query("select count(*) from translations.sentences") == [(gaps,)]  # It is not kept.
    wikisense.export_models(tmp_path / "mu.wikisense", lang="en", system="mu")
    [exported] = wikisense.disambiguate(text, model=tmp_path / "mu.wikisense", word="spring")
    assert exported == stored


@pytest.mark.parametrize(
    ("lang", "word", "support"),
    [("de", "bank", "es"), ("es", "muelle", "it"), ("it", "bar", "fr"), ("fr", "avocat", "de")],
)
def test_any_wiki_supports_any_other(marian, mini, lang, word, support):
    mu, data = prepare_system(mini, "mu", support, "train", word, lang)
    assert list(
        mu.fit_word(data.select_training_rows(None)).supporters_[support]["classes"]
    ) == sorted(set(data.senses))


def test_mu_is_the_thesis_weighted_sum(marian, mini, query):
    mu, data = prepare_system(mini, "mu", "de", support_share=0.5)
    sizes = query(
        "select round(sample_count * 0.5) from senses.support_plans"
        f" where {SPRING} and support_lang = 'de' and fills_gaps and fold = 3"
    )
    weight = float(sum(size for (size,) in sizes)) / (data.folds != 3).sum()
    reference_output = (
        mu.classifier.clone().fit_word(data.select_training_rows(3)).predict_proba(data.contexts)
    )
    german = mu.classifier.from_state(mu.fit_word(data.select_training_rows(3)).supporters_["de"])
    other = german.predict_proba(mu.select_translation(data.contexts, "de"))
    assert 0 < weight < 1
    assert mu.predict_proba(data.contexts) == pytest.approx(
        (reference_output + weight * other) / (1 + weight), abs=1e-5
    )

    for settings in ({"support_share": 0}, {"support_ratio": 0}):
        alone, data = prepare_system(mini, "mu", "de", **settings)
        alone.fit_word(data.select_training_rows(3))
        assert alone.predict_proba(data.contexts) == pytest.approx(reference_output, abs=1e-5)


def test_learned_weights_are_independent_of_the_test_fold(marian, mini):
    mu, data = prepare_system(mini, "mu", "de", rule="learned")
    weights = mu.clone().fit_word(data.select_training_rows(0)).weights_
    assert not np.allclose(weights, mu.clone().fit_word(data.select_training_rows(1)).weights_)
    relabelled = replace(data, senses=np.where(data.folds == 0, data.senses[::-1], data.senses))
    assert not np.array_equal(relabelled.senses, data.senses)
    assert np.array_equal(weights, mu.clone().fit_word(relabelled.select_training_rows(0)).weights_)


@pytest.mark.parametrize(("base", "rule"), [("mono", "weighted-sum"), ("linear", "learned")])
def test_the_default_rule_depends_on_the_base(marian, trained, base, rule):
    default, data = prepare_system(trained, "mu", "de", base=base)
    training = data.select_training_rows(0)
    actual, expected = (
        system.fit_word(training).predict_proba(data.contexts)
        for system in (default, default.with_settings({"rule": rule}))
    )
    assert np.array_equal(actual, expected)


def test_without_gap_filling_only_senses_in_all_wikis_are_used(marian, mini, query):
    mu, data = prepare_system(mini, "mu", "de,es", "train", fill_gaps=False)
    taught = {
        lang: list(s["classes"])
        for lang, s in mu.fit_word(data.select_training_rows(None)).supporters_.items()
    }
    assert taught == {lang: ["Spring (device)", "Spring (season)"] for lang in ("de", "es")}
    assert query("select count(*) from translations.sentences") == [(0,)]


def test_auto_takes_each_words_cheapest_languages(marian, mini, query):
    costs = query(
        f"select support_lang from senses.support_counts where {SPRING} group by 1"
        " order by sum(translation_count), sum(sample_count) desc, 1"
    )
    mu, _ = prepare_system(mini, "mu", "auto", "train")
    assert set(mu.support) == {lang for (lang,) in costs[:2]} == {"es", "fr"}

    dataset = open_dataset(mini, "wikipedia", "de", None)
    mu = resolve_systems("mu", {"languages": 1}, "auto")[0].resolve_params(dataset).system
    needed = get_adapter(mu, dataset).count_translations("train").values()
    cheapest = query(
        "select word, min(translation_count) from senses.support_ranks"
        " where lang = 'de' and fills_gaps and purpose = 'train' group by word"
    )
    assert {word: sum(counts[word] for counts in needed) for word, _ in cheapest} == dict(cheapest)


def test_trans_keeps_each_languages_features_apart(marian, mini):
    trans, data = prepare_system(mini, "trans", "es,it")
    tables = [data.contexts[name] for name in trans.extractors]
    learned = trans.fit_word(data.select_training_rows(None)).learned_["local"]
    assert len(learned) == sum(len(np.unique(table.local.feature_ids)) for table in tables)


class Clustered(DatasetSpec):
    def read_clusters(self):
        return {("spring", f"Spring ({sense})"): "nature" for sense in ("season", "hydrology")}


@pytest.mark.parametrize("base", ["linear", "svm"])
def test_other_bases_and_coarse_senses_are_supported(marian, trained, base):
    for name in ("trans", "mu"):
        system, data = prepare_system(trained, name, "fr", kind=Clustered, base=base)
        tested = data.take(data.folds == 0)
        answers = [
            sense
            for sense, _ in system.fit_word(data.select_training_rows(0)).predict(tested.contexts)
        ]
        assert set(answers) == {"nature", "Spring (device)"}
    assert list(system.supporters_["fr"]["classes"]) == ["Spring (device)", "nature"]


def test_unaligned_words_are_counted(marian, mini, query):
    wikisense.featurize("en", systems="trans", support="es", words="bass", jobs=1)
    query("update translations.alignments set char_start = null, char_end = null")
    query("delete from features.extractors where name like 'translated%'")
    [count] = wikisense.evaluate("en", systems="trans", support="es", words="bass").example_count
    assert query("select unaligned_count from reports.translations") == [(count,)]


@pytest.mark.parametrize(
    ("system", "support", "settings", "message"),
    [
        ("mu", "nl", {}, "supporting wiki nl is not loaded.*\n  wikisense build nl"),
        ("mu", "de", {}, "no translator from en to de"),
        ("trans", "en", {}, "en cannot support itself"),
        ("trans", "de,auto", {}, "'auto' cannot be among"),
        ("trans", "de:thesis", {}, "not a wiki code"),
        ("trans", "de", {"base": "mu"}, "mu cannot be the base"),
        ("trans", "de", {"base": "mfs"}, "mfs cannot be the base"),
        ("mu", "de", {"rule": "mean"}, "Cannot set rule to 'mean'.*'weighted-sum'"),
        ("mu", "de", {"support_share": "2"}, "Cannot set support_share"),
    ],
)
def test_invalid_configuration_is_rejected_before_training(
    hub, mini, query, system, support, settings, message
):
    with pytest.raises(WikisenseError, match=message):
        wikisense.evaluate("en", systems=["mono", system], support=support, settings=settings)
    assert query("select count(*) from features.extractors") == [(0,)]


def test_missing_language_links_aligners_and_wikis_are_named(marian, mini, query, monkeypatch):
    query("delete from raw.langlinks where 'de' in (lang, to_lang)")
    with pytest.raises(WikisenseError, match=r"No language link joins en and de.*\n.*langlinks"):
        wikisense.train("en", systems="mu", support="de")
    monkeypatch.setenv("WIKISENSE_ALIGNER", "no/aligner")
    with pytest.raises(WikisenseError, match=r"Cannot align words.*WIKISENSE_ALIGNER"):
        wikisense.train("en", systems="trans", support="de")
