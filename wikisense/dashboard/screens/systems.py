"""The systems on one test set, ranked, and two of them word by word."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from wikisense.dashboard import charts, data
from wikisense.dashboard import markup as html
from wikisense.dashboard.choices import choose_run, choose_test_set
from wikisense.dashboard.markup import format_count, format_percent, tag

MAX_WORDS = 10
MAX_CHART_WORDS = 3_000

_PAIR = "run_id = %s and other_run_id = %s"


def show() -> None:
    with st.columns(2)[0]:
        runs = choose_test_set()
    _show_ranking(runs)
    if len(runs) > 1:
        _show_comparison(runs)


def _show_ranking(runs: Sequence[data.Row]) -> None:
    html.show_heading(
        f"{format_count(runs[0]['word_count'], 'word')}, "
        f"{format_count(runs[0]['example_count'], 'example')}",
        "Each system's latest run. Ranges are 95% intervals over words. The dashed line is the "
        f"baseline, the most frequent sense: {format_percent(runs[0]['mfs_macro_accuracy'])}.",
    )
    charts.draw_ranking(runs)
    headings = [">Rank", "System", ">Macro accuracy", ">Micro accuracy", ">Answered"]
    html.show_table(
        [*headings, ">Baseline's errors removed", ">Words won, tied, lost", ">p"],
        (
            [
                run["rank"],
                html.render_page_link(
                    run["competitor"],
                    "mistakes",
                    test_set=run["test_set"],
                    system=run["competitor"],
                ),
                _with_interval(run, "macro_accuracy"),
                format_percent(run["micro_accuracy"]),
                format_percent(run["coverage"]),
                *_compare_with_baseline(run),
            ]
            for run in runs
        ),
    )


def _compare_with_baseline(run: data.Row) -> list[str]:
    if run["competitor"] == "mfs":
        return [html.render_muted("the baseline"), "", ""]
    outcomes = f"{run['win_count']} / {run['tie_count']} / {run['loss_count']}"
    return [_with_interval(run, "error_reduction"), outcomes, _format_p_value(run["p_value"])]


def _with_interval(row: data.Row, column: str) -> Markup:
    low, high = row[f"{column}_low"], row[f"{column}_high"]
    interval = None if low is None else html.render_muted(f" ({100 * low:.1f} to {100 * high:.1f})")
    value = (
        f"{100 * row[column]:+.1f} points"
        if column == "difference"
        else format_percent(row[column])
    )
    return tag("span", value, interval)


def _format_p_value(p: float | None) -> str:
    return html.MISSING_VALUE if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}"


def _show_comparison(runs: Sequence[data.Row]) -> None:
    html.show_heading("Two systems, word by word")
    first, second, _ = st.columns([1, 1, 2])
    with first:
        run = choose_run("System", "system", runs)
    with second:
        other = choose_run("Against", "against", [other for other in runs if other is not run])
    ids = run["run_id"], other["run_id"]
    [pair] = data.read_cached(f"select * from reports.comparisons where {_PAIR}", *ids)
    html.show_table(
        [
            ">Difference in macro accuracy",
            ">Errors removed",
            ">Won",
            ">Tied",
            ">Lost",
            ">p, paired t-test",
        ],
        [
            [
                _with_interval(pair, "difference"),
                _with_interval(pair, "error_reduction"),
                *(pair[f"{outcome}_count"] for outcome in ("win", "tie", "loss")),
                _format_p_value(pair["p_value"]),
            ]
        ],
    )
    words = data.read_cached(
        f"select * from reports.comparisons_by_word where {_PAIR}"
        " order by example_count desc, word",
        *ids,
    )
    chart, wins, losses = st.columns([6, 5, 5], gap="medium")
    with chart:
        charts.draw_word_comparison(words[:MAX_CHART_WORDS], run["competitor"], other["competitor"])
        if len(words) > MAX_CHART_WORDS:
            st.caption(f"The {MAX_CHART_WORDS:,} words with most examples.")
    with wins:
        _show_words(
            "Biggest wins", [word for word in words if word["outcome"] == "win"], run, other
        )
    with losses:
        _show_words(
            "Biggest losses", [word for word in words if word["outcome"] == "loss"], run, other
        )


def _show_words(title: str, words: Sequence[data.Row], run: data.Row, other: data.Row) -> None:
    choices = {"test_set": run["test_set"], "system": run["competitor"]}
    html.show_table(
        [title, f">{run['system']}", f">{other['system']}"],
        (
            [
                html.render_page_link(word["word"], "mistakes", **choices, word=word["word"]),
                format_percent(word["accuracy"]),
                format_percent(word["other_accuracy"]),
            ]
            for word in sorted(words, key=lambda word: -abs(word["difference"]))[:MAX_WORDS]
        ),
    )
