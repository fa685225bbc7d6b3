"""The paired test on the words that two runs share."""

import csv
import io

import pytest
from scipy import stats

import wikisense
from wikisense.cli.compare import format_latex_table
from wikisense.errors import InvalidArgumentError, NotFoundError
from wikisense.inventory.thresholds import set_thresholds
from wikisense.training.compare import compare_runs


@pytest.fixture(scope="module")
def evaluated_template(make_database, mini_template):
    """Run 1 is mfs on every English word, and run 2 is linear on three of them."""
    db = make_database(mini_template)
    wikisense.evaluate("en", systems="mfs", jobs=1, db=db)
    wikisense.evaluate("en", systems="linear", words="bar,bank,spring", jobs=1, db=db)
    return db


@pytest.fixture
def evaluated(use_copy, evaluated_template):
    return use_copy(evaluated_template)


def test_a_partial_run_is_compared_with_a_full_one(evaluated, query):
    statement = """
        select accuracy from reports.accuracy_by_word
        where run_id = %s and word in ('bar', 'bank', 'spring') order by word
    """
    linear, mfs = ([accuracy for (accuracy,) in query(statement, run_id)] for run_id in (2, 1))
    expected = stats.ttest_rel(linear, mfs)
    [row] = compare_runs("linear", "mfs").itertuples()
    assert (row.run_id, row.other_run_id, row.word_count) == (2, 1, 3)
    assert row.p_value == pytest.approx(expected.pvalue, abs=1e-9)
    assert (row.difference_low, row.difference_high) == pytest.approx(
        expected.confidence_interval()
    )
    assert list(compare_runs(2, "mfs", by_word=True).accuracy) == linear


def test_words_whose_examples_differ_are_omitted(evaluated):
    set_thresholds({"min_examples": 2})
    [run_id] = wikisense.evaluate("en", systems="mfs", words="bar,spring", jobs=1).run_id
    assert list(compare_runs(run_id, 2, by_word=True).word) == ["spring"]
    [run_id] = wikisense.evaluate("en", systems="mfs", words="bar", jobs=1).run_id
    with pytest.raises(InvalidArgumentError, match="tested no word on the same examples"):
        compare_runs(run_id, 2)


@pytest.mark.parametrize(
    ("runs", "error", "message"),
    [
        ((1, 10**30), NotFoundError, r"(?s)No finished evaluation has the id.*run 2 \(linear"),
        (("mfs", "mono"), NotFoundError, "'mono' has no finished evaluation on wikipedia"),
        ((1, "mfs"), InvalidArgumentError, "with itself"),
        ((1,), InvalidArgumentError, "at least two runs"),
    ],
)
def test_invalid_runs_are_refused(evaluated_template, runs, error, message):
    with pytest.raises(error, match=message):
        compare_runs(*runs, db=evaluated_template)


def test_the_command_writes_each_format(evaluated, query, cli):
    query("update ml.runs set system = '=a_b' where run_id = 2")
    [expected] = compare_runs(2, 1).itertuples()
    [row] = csv.DictReader(io.StringIO(cli("compare", 2, 1, "--format", "csv").stdout))
    assert (row["system"], float(row["difference"])) == ("'=a_b", expected.difference)
    latex = cli("compare", 2, 1, "--format", "latex").stdout
    assert rf"=a\_b (2) & mfs (1) & 3 & {100 * expected.macro_accuracy:.1f} &" in latex
    assert f"{100 * expected.difference:+.1f}" in cli("compare", "=a_b", "mfs").stdout


def test_latex_cells_stay_text():
    table = format_latex_table(["a", "b", "c"], [[r"[\input{x}", "5% & more", "-1.5 to -0.5"]])
    assert r"{[}\textbackslash{}input\{x\} & 5\% \& more & $-$1.5 to $-$0.5 \\" in table
