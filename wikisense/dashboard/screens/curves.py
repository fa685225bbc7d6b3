"""The curves that experiments have stored."""

from itertools import groupby
from operator import itemgetter

import streamlit as st

from wikisense.dashboard import charts, data
from wikisense.dashboard.choices import choose
from wikisense.dashboard.markup import format_count, format_percent, show_heading, show_table
from wikisense.errors import NotFoundError

_CURVES = """
    select distinct experiment, corpus, lang from reports.experiments
    where x_label is not null
    order by corpus, lang, experiment
"""
_POINTS = """
    select * from reports.curves
    where experiment = %s and corpus = %s and lang = %s and word_count > 0
    order by data_fingerprint, word_count, system, series, x
"""


def show() -> None:
    curves = data.read_cached(_CURVES)
    if not curves:
        raise NotFoundError(
            "No experiment has drawn a curve yet. Run:\n  wikisense experiment learning-curve"
        )
    first, second, _ = st.columns([1, 1, 2])
    with first:
        sources = {
            f"{row['corpus']}, {row['lang']}": (row["corpus"], row["lang"]) for row in curves
        }
        source = sources[choose("Data", "data", list(sources))]
    with second:
        names = [row["experiment"] for row in curves if (row["corpus"], row["lang"]) == source]
        name = choose("Experiment", "experiment", names)
    # Points from different words or folds never share a chart.
    same_test = itemgetter("data_fingerprint", "word_count")
    for _test, points in groupby(data.read_cached(_POINTS, name, *source), key=same_test):
        _show_curve(name, [dict(point) for point in points])


def _show_curve(name: str, points: list[data.Row]) -> None:
    first = points[0]
    show_heading(
        name.replace("-", " ").capitalize(),
        f"{format_count(first['word_count'], 'word')}, "
        f"{format_count(first['example_count'], 'example')}. "
        f"The dashed line is the most frequent sense: "
        f"{format_percent(first['mfs_macro_accuracy'])}.",
    )
    has_series = len({point["series"] for point in points}) > 1
    for point in points:
        point["line"] = f"{point['system']}, {point['series']}" if has_series else point["system"]
    lines = list(dict.fromkeys(point["line"] for point in points))
    accuracy = {(point["x"], point["line"]): point["macro_accuracy"] for point in points}
    left, right = st.columns([3, 2], gap="large")
    with left:
        charts.draw_curve(points)
    with right:
        show_table(
            [first["x_label"], *(f">{line}" for line in lines)],
            (
                [f"{x:g}", *(format_percent(accuracy.get((x, line))) for line in lines)]
                for x in sorted({point["x"] for point in points})
            ),
        )
