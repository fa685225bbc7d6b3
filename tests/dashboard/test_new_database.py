"""The pages on a database without tables, and as it fills with text that looks like markup."""

import html
import socket
from urllib.parse import urlencode

import pytest

from tests.dumps import Page, write_xml
from wikisense.db.database import Database, open_database
from wikisense.db.reader import create_reader
from wikisense.etl.load import load
from wikisense.inventory.dbt import ensure_inventory
from wikisense.training.evaluate import evaluate

NEXT_STEPS = {
    "Wikis": "Loaded wikis",
    "Words": "senses kept",
    "Systems": "wikisense evaluate",
    "Mistakes": "wikisense evaluate",
    "Curves": "wikisense experiment",
    "Try a sentence": "wikisense train",
}
MARKUP = '<img src="/seen"> **b** [l](/seen) $x$ :red[r] `c`'
MARKUP_WORD = "*a* & $b$"
MARKUP_SENSES = ["**One** `1`", 'Two & "2" $x$']


def build_markup_pages():
    text = "".join(f"&#{ord(c)};" if c in "<>[]" else c for c in MARKUP)
    assert html.unescape(text) == MARKUP
    return [Page(sense, f"Lead {text}") for sense in MARKUP_SENSES] + [
        Page(f"Use {n}", f"Use {n} of [[{MARKUP_SENSES[n >= 12]}|{MARKUP_WORD}]] {text}")
        for n in range(22)
    ]


@pytest.fixture(scope="module")
def new(server):
    with Database(server.get_url("postgres")).connect(autocommit=True) as connection:
        connection.execute("create database dashboard_without_tables")
    return Database(server.get_url("dashboard_without_tables"))


@pytest.fixture(scope="module")
def tab(start, new):
    return start(new)


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    return write_xml(
        tmp_path_factory.mktemp("odd") / "enwiki-pages-articles.xml", build_markup_pages()
    )


def test_each_page_says_what_to_do_next_and_changes_nothing(tab, new, dump):
    def exists(name):
        with new.connect() as connection:
            return connection.execute("select to_regclass(%s)", [name]).fetchone() != (None,)

    for title in NEXT_STEPS:
        tab.navigate_to(title, "The database is empty")
    assert not exists("ml.runs")

    open_database(new, write=True)
    tab.navigate_to("Words", "The database is empty")

    load(dump, jobs=1, db=new)
    for title in NEXT_STEPS:
        tab.navigate_to(title, "wikisense dbt run")
    assert not exists("senses.words")

    reader = create_reader(new)  # Before dbt has made a single view.
    ensure_inventory(new)
    for title, text in NEXT_STEPS.items():
        tab.navigate_to(title, text)
    with reader.connect() as connection:
        assert connection.execute("select word from senses.words").fetchall() == [(MARKUP_WORD,)]


def test_wiki_text_is_rendered_as_text(tab, new, dump):
    load(dump, jobs=1, db=new)
    evaluate(systems="mfs", jobs=1, db=new)
    tab.navigate_to("Wikis", MARKUP_WORD)
    tab.navigate_to("Words", f"{MARKUP_WORD}: 2 senses")
    assert tab.main.locator("h4").all_inner_texts() == MARKUP_SENSES
    assert tab.main.inner_text().count(MARKUP) == 2 + 6  # The glosses, then the examples.

    tab.navigate_to("Systems", "1 word, 22 examples")
    tab.navigate_to("Mistakes", "Misclassified sentences")
    sentence, *senses, _ = tab.read_table("Right sense")[0]
    assert sentence.endswith(f"{MARKUP_WORD} {MARKUP}")
    assert senses == MARKUP_SENSES[::-1]

    typed = {"word": f"'; -- {MARKUP}", "lang": "%s", "examples": "-1"}
    tab.open(f"words?{urlencode(typed)}", "No link")
    assert MARKUP in tab.main.locator(".notice").inner_text()
    assert [url for url in tab.requests if url.endswith("/seen")] == []


def test_a_port_that_is_taken_is_a_message(db, cli):
    pytest.importorskip("streamlit", reason="needs the extra 'dashboard'")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("dashboard", "--port", taken.getsockname()[1])
    assert (result.returncode, result.stdout) == (1, "")
    assert "Choose another with --port" in result.stderr
