"""Which runs the reports compare, and what they count."""

import re
from pathlib import Path

import pytest
import yaml

from wikisense.corpora.store import import_corpus
from wikisense.db.reader import create_reader
from wikisense.inventory.dbt import ensure_inventory
from wikisense.inventory.thresholds import set_thresholds
from wikisense.training.evaluate import evaluate

ROOT = Path(__file__).parents[2]
GOOD, POOR = [(4, 2), (3, 2)], [(2, 2), (1, 2)]
RANKING = """
    select array_agg(competitor || ' ' || rank order by rank, competitor)
    from reports.latest_runs group by test_set order by min(run_id)
"""


def test_each_competitors_latest_run_is_ranked(reports):
    reports.store_scores("mono", GOOD)
    reports.store_scores("mono", POOR)
    reports.store_scores("mono", GOOD, variant="smoothing=2")
    reports.store_scores("linear", GOOD[::-1])
    assert reports.fetch_rows(RANKING) == [(["linear 1", "mono smoothing=2 1", "mono 3"],)]
    assert reports.fetch_rows(
        "select rank from reports.latest_runs where variant = '' order by 1"
    ) == [
        (1,),
        (3,),
    ]


def test_runs_on_other_data_are_neither_ranked_nor_compared(reports):
    reports.store_scores("mono", POOR)
    reports.store_scores("mono", GOOD, fingerprint="other folds")
    reports.store_scores("linear", GOOD, lang="de")
    assert reports.fetch_rows(RANKING) == [(["mono 1"],), (["mono 1"],), (["linear 1"],)]
    assert reports.fetch_rows("table reports.comparisons") == []
    assert reports.fetch_rows("table reports.comparisons_by_word") == []


def test_runs_that_skip_different_words_are_compared_on_the_rest(reports):
    right, wrong = [("A", "A", "A")], [("A", "B", "A")]
    run = reports.store("lesk", {"bar": right, "bank": wrong, "bass": wrong})
    reports.store("mono", {"bar": wrong, "bank": wrong, "bass": []})
    assert reports.fetch_rows(RANKING) == [(["lesk 1"],), (["mono 1"],)]
    assert reports.fetch_rows(
        "select word, outcome from reports.comparisons_by_word where run_id = %s order by 1", run
    ) == [("bank", "tie"), ("bar", "win")]
    assert reports.fetch_rows(
        "select word_count, macro_accuracy, difference from reports.comparisons order by run_id"
    ) == [(2, 0.5, 0.5), (2, 0, -0.5)]


def test_the_main_test_set_is_the_fullest_on_the_newest_data(reports):
    main = "select run_id from reports.runs where is_main_test_set"
    full = reports.store_scores("mono", GOOD)
    reports.store_scores("mono", GOOD[:1], fingerprint="one word")
    assert reports.fetch_rows(main) == [(full,)]
    reloaded = reports.store_scores("mono", GOOD[:1], fingerprint="reloaded", data="new")
    assert reports.fetch_rows(main) == [(reloaded,)]


def test_the_linker_is_the_main_test_set_only_without_per_word_runs(reports):
    main = "select run_id from reports.runs where is_main_test_set"
    linker = reports.store_scores("linker", GOOD * 2, fingerprint="forms", data="wiki")
    assert reports.fetch_rows(main) == [(linker,)]
    per_word = reports.store_scores("mono", GOOD)
    reports.store_scores("linker", GOOD * 2, fingerprint="forms", data="wiki")
    assert reports.fetch_rows(main) == [(per_word,)]


def test_a_curve_adds_only_its_end_to_the_ranking(reports):
    reports.connection.execute(
        "insert into ml.experiments (experiment_id, name, corpus, lang, fingerprint)"
        " values (1, 'languages', 'wikipedia', 'en', '')"
    )
    for x, variant in enumerate(["", "support=de", "support=de,fr"]):
        run = reports.store_scores("mu", GOOD, variant=variant)
        point = "insert into ml.experiment_runs values (1, %s, 'mu', '', %s, %s)"
        reports.connection.execute(point, [x, x, run])
    assert reports.fetch_rows(RANKING) == [(["mu 1", "mu support=de,fr 1"],)]


