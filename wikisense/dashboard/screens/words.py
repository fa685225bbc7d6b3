"""A word's senses with examples and counterparts, and the candidates that were dropped."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from wikisense.dashboard import data
from wikisense.dashboard import markup as html
from wikisense.dashboard.choices import choose
from wikisense.dashboard.markup import format_count, render_muted, tag
from wikisense.inventory.wikis import find_wiki, find_word

DEFAULT_EXAMPLE_COUNT = 3
MAX_DROPPED = 12
GLOSS_CHARACTERS = 280
# After the loaded wikis, a sense's title is shown in these.
MAJOR_LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "ru", "ja", "zh"]
MAX_TITLES = 5

_SENSES = """
    select
        inventory.*,
        (
            select json_object_agg(to_lang, to_title) from senses.titles
            where titles.lang = inventory.lang and titles.sense = inventory.sense
        ) as titles,
        (
            select json_object_agg(to_lang, to_link_count) from senses.counterparts
            where counterparts.lang = inventory.lang and counterparts.sense = inventory.sense
        ) as link_counts
    from senses.inventory
    where lang = %s and word = %s
    order by example_count desc, sense
"""
_EXAMPLES = """
    select sense, text, char_start, char_end
    from senses.examples
    where corpus = 'wikipedia' and lang = %s and word = %s and sense = %s
    order by fold, page_id, paragraph_no, char_start
    limit %s
"""
_DROPPED = """
    select * from senses.candidates
    where lang = %s and word = %s and dropped_because is not null
    order by example_count desc, sense
"""


def show() -> None:
    langs = [wiki["lang"] for wiki in data.read_wikis()]
    first, second, third = st.columns([1, 2, 1])
    with first:
        lang = choose("Wiki", "lang", langs)
    by_entropy = sorted(data.read_words(lang), key=lambda word: -word["entropy"])
    with second:
        options = [word["word"] for word in by_entropy] or [""]
        typed = choose("Word: choose one, or type any", "word", options, accept_new=True)
    with third:
        limit = int(
            choose("Examples of each sense", "examples", [str(DEFAULT_EXAMPLE_COUNT), "10", "50"])
        )
    if not typed:
        html.show_notice("Type a word to see the articles that it links to.")
        return
    with data.get_database().connect() as connection:
        word = find_word(connection, find_wiki(data.get_database(), lang), typed)

    senses = data.read_cached(_SENSES, lang, word)
    left, right = st.columns([2, 1], gap="large")
    with left:
        html.show_heading(f"{word}: {format_count(len(senses), 'sense')} kept")
        html.write(*(_render_card(sense, langs, limit) for sense in senses))
    with right:
        _show_dropped(data.read_cached(_DROPPED, lang, word))


def _render_card(sense: data.Row, langs: Sequence[str], limit: int) -> Markup:
    examples = data.read_cached(_EXAMPLES, sense["lang"], sense["word"], sense["sense"], limit)
    is_clustered = sense["cluster"] != sense["sense"]
    return tag(
        "section",
        tag(
            "header",
            tag("h4", html.render_wiki_link(sense["sense"], sense["url"])),
            tag(
                "span",
                render_muted(format_count(sense["example_count"], "example")),
                " ",
                html.render_bar(sense["prior"]),
            ),
        ),
        html.render_gloss(sense["gloss"], GLOSS_CHARACTERS) if sense["gloss"] else None,
        None if sense["is_loaded"] else tag("p", "Its article is not loaded.", style="muted"),
        tag("p", f"In the cluster {sense['cluster']}", style="muted") if is_clustered else None,
        tag("p", _render_titles(sense, langs), style="muted"),
        tag(
            "ul",
            *(
                tag("li", html.render_context(e["text"], e["char_start"], e["char_end"]))
                for e in examples
            ),
        ),
        style="card",
    )


def _render_titles(sense: data.Row, langs: Sequence[str]) -> Markup:
    titles, link_counts = sense["titles"] or {}, sense["link_counts"] or {}
    ordered = [
        code for code in dict.fromkeys([*langs, *MAJOR_LANGUAGES, *titles]) if code in titles
    ]
    visible_codes = ordered[: max(MAX_TITLES, len(link_counts))]
    parts: list[str] = [
        tag(
            "span",
            tag("b", code),
            " ",
            tag("bdi", titles[code]),
            f" ({format_count(link_counts[code], 'link')})" if code in link_counts else None,
        )
        for code in visible_codes
    ]
    if len(ordered) > len(visible_codes):
        parts.append(format_count(len(ordered) - len(visible_codes), "more language"))
    return Markup(" · ").join(parts)


def _show_dropped(candidates: Sequence[data.Row]) -> None:
    html.show_heading(f"{format_count(len(candidates), 'candidate')} dropped")
    if len(candidates) > MAX_DROPPED and not st.toggle("Show all"):
        candidates = candidates[:MAX_DROPPED]
    if candidates:
        html.show_table(
            ["Article, and why", ">Examples"],
            (
                [
                    tag("div", row["sense"], tag("div", _format_drop_reason(row), style="muted")),
                    row["example_count"],
                ]
                for row in candidates
            ),
        )


def _format_drop_reason(row: data.Row) -> str:
    evidence = row["common_noun_evidence"]
    if evidence == "letter case":
        evidence = f"{row['lowercase_count']} of {row['link_count']} in lower case"
    reason: str = row["dropped_because"]
    return f"{reason}: {evidence}" if reason == "not a common noun" else reason
