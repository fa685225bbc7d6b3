"""The dbt project as built: its own tests, its documentation, its plans and its folds."""

import json
import re
from collections import Counter, defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikisense.features.knowledge.wikipedia import _EXAMPLES


def test_dbt_build_passes_its_unit_and_data_tests(build):
    assert build.status == 0, build.output
    results = json.loads((build.target / "run_results.json").read_text())["results"]
    passed = Counter(r["unique_id"].split(".")[0] for r in results if r["status"] == "pass")
    assert passed["unit_test"] >= 24
    assert passed["test"] >= 60


def test_every_model_has_a_description_a_grain_and_a_data_test(build):
    nodes = json.loads((build.target / "manifest.json").read_text())["nodes"].values()
    tested = {node.get("attached_node") for node in nodes if node["resource_type"] == "test"}
    incomplete = [
        node["name"]
        for node in nodes
        if node["resource_type"] == "model"
        and not (
            node["description"]
            and node["raw_code"].startswith("-- Grain: one row per")
            and node["unique_id"] in tested
        )
    ]
    assert incomplete == []


def test_every_column_of_senses_and_reports_is_described(rows):
    columns = rows(
        """
        select attrelid::regclass || '.' || attname, col_description(attrelid, attnum)
        from pg_attribute join pg_class on pg_class.oid = attrelid
        where relnamespace in ('senses'::regnamespace, 'reports'::regnamespace)
            and relkind in ('r', 'v') and attnum > 0
        """
    )
    assert len(columns) > 300
    assert [name for name, description in columns if not description] == []


def test_the_project_has_an_overview_and_overrides_no_materialization(build):
    manifest = json.loads((build.target / "manifest.json").read_text())
    assert "senses.inventory" in manifest["docs"]["doc.wikisense.__overview__"]["block_contents"]
    assert {
        name.removeprefix("macro.wikisense.materialization_")
        for name in manifest["macros"]
        if name.startswith("macro.wikisense.materialization_")
    } == {"per_wiki_postgres", "replace_view_postgres"}


def test_the_inventory_has_page_properties(rows):
    rows(
        """
        delete from raw.page_props where name = 'wikibase_item';
        insert into raw.page_props
        select lang, file_id, page_id, 'wikibase_item', 'Q187456' from raw.page_props
        where (lang, page_id, name) = ('en', 1, 'wikibase-shortdesc')
        """
    )
    assert rows(
        "select sense, wikidata_id, description from senses.inventory where wikidata_id is not null"
    ) == [("Bar (establishment)", "Q187456", "Business that serves drinks")]


def test_german_senses_are_judged_without_letter_case(rows):
    assert rows(
        "select sense, dropped_because, common_noun_evidence from senses.candidates"
        " where lang = 'de' order by sense"
    ) == [
        ("Bank (Film, 1915)", "not a common noun", "digit in title"),
        ("Bank (Möbel)", None, "none"),
        ("Bar (Lokal)", "too few senses", "letter case in en: Bar (establishment)"),
        ("Bar (Stadt)", "not a common noun", "letter case in en: Bar, Montenegro"),
        ("Kreditinstitut", None, "letter case in en: Bank"),
    ]


def test_titles_come_from_language_links_to_wikis_loaded_or_not(rows):
    assert rows("select sense, to_lang, to_title from senses.titles where lang = 'de'") == [
        ("Kreditinstitut", "en", "Bank"),
        ("Kreditinstitut", "it", "Banca"),
    ]


def test_an_example_is_one_of_its_words_forms(rows):
    forms = set(rows("select lang, word, form from senses.forms"))
    examples = rows("select lang, word, text, char_start, char_end from senses.examples")
    assert {(lang, word, text[a:b].lower()) for lang, word, text, a, b in examples} == forms


def test_reports_score_a_stored_run(rows):
    assert rows(
        "select word_count, skipped_word_count, example_count, macro_accuracy, micro_accuracy,"
        " mfs_micro_accuracy, calibration_error from reports.accuracy"
    ) == [(2, 1, 4, pytest.approx(5 / 6), 0.75, 0.25, 0)]


def iter_plan_nodes(node):
    yield node
    for child in node.get("Plans", []):
        yield from iter_plan_nodes(child)