def test_senses_and_confusions_count_second_right_senses_and_missing_answers(reports):
    answers = [("A", "A"), ("A", "B"), ("A", "B"), ("AC", "C"), ("B", "B"), ("B", None)]
    reports.store("mono", {"bar": [(gold, answer, "A") for gold, answer in answers]})
    assert reports.fetch_rows(
        "select sense, example_count, accuracy, mfs_accuracy, answer_count, precision"
        " from reports.accuracy_by_sense order by sense"
    ) == [("A", 4, 0.5, 1, 1, 1), ("B", 2, 0.5, 0, 3, 1 / 3), ("C", 0, None, None, 1, 1)]
    assert reports.fetch_rows(
        "select sense, predicted_sense, example_count from reports.confusions order by sense"
    ) == [("A", "B", 2), ("B", None, 1)]
    assert reports.fetch_rows(
        "select micro_accuracy, coverage, precision, f1 from reports.accuracy"
    ) == [(3 / 6, 5 / 6, 3 / 5, 6 / 11)]


def test_an_unfinished_run_is_in_no_report(reports):
    for system in ("mono", "linear"):
        reports.store_scores(system, POOR)
    reports.connection.execute("update ml.runs set finished_at = null")
    views = reports.fetch_rows(
        "select table_name from information_schema.columns"
        " where table_schema = 'reports' and column_name = 'run_id'"
    )
    assert len(views) >= 12
    assert [view for (view,) in views if reports.fetch_rows(f"table reports.{view}")] == []


FILTERS = "select lang, outcome, sense_count, link_count from reports.filters order by 1, 2"
CANDIDATES = """
    select lang, coalesce(dropped_because, 'kept'), count(*), sum(link_count)
    from senses.candidates group by 1, 2 order by 1, 2
"""
MISTAKES = """
    select example_id, sense, text, char_start, char_end from reports.mistakes order by example_id
"""


def test_a_new_threshold_changes_the_sums_and_keeps_sentences_and_grants(mini):
    reader = create_reader(mini)

    def fetch_rows(query, db=reader):
        with db.connect() as connection:
            return connection.execute(query).fetchall()

    evaluate("en", systems="mfs", jobs=1)
    mistakes, filters = fetch_rows(MISTAKES), fetch_rows(FILTERS)
    examples = fetch_rows(MISTAKES.replace("reports.mistakes", "senses.examples"))
    assert mistakes
    assert set(mistakes) < set(examples)
    assert filters == fetch_rows(CANDIDATES)
    assert fetch_rows(
        "select lang, word_count, sense_count, example_count from reports.coverage order by 1"
    ) == fetch_rows(
        "select lang, count(*), sum(sense_count), sum(example_count) from senses.words"
        " group by 1 order by 1"
    )

    set_thresholds({"min_senses": 9}, "en")
    assert fetch_rows(FILTERS) == fetch_rows(CANDIDATES) != filters
    with mini.connect() as connection:
        connection.execute("drop view reports.coverage")  # So that dbt has to create it again.
    ensure_inventory(mini)
    assert fetch_rows(FILTERS) == fetch_rows(CANDIDATES)
    assert fetch_rows("select word_count from reports.coverage where lang = 'en'") == [(0,)]
    assert fetch_rows(MISTAKES) == mistakes

    fetch_rows("update raw.paragraphs set text = text || ' Edited.' returning 1", mini)
    assert fetch_rows(MISTAKES) == [(*mistake[:2], None, None, None) for mistake in mistakes]


