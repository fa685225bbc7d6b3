"""The script that Streamlit runs for each view of a page."""

from pathlib import Path

import psycopg
import streamlit as st

from wikisense.dashboard import data
from wikisense.dashboard.markup import show_notice
from wikisense.dashboard.screens import curves, mistakes, sentence, systems, wikis, words
from wikisense.errors import WikisenseError
from wikisense.runtime.progress import log

st.set_page_config(page_title="wikisense", layout="wide")
st.html(Path(__file__).with_name("style.css"))
page = st.navigation(
    [
        st.Page(wikis.show, title="Wikis", url_path="wikis", default=True),
        st.Page(words.show, title="Words", url_path="words"),
        st.Page(systems.show, title="Systems", url_path="systems"),
        st.Page(mistakes.show, title="Mistakes", url_path="mistakes"),
        st.Page(curves.show, title="Curves", url_path="curves"),
        st.Page(sentence.show, title="Try a sentence", url_path="sentence"),
    ],
    position="top",
)
try:
    data.refresh()
    page.run()
except WikisenseError as error:
    show_notice(str(error))
except psycopg.errors.UndefinedTable, psycopg.errors.UndefinedColumn:
    show_notice(data.STALE)
except Exception:
    log.exception("The page %s failed.", page.title)
    show_notice(
        "This page failed with an unexpected error. The dashboard's terminal has the details."
    )
