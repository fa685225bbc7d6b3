"""The intervals and tests of the views, against SciPy's."""

import numpy as np
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from scipy import stats

SCORES = st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=40)


def compute_error_reduction(accuracies, other):
    return 1 - (1 - accuracies).sum() / (1 - other).sum()


def get_interval(row, name):
    return row[f"{name}_low"], row[f"{name}_high"]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(SCORES)
@example([(4, 1), (3, 2)])
@example([(4, 1), (3, 2), (2, 2)])
@example([(4, 1), (3, 2), (2, 2), (3, 2)])
def test_two_runs_are_compared_as_scipy_would(reports, scores):
    run = reports.store_scores("mono", scores)
    other_run = reports.store_scores("other", [(baseline, baseline) for _, baseline in scores])
    query = "select * from reports.comparisons where run_id = %s and other_run_id = %s"
    [row] = reports.fetch_dicts(query, run, other_run)
    [against_baseline] = reports.fetch_dicts(
        "select * from reports.error_reduction where run_id = %s", run
    )
    reports.connection.rollback()

    accuracies, other = np.array(scores).T / 4
    outcomes = (accuracies > other).sum(), (accuracies == other).sum(), (accuracies < other).sum()
    assert (row["win_count"], row["tie_count"], row["loss_count"]) == outcomes
    shared = row.keys() & against_baseline.keys()
    assert {k: against_baseline[k] for k in shared} == pytest.approx({k: row[k] for k in shared})

    t = stats.t.ppf(0.975, len(accuracies) - 1)
    expected = accuracies.mean() + np.array([-t, t]) * stats.sem(accuracies)
    assert get_interval(row, "macro_accuracy") == pytest.approx(expected.clip(0, 1), abs=0.002)
    if np.ptp(accuracies - other):
        test = stats.ttest_rel(accuracies, other)
        assert row["p_value"] == pytest.approx(test.pvalue, abs=1e-9)
        expected = np.clip(test.confidence_interval(), -1, 1)
        assert get_interval(row, "difference") == pytest.approx(expected, abs=0.002)
    if (other < 1).sum() > 1:
        kept = ~np.eye(len(accuracies), dtype=bool)
        left_out = [compute_error_reduction(accuracies[rest], other[rest]) for rest in kept]
        margin = t * np.std(left_out) * np.sqrt(len(accuracies) - 1)
        expected = compute_error_reduction(accuracies, other) + np.array([-margin, margin])
        assert get_interval(row, "error_reduction") == pytest.approx(
            expected.clip(max=1), abs=0.002 * margin + 1e-9
        )


def test_on_many_words_the_interval_is_the_bootstraps(reports):
    random = np.random.default_rng(0)
    other = random.binomial(4, 0.6, 2000)
    accuracies = other + random.binomial(4 - other, 0.5)
    reports.store_scores("mono", zip(accuracies.tolist(), other.tolist(), strict=True))
    [row] = reports.fetch_dicts("select * from reports.error_reduction")
    bootstrap = stats.bootstrap(
        (accuracies / 4, other / 4),
        compute_error_reduction,
        paired=True,
        method="percentile",
        rng=random,
    )
    assert get_interval(row, "error_reduction") == pytest.approx(
        bootstrap.confidence_interval, abs=0.002
    )
    assert row["p_value"] == 0


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        pytest.param([], (None, None, None, None), id="no word"),
        pytest.param([(3, 2)], (0.5, None, None, None), id="one word"),
        pytest.param([(2, 2), (3, 3)], (0, 0, 0, 1), id="the baseline itself"),
        pytest.param([(4, 4), (4, 4)], (None, None, None, 1), id="a baseline without errors"),
        pytest.param([(4, 4), (3, 2)], (0.5, None, None, 0.5), id="its errors in one word"),
    ],
)
def test_what_cannot_be_known_is_null(reports, scores, expected):
    reports.store_scores("mono", scores)
    assert reports.fetch_rows(
        "select error_reduction, error_reduction_low, error_reduction_high, p_value"
        " from reports.error_reduction"
    ) == [expected]