BY_WORD = ["word = 'bar'", "word = any('{bar,bank}')"]
BY_SENSE = "sense = 'Bank'"


@pytest.mark.parametrize(
    ("view", "conditions"),
    [
        ("senses.candidates", [*BY_WORD, BY_SENSE]),
        ("senses.inventory", [*BY_WORD, BY_SENSE]),
        ("senses.links", [*BY_WORD, BY_SENSE]),
        ("senses.words", BY_WORD),
        ("senses.forms", BY_WORD),
        ("senses.examples", BY_WORD),
        ("senses.titles", [BY_SENSE]),
        ("features.relative_links", BY_WORD),
        ("features.training_contexts", BY_WORD),
    ],
)
def test_a_look_up_never_reads_all_the_counts(built, view, conditions):
    with built.connect() as connection:
        # Enough other words that a scan would be the dearer plan.
        connection.execute(
            """
            insert into intermediate.int_link_counts (lang, word, sense, example_count)
            select 'en', 'w' || n / 2, 'S' || n, 1 from generate_series(1, 10000) as n;
            analyze intermediate.int_link_counts
            """
        )
        for condition in conditions:
            query = f"select * from {view} where lang = 'en' and {condition}"
            [([plan],)] = connection.execute(f"explain (format json) {query}")
            scans = [
                node.get("Index Cond") or node.get("Recheck Cond", "a whole scan")
                for node in iter_plan_nodes(plan["Plan"])
                if node.get("Relation Name") == "int_link_counts"
            ]
            assert scans
            assert all(re.search(r"\((word|sense) = ", scan) for scan in scans), condition


def test_the_knowledge_graph_finds_examples_by_sense_and_searches_no_list_of_pages(built):
    with built.connect() as connection:
        connection.execute("set enable_seqscan = off")
        parameters = {"lang": "en", "pages": list(range(1000))}
        [([plan],)] = connection.execute(f"explain (format json) {_EXAMPLES}", parameters)
    nodes = list(iter_plan_nodes(plan["Plan"]))
    assert any("(sense = " in node.get("Index Cond", "") for node in nodes)
    assert not any("page_id = ANY" in node.get("Filter", "") for node in nodes)


def assign_folds(db, examples):
    """Return the fold that senses.examples gives to each (page_id, sense) of one word."""
    with db.connect() as connection:
        connection.execute(
            "insert into corpora.corpora (corpus, lang, format, fingerprint, example_count)"
            " values ('c', 'en', 'csv', '', 0)"
        )
        connection.cursor().executemany(
            "insert into corpora.examples (corpus, example_id, lang, word,"
            " sense, gold_senses, page_id, text, char_start, char_end)"
            " values ('c', %s, 'en', 'w', %s, %s, %s, 'w', 0, 1)",
            [(str(n), sense, [sense], page) for n, (page, sense) in enumerate(examples)],
        )
        query = "select page_id, sense, fold from senses.examples where corpus = 'c'"
        assignments = sorted(connection.execute(query))
        connection.rollback()
    return assignments


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(1, 40), st.sampled_from("AAAB")), min_size=1, max_size=80))
def test_no_article_spans_two_folds_and_folds_are_even(build, examples):
    assignments = assign_folds(build.db, examples)
    folds = defaultdict(set)
    for page, _, fold in assignments:
        folds[page].add(fold)
    assert all(len(page_folds) == 1 for page_folds in folds.values())

    articles_by_fold = Counter(fold for [fold] in folds.values())
    assert sorted(articles_by_fold) == list(range(min(10, len(folds))))
    assert max(articles_by_fold.values()) - min(articles_by_fold.values()) <= 1
    assert assign_folds(build.db, examples[::-1]) == assignments


def test_no_article_of_a_wiki_spans_two_folds_of_a_word(rows):
    shared_articles = rows(
        "select count(distinct fold) from senses.examples"
        " group by lang, word, page_id having count(*) > 1"
    )
    assert set(shared_articles) == {(1,)}


def test_folds_are_stratified_by_sense(build):
    assignments = assign_folds(
        build.db, [(page, "B" if page % 4 == 0 else "A") for page in range(40)]
    )
    assert Counter((fold, sense) for _, sense, fold in assignments) == {
        (fold, sense): count for fold in range(10) for sense, count in [("A", 3), ("B", 1)]
    }
