"""One run on one word: its senses, its confusions and the sentences that it got wrong."""

import streamlit as st

from wikisense.dashboard import data
from wikisense.dashboard import markup as html
from wikisense.dashboard.choices import choose, choose_run, choose_test_set
from wikisense.dashboard.markup import format_count, format_percent, render_muted

MAX_SENTENCES = 50
MAX_CONFUSIONS = 8
NO_ANSWER = render_muted("no answer")

_WORDS = """
    select *, example_count - right_count as mistake_count from reports.accuracy_by_word
    where run_id = %s and skipped_because is null
    order by mistake_count desc, word
"""
_WORD = "run_id = %s and word = %s"


def show() -> None:
    first, second, third = st.columns([4, 3, 3])
    with first:
        runs = choose_test_set()
    with second:
        run = choose_run("System", "system", runs)
    words = {row["word"]: row for row in data.read_cached(_WORDS, run["run_id"])}
    with third:
        labels = {
            w: f"{w} ({format_count(row['mistake_count'], 'mistake')})" for w, row in words.items()
        }
        word = words[choose("Word", "word", labels)]

    html.show_heading(
        f"{word['word']}: {word['right_count']:,} of {word['example_count']:,} right",
        f"That is {format_percent(word['accuracy'])}. "
        f"The most frequent sense gets {format_percent(word['mfs_accuracy'])}.",
    )
    left, right = st.columns(2, gap="large")
    with left:
        _show_senses(word)
    if word["mistake_count"]:
        with right:
            _show_confusions(word)
        _show_sentences(word)


def _read_rows(view: str, order: str, word: data.Row, limit: int | None = None) -> list[data.Row]:
    query = f"select * from reports.{view} where {_WORD} order by {order} limit %s"
    return data.read_cached(query, word["run_id"], word["word"], limit)


def _show_senses(word: data.Row) -> None:
    html.show_table(
        ["Sense", ">Examples", "Recall", ">Precision"],
        (
            [
                row["sense"],
                row["example_count"],
                html.MISSING_VALUE if row["accuracy"] is None else html.render_bar(row["accuracy"]),
                format_percent(row["precision"]),
            ]
            for row in _read_rows("accuracy_by_sense", "example_count desc, sense", word)
        ),
    )


def _show_confusions(word: data.Row) -> None:
    order = "example_count desc, sense, predicted_sense"
    html.show_table(
        ["Sense", "Most often taken for", ">Times"],
        (
            [row["sense"], row["predicted_sense"] or NO_ANSWER, row["example_count"]]
            for row in _read_rows("confusions", order, word, MAX_CONFUSIONS)
        ),
    )


def _show_sentences(word: data.Row) -> None:
    html.show_heading("Misclassified sentences", "The most confident mistakes come first.")
    total = word["mistake_count"]
    shows_all = total <= MAX_SENTENCES or st.toggle(f"Show all {total:,}")
    order = "confidence desc nulls last, example_id"
    html.show_table(
        ["Sentence", "Right sense", "Answer", ">Confidence"],
        (
            [
                render_muted("This text is no longer loaded.")
                if row["text"] is None
                else html.render_context(row["text"], row["char_start"], row["char_end"]),
                row["gold_senses"],
                row["predicted_sense"] or NO_ANSWER,
                format_percent(row["confidence"]),
            ]
            for row in _read_rows("mistakes", order, word, None if shows_all else MAX_SENTENCES)
        ),
    )
