"""The loaded wikis, what their filters drop, and their most ambiguous words."""

import streamlit as st

from wikisense.dashboard import data
from wikisense.dashboard.choices import choose
from wikisense.dashboard.markup import (
    format_percent,
    render_bar,
    render_page_link,
    show_heading,
    show_notice,
    show_table,
)

MAX_WORDS = 10


def show() -> None:
    wikis = data.read_wikis()
    if data.read("select lang from senses.counted_wikis where not is_current"):
        show_notice(data.STALE)
    show_heading(
        "Loaded wikis", "A word is ambiguous if editors link it to several articles: its senses."
    )
    totals = ("page_count", "link_count", "word_count", "sense_count", "example_count")
    show_table(
        [
            "Wiki",
            ">Pages",
            ">Links",
            ">Ambiguous words",
            ">Senses",
            ">Examples",
            ">Senses with a loaded article",
        ],
        (
            [
                wiki["lang"],
                *(f"{wiki[n]:,}" for n in totals),
                format_percent(wiki["loaded_sense_share"]),
            ]
            for wiki in wikis
        ),
    )
    with st.columns(4)[0]:
        lang = choose("Wiki", "lang", [wiki["lang"] for wiki in wikis])
    left, right = st.columns(2, gap="large")
    with left:
        _show_filters(lang)
    with right:
        _show_ambiguous_words(lang)


def _show_filters(lang: str) -> None:
    show_heading(
        "What each filter dropped", "A candidate is a word with an article that it links to."
    )
    show_table(
        ["Outcome", ">Candidates", ">Links", "Share of links"],
        (
            [
                row["outcome"].capitalize(),
                f"{row['sense_count']:,}",
                f"{row['link_count']:,}",
                render_bar(row["link_share"]),
            ]
            for row in data.read(
                "select * from reports.filters where lang = %s order by step", lang
            )
        ),
    )


def _show_ambiguous_words(lang: str) -> None:
    show_heading("The most ambiguous words", "By the entropy of their senses.")
    words = sorted(data.read_words(lang), key=lambda word: -word["entropy"])[:MAX_WORDS]
    if not words:
        show_notice(
            f"This wiki yields no ambiguous word. For advice:\n  wikisense senses --lang {lang}"
        )
        return
    show_table(
        ["Word", ">Senses", ">Examples", "Most frequent sense"],
        (
            [
                render_page_link(word["word"], "words", lang=lang, word=word["word"]),
                word["sense_count"],
                f"{word['example_count']:,}",
                render_bar(word["mfs_share"]),
            ]
            for word in words
        ),
    )
