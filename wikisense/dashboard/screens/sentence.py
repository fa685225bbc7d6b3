"""A form that runs the trained models."""

from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from wikisense.dashboard import data
from wikisense.dashboard import markup as html
from wikisense.dashboard.choices import choose
from wikisense.dashboard.markup import render_muted, tag
from wikisense.dashboard.models import list_trained_models, open_model
from wikisense.errors import NotFoundError
lazy from wikisense.inference.mention import Mention

MAX_CHARACTERS = 2_000
GLOSS_CHARACTERS = 160


def show() -> None:
    models = {str(model): model for model in list_trained_models(data.get_database())}
    if not models:
        raise NotFoundError("No model has been trained yet. Run:\n  wikisense train")
    with st.columns(4)[0]:
        model = models[choose("Model", "model", list(models))]
    with st.form("sentence", border=False):
        text = st.text_area(
            "Text", max_chars=MAX_CHARACTERS, placeholder="A sentence or a paragraph"
        )
        st.form_submit_button("Disambiguate", type="primary")
    if not text.strip():
        return
    with st.spinner("Reading"):
        disambiguator = open_model(data.get_database(), model)
        mentions = disambiguator(text)
    if not mentions:
        html.show_notice(
            "The text has none of the words that this model knows, such as: "
            + ", ".join(disambiguator.words[:: max(1, len(disambiguator.words) // 10)][:10])
        )
        return
    html.write(_highlight_mentions(text, mentions))
    html.show_table(["Word", "Sense", "Confidence", "Evidence"], map(_render_cells, mentions))


def _highlight_mentions(text: str, mentions: Sequence[Mention]) -> Markup:
    parts: list[str] = []
    done = 0
    for mention in mentions:
        if mention.start >= done:
            style = "" if mention.sense else "unsure"
            parts += [text[done : mention.start], tag("mark", mention.text, style=style)]
            done = mention.end
    return tag("p", *parts, text[done:], style="typed")


def _render_cells(mention: Mention) -> list[object]:
    if mention.sense:
        gloss = render_muted(html.render_gloss(mention.gloss or "", GLOSS_CHARACTERS))
        sense = tag("div", html.render_wiki_link(mention.sense, mention.url), gloss)
    elif mention.best_sense:
        sense = render_muted(
            f"Below the confidence threshold. The best candidate is {mention.best_sense}."
        )
    else:
        sense = render_muted("No answer.")
    return [
        mention.text,
        sense,
        html.render_bar(mention.confidence),
        ", ".join(mention.evidence or {}),
    ]
