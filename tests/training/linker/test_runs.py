import random

import pytest

import wikisense
from tests.dumps import Page, write_sql, write_xml
from wikisense.features.linker import featurize


@pytest.fixture
def built(use_copy, linker_template):
    return use_copy(linker_template)


def read_model_parts(query):
    return query(
        """
        select name, md5(state) from ml.model_parts
        where run_id = (select max(run_id) from ml.runs where kind = 'train') order by name
        """
    )


def test_entities_are_articles_and_targets_but_no_disambiguation_page(built, query):
    rows = query(
        """
        select sense, page_id, wikidata_id, description, url from senses.entities
        where sense in ('Ada Quill', 'Mercury', 'Quicksilver')
        """
    )
    url = "https://en.wikipedia.org/wiki/Ada_Quill"
    assert rows == [("Ada Quill", 1, "Q101", "Harbour minister", url)]


def test_anchors_come_from_links_titles_redirects_and_disambiguation_pages(built, query):
    rows = query(
        """
        select form, sense, link_count, round(prior::numeric, 2)::float, is_title, is_redirect,
            is_qualified_title, is_disambiguation_entry
        from senses.anchors where form in ('mercury', 'quicksilver', 'lighthouse') order by 1, 2
        """
    )
    assert rows == [
        ("lighthouse", "Lighthouse", 0, 0, True, False, False, False),
        ("mercury", "Hermod", 0, 0, False, False, False, True),
        ("mercury", "Mercury (element)", 100, 0.33, False, False, True, False),
        ("mercury", "Mercury (planet)", 200, 0.67, False, False, True, False),
        ("quicksilver", "Mercury (element)", 0, 0, False, True, False, False),
    ]


def test_link_probability_is_the_fraction_of_articles_that_link_a_form(built, query):
    # The 300 reports link "mercury". The two articles on it contain the word without a link.
    rows = query("select distinct link_probability from senses.anchors where form = 'mercury'")
    assert rows == [(pytest.approx(300 / 302),)]


def test_the_evaluation_beats_the_prior_on_held_out_articles(built, query):
    [(accuracy, prior, count)] = query(
        "select micro_accuracy, mfs_micro_accuracy, example_count from reports.accuracy"
    )
    held_out = "select page_id from features.linker_articles where fold = 0 and title ~ 'Report'"
    assert query("select page_id from ml.predictions where word = 'mercury' order by 1") == query(
        f"{held_out} order by 1"
    )
    assert count > 15
    assert (accuracy, prior < 0.85) == (1, True)


def test_no_statistic_of_a_test_article_reaches_its_prediction(built, tmp_path, query):
    """Each target is random, and each article has its own words: only a leak could predict it."""
    generator = random.Random(0)
    pages = [
        Page(f"Page {n}", f"xa{n} xb{n} [[{generator.choice('AB')}|term]] xc{n} [[Other {n}]].")
        for n in range(1_000)
    ]
    dump = tmp_path / "dewiki-20240101-pages-articles.xml"
    write_xml(dump, pages, lang="de")
    [row] = wikisense.build(dump, systems="linker", jobs=1).to_dict("records")
    assert row["example_count"] > 80
    assert row["micro_accuracy"] < 0.65
    # Predictions identify their text as dbt does.
    assert query("select bool_and(text like '%%term%%') from reports.mistakes") == [(True,)]


def test_a_second_build_and_a_new_threshold_reuse_the_runs(built, linker_dumps, query, caplog):
    before = query("select run_id from ml.runs order by 1")
    wikisense.set_thresholds({"min_examples": 50})
    wikisense.build(linker_dumps, systems="linker", jobs=1)
    assert query("select run_id from ml.runs order by 1") == before
    assert not wikisense.Linker().is_outdated


def test_an_interrupted_training_resumes_and_gives_the_same_model(built, query, monkeypatch):
    expected = read_model_parts(query)
    query("delete from ml.runs; delete from features.linker_sets")
    store_articles, batches = featurize._store_articles, []

    def fail_on_fourth_batch(features, source, task):
        batches.append(task.name)
        if len(batches) == 4:
            raise KeyboardInterrupt
        return store_articles(features, source, task)

    monkeypatch.setattr(featurize, "_store_articles", fail_on_fourth_batch)
    with pytest.raises(KeyboardInterrupt):
        wikisense.train(systems="linker", jobs=1)
    wikisense.train(systems="linker", jobs=1)
    assert len(batches) == 11
    assert read_model_parts(query) == expected


def test_shards_and_workers_do_not_change_the_answers(built, linker, query, monkeypatch):
    query("delete from ml.runs; delete from features.linker_sets")
    monkeypatch.setattr(featurize, "LINKS_PER_SHARD", 250)
    wikisense.featurize(systems="linker", jobs=2)
    wikisense.train(systems="linker", jobs=1)
    assert query("select shard_count from features.linker_sets") == [(3,)]
    text = "Ada Quill saw mercury through a telescope in Port Selby."
    assert wikisense.link_text(text) == linker(text)


def test_a_supporting_wiki_lends_its_anchors_through_language_links(built, tmp_path, query):
    pages = [Page(f"Note {n}", "There is [[Price rise|dearness]] again.") for n in range(20)]
    pages.append(Page("Price rise", "Prices go up.", 99))
    write_xml(
        tmp_path / "simplewiki-20240101-pages-articles.xml", pages, lang="simple", content_lang="en"
    )
    write_sql(
        tmp_path / "simplewiki-20240101-langlinks.sql",
        "langlinks",
        [(99, "en", "Inflation")],
        lang="simple",
    )
    wikisense.load(tmp_path, jobs=1)
    [run] = wikisense.train("en", systems="linker", support="simple", jobs=1)
    assert run.variant == "support=simple"
    options = {"spans": [(0, 8)]}
    assert wikisense.link_text("dearness", "en", **options)[0].sense is None
    [mention] = wikisense.link_text("dearness", "en", variant=run.variant, **options)
    assert mention.sense == "Inflation"


@pytest.mark.parametrize("argument", [{"words": "mercury"}, {"grain": "coarse"}, {"support": "en"}])
def test_arguments_that_do_not_apply_are_rejected(built, argument):
    with pytest.raises(wikisense.InvalidArgumentError, match=f"`{next(iter(argument))}`"):
        wikisense.evaluate(systems="linker", **argument)