def test_mistakes_on_an_imported_corpus_have_their_text(mini, tmp_path):
    senses = ["pub", "pub", "pub", "music"]
    rows = "".join(f"bar,{sense},The bar number {n}.\n" for n, sense in enumerate(senses))
    (tmp_path / "own.csv").write_text(f"word,sense,text\n{rows}")
    import_corpus("csv", tmp_path / "own.csv", corpus="own", lang="en")
    evaluate(corpus="own", systems="mfs", jobs=1)
    with mini.connect() as connection:
        assert [row[1:] for row in connection.execute(MISTAKES)] == [
            ("music", "The bar number 3.", 4, 7)
        ]


def test_reports_name_the_evaluation_protocol(mini, query, tmp_path):
    for corpus, splits in [("unsplit", ["", ""]), ("split", ["train", "test"])]:
        rows = "".join(f"bar,pub,The bar {n}.,{split}\n" for n, split in enumerate(splits))
        (path := tmp_path / f"{corpus}.csv").write_text(f"word,sense,text,split\n{rows}")
        import_corpus("csv", path, corpus=corpus, lang="en")
        evaluate(corpus=corpus, systems="mfs", jobs=1)
    assert query("select protocol from reports.latest_runs order by run_id") == [
        ("cross-validation",),
        ("official split",),
    ]


@pytest.fixture(scope="module")
def reader(make_database, mini_template):
    db = make_database(mini_template)
    evaluate("en", systems="mfs,linear", jobs=1, db=db)
    with create_reader(db).connect() as connection:
        yield connection


def test_the_manual_names_every_report_and_its_queries_return_rows(reader):
    reference = (ROOT / "docs" / "reference" / "sql.md").read_text(encoding="utf-8")
    views = reader.execute("select viewname from pg_views where schemaname = 'reports'")
    assert [view for (view,) in views if f"`reports.{view}`" not in reference] == []
    guide = (ROOT / "docs" / "how-to" / "query-with-sql.md").read_text(encoding="utf-8")
    queries = re.findall(r"```sql\n([^`]*from reports[^`]*)```", guide)
    assert len(queries) >= 3
    assert [query for query in queries if not reader.execute(query).rowcount] == []


def test_supersets_datasets_name_columns_that_the_role_can_read(reader):
    files = list((ROOT / "superset" / "dashboard" / "datasets").rglob("*.yaml"))
    assert files
    for dataset in (yaml.safe_load(file.read_text()) for file in files):
        source = f"({dataset['sql']}) as own" if "sql" in dataset else "{schema}.{table_name}"
        columns = [column["column_name"] for column in dataset["columns"]]
        metrics = [metric["expression"] for metric in dataset["metrics"]]
        for expressions in (columns, metrics):
            reader.execute(f"select {', '.join(expressions)} from {source.format(**dataset)}")


def test_superset_opens_on_the_best_system_of_its_first_test_set(reports):
    reports.store_scores("linear", [(2, 1)] * 3)
    reports.store_scores("mono", [(3, 1)] * 3)
    reports.store_scores("linear", [(4, 1)] * 2, lang="fr", fingerprint="g")
    reports.store_scores("svm", [(4, 1)] * 2, lang="fr", fingerprint="g")
    directory = ROOT / "superset" / "dashboard"
    datasets = [yaml.safe_load(file.read_text()) for file in directory.glob("datasets/*/*.yaml")]
    dashboard = yaml.safe_load((directory / "dashboards" / "accuracy.yaml").read_text())

    def get_first_item(select):
        [target] = select["targets"]
        [dataset] = (d for d in datasets if d["uuid"] == target["datasetUuid"])
        [metric] = (m for m in dataset["metrics"] if m["metric_name"] == select["sortMetric"])
        return reports.fetch_rows(
            f"select {target['column']['name']} from reports.{dataset['table_name']} "
            f"group by 1 order by {metric['expression']} desc"
        )[0][0]

    test_set, system = map(get_first_item, dashboard["metadata"]["native_filter_configuration"])
    assert test_set.startswith("wikipedia, en, fine: 3 words")
    assert system == "mono"
