"""Vega-Lite charts."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from wikisense.dashboard.data import Row

BLUE, ORANGE, GREY = "#1f62b8", "#d9730d", "#8a919c"
LINE_COLOURS = [BLUE, ORANGE, "#2a9d6f", "#b5419b", "#7a5cd6", "#c23b3b", "#1aa3c4", "#8c6d31"]
DASHED = {"type": "rule", "color": GREY, "strokeDash": [5, 4]}


def _build_percent_axis(field: str, title: str | None = None, **more: Any) -> dict[str, Any]:
    axis = {"format": ".1~%", "tickCount": 6}
    return {"field": field, "type": "quantitative", "title": title, "axis": axis, **more}


def _build_tooltip(name: str, **titles: str) -> list[dict[str, Any]]:
    return [{"field": name}] + [
        {"field": field, "title": title, "type": "quantitative", "format": ".1%"}
        for field, title in titles.items()
    ]


def _draw(rows: Sequence[Row], height: int, *layers: dict[str, Any], **spec: Any) -> None:
    st.vega_lite_chart(list(rows), {"height": height, "layer": list(layers), **spec})


def _build_baseline(channel: str) -> dict[str, Any]:
    position = {"field": "mfs_macro_accuracy", "type": "quantitative", "aggregate": "mean"}
    return {"mark": DASHED, "encoding": {channel: position}}


def draw_ranking(runs: Sequence[Row]) -> None:
    """Macro accuracy with its interval, beside the baseline."""
    labels = {"labelLimit": 320, "labelFlush": False, "labelFontSize": 14, "labelOverlap": False}
    name = {"field": "competitor", "sort": None, "title": None, "axis": labels}
    accuracy = _build_percent_axis("macro_accuracy", "Macro accuracy", scale={"zero": False})
    interval = {
        "x": accuracy | {"field": "macro_accuracy_low"},
        "x2": {"field": "macro_accuracy_high"},
    }
    tooltip = _build_tooltip("competitor", macro_accuracy="macro accuracy")
    _draw(
        runs,
        80 + 30 * len(runs),
        {
            "mark": {"type": "rule", "color": BLUE, "strokeWidth": 3, "opacity": 0.45},
            "encoding": {"y": name, **interval},
        },
        {
            "mark": {"type": "circle", "color": BLUE, "size": 110, "opacity": 1},
            "encoding": {"y": name, "x": accuracy, "tooltip": tooltip},
        },
        _build_baseline("x"),
    )


def draw_word_comparison(words: Sequence[Row], competitor: str, other: str) -> None:
    """A dot for each word. Those above the diagonal are wins."""
    unit_scale = {"domain": [0, 1]}
    outcomes = {"domain": ["win", "tie", "loss"], "range": [BLUE, GREY, ORANGE]}
    corners = {"x": {"datum": 0}, "y": {"datum": 0}, "x2": {"datum": 1}, "y2": {"datum": 1}}
    _draw(
        words,
        400,
        {
            "mark": {"type": "circle", "opacity": 0.55, "size": 45},
            "encoding": {
                "x": _build_percent_axis("other_accuracy", other, scale=unit_scale),
                "y": _build_percent_axis("accuracy", competitor, scale=unit_scale),
                "color": {"field": "outcome", "scale": outcomes, "legend": None},
                "tooltip": _build_tooltip("word", accuracy=competitor, other_accuracy=other),
            },
        },
        {"mark": DASHED, "transform": [{"sample": 1}], "encoding": corners},
    )


def draw_curve(points: Sequence[Row]) -> None:
    """A line for each value of `line`, beside the baseline."""
    legend = {"title": None, "orient": "bottom", "labelLimit": 400, "columns": 2}
    ticks = {"values": sorted({point["x"] for point in points}), "format": ".2~f"}
    _draw(
        points,
        380,
        {
            "mark": {"type": "line", "point": {"size": 55}},
            "encoding": {
                "x": {
                    "field": "x",
                    "type": "quantitative",
                    "title": points[0]["x_label"],
                    "axis": ticks,
                    "scale": {"zero": False, "nice": False, "padding": 14},
                },
                "y": _build_percent_axis("macro_accuracy", "Macro accuracy", scale={"zero": False}),
                "color": {"field": "line", "scale": {"range": LINE_COLOURS}, "legend": legend},
                "tooltip": _build_tooltip("line", macro_accuracy="macro", micro_accuracy="micro"),
            },
        },
        _build_baseline("y"),
    )
