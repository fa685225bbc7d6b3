"""Draw an experiment's table, with a panel for each language."""

import math
from typing import Any, BinaryIO

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wikisense.training.experiments.definitions import ExperimentDefinition

PANELS_PER_ROW = 2
LEGEND_CHARACTERS = 64  # under one panel
BASELINE = "mfs"
BASELINE_COLOUR = "0.45"
PUBLISHED_LABEL = "thesis (whole 2012 Wikipedias)"


# A system's name is plain text, even with dollar signs in it.
@rc_context({"text.parse_math": False})
def draw_results(definition: ExperimentDefinition, table: pd.DataFrame, file: BinaryIO) -> None:
    langs = list(table["lang"].unique())
    column_count, row_count = (
        min(len(langs), PANELS_PER_ROW),
        math.ceil(len(langs) / PANELS_PER_ROW),
    )
    figure = Figure(figsize=(1.5 + 4.2 * column_count, 0.8 + 3 * row_count), layout="constrained")
    figure.suptitle(definition.title, fontweight="bold")
    # A line or a bar keeps its colour in panels that lack some of the others.
    names = _get_line_names(table) if definition.x_label else table.get("series", table["system"])
    colours = {name: f"C{index}" for index, name in enumerate(names.unique())}
    legend: dict[str, Artist] = {}
    for index, lang in enumerate(langs, 1):
        axes = figure.add_subplot(row_count, column_count, index)
        panel_rows = table[table["lang"] == lang].assign(name=names)
        counts = " or ".join(map(str, panel_rows["word_count"].unique()))
        axes.set_title(f"{panel_rows['corpus'].iloc[0]}, {lang}: {counts} words", size=10)
        axes.spines[["top", "right"]].set_visible(False)
        if "translation_count" in table:
            _draw_counts(axes, panel_rows)
        elif definition.x_label:
            _draw_curves(axes, panel_rows, colours, definition.x_label)
        else:
            _draw_bars(axes, panel_rows, colours)
        handles, labels = axes.get_legend_handles_labels()
        legend |= dict(zip(labels, handles, strict=True))
    if legend:
        legend_column_count = max(1, LEGEND_CHARACTERS * column_count // max(map(len, legend)))
        # matplotlib's type annotations lack the "outside" locations.
        location: Any = "outside lower center"
        figure.legend(
            legend.values(), legend, loc=location, ncols=legend_column_count, frameon=False
        )
    figure.savefig(file, format="png", dpi=110)


def _get_line_names(table: pd.DataFrame) -> pd.Series[str]:
    if table["series"].nunique() == 1:
        return table["system"]
    return table["system"] + ", % " + table["series"]


def _get_percentages(table: pd.DataFrame, column: str) -> pd.Series[float]:
    return 100 * table.reindex(columns=[column])[column].astype(float)


def _draw_curves(axes: Axes, table: pd.DataFrame, colours: dict[str, str], x_label: str) -> None:
    for name, line in table.groupby("name", sort=False):
        accuracies = _get_percentages(line, "macro_accuracy")
        axes.plot(line["x"], accuracies, "o-", markersize=3, color=colours[str(name)], label=name)
    baseline = _get_percentages(table, "mfs_macro_accuracy").iloc[0]
    axes.axhline(baseline, color=BASELINE_COLOUR, linestyle="--", label=f"{BASELINE} (baseline)")
    axes.set(xlabel=x_label, ylabel="Macro accuracy (%)")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y", color="0.9")


def _draw_bars(axes: Axes, table: pd.DataFrame, colours: dict[str, str]) -> None:
    systems = list(dict.fromkeys([BASELINE, *table["system"]]))
    width = 0.8 / table["name"].nunique()
    for index, (name, bars) in enumerate(table.groupby("name", sort=False)):
        positions = np.array([0, *map(systems.index, bars["system"])]) - 0.4 + width * (index + 0.5)
        measured, published = (
            [
                _get_percentages(bars, f"{prefix}mfs_macro_accuracy").max(),
                *_get_percentages(bars, f"{prefix}macro_accuracy"),
            ]
            for prefix in ("", "published_")
        )
        container = axes.bar(positions, measured, width, color=colours[str(name)], label=name)
        axes.bar_label(
            container, fmt="%.1f", label_type="center", color="white", size=8, rotation=90
        )
        if np.isfinite(published).any():
            axes.plot(positions, published, "D", color="black", markersize=4, label=PUBLISHED_LABEL)
    axes.set_xticks(range(len(systems)), systems)
    axes.set(ylabel="Macro accuracy (%)", ylim=(0, 100))


def _draw_counts(axes: Axes, table: pd.DataFrame) -> None:
    axes.bar_label(axes.bar(table["system"], table["translation_count"], 0.6), fmt="{:,.0f}")
    axes.set(xlabel=f"Supported by {table['support'].iloc[0]}", ylabel="Sentences")
    axes.margins(y=0.1)
