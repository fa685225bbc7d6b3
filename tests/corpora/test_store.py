import json
import logging

import pytest

from wikisense.corpora.dataset import open_dataset
from wikisense.corpora.store import drop_corpus, import_corpus, list_corpora
from wikisense.errors import InvalidArgumentError, WikisenseError

HEADER = "id,text,word,sense,document,split\n"
ROWS = ["a,The Bar shut,Bar,Pub|Inn,One,train\n", "b,A gold bar,bar,Ingot,One,test\n"]


@pytest.fixture
def store(db, write):
    def store(rows=ROWS, **options):
        path = write("rows.csv", HEADER + "".join(rows))
        return import_corpus("csv", path, **{"corpus": "mine", "lang": "en"} | options)

    return store


def read_columns(db, columns):
    with db.connect() as connection:
        query = f"select {columns} from corpora.examples order by corpus, example_id"
        return connection.execute(query).fetchall()


def test_import_stores_folded_words_senses_and_splits(db, store):
    corpus = store()
    assert (corpus.example_count, corpus.word_count, corpus.test_count) == (2, 1, 1)
    assert read_columns(db, "word, sense, gold_senses, char_start, char_end, split") == [
        ("bar", "Pub", ["Pub", "Inn"], 4, 7, "train"),
        ("bar", "Ingot", ["Ingot"], 7, 10, "test"),
    ]


def test_a_document_or_else_a_text_is_a_page(db, store):
    rows = ["a,x y,x,S,One,\n", "b,x z,x,S,One,\n", "c,x y,x,S,,\n", "d,x y,y,S,,\n", "e,x,x,S,,\n"]
    store(rows)
    a, b, c, d, e = read_columns(db, "page_id")
    assert (a, c) == (b, d)
    assert len({a, c, e}) == 3


def test_fingerprint_follows_the_examples_not_their_order(store):
    first = store().fingerprint
    assert store(ROWS[::-1], corpus="reversed").fingerprint == first
    assert store([ROWS[0], ROWS[1].replace("Ingot", "Rod")], corpus="other").fingerprint != first


def test_a_name_is_replaced_only_when_asked(db, store):
    store()
    with pytest.raises(WikisenseError, match="`replace=True`"):
        store(ROWS[:1])
    assert read_columns(db, "example_id") == [("a",), ("b",)]
    store(ROWS[:1], replace=True, lang="de")
    assert read_columns(db, "example_id, lang") == [("a", "de")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([*ROWS, "c,No word,bar,Pub,,test\n"], "rows.csv, line 4: 'bar' is not in the text"),
        ([*ROWS, ROWS[0]], "line 4: the id 'a' is also at .*rows.csv, line 2"),
        ([*ROWS, "c,A bar,bar,Pub,,\n"], "line 4: it has no split"),
        ([], "holds no examples"),
    ],
)
def test_a_failed_import_changes_nothing(db, store, rows, message):
    before = store(ROWS[:1])
    for corpus in ("mine", "new"):
        with pytest.raises(WikisenseError, match=f"{message}.*\nNothing was imported"):
            store(rows, corpus=corpus, replace=True)
    assert list_corpora() == [before]
    assert read_columns(db, "corpus, example_id") == [("mine", "a")]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"corpus": "Wikipedia"}, "reserved for the loaded wikis"),
        ({"corpus": ""}, "Cannot name a corpus"),
        ({"corpus": "a\udcff"}, "Cannot name a corpus"),
        ({"lang": "english"}, "not a language code"),
    ],
)
def test_bad_names(store, options, message):
    with pytest.raises(WikisenseError, match=message):
        store(**options)


@pytest.mark.parametrize("name", ["a\udcff", "a\0"])
def test_an_unstorable_name_gets_a_message(db, name):
    for call in (drop_corpus, lambda corpus: open_dataset(db, corpus, None, None)):
        with pytest.raises(InvalidArgumentError, match="control character or invalid UTF-8"):
            call(name)


def test_a_corpus_without_a_split_is_announced_as_cross_validated(store, caplog):
    caplog.set_level(logging.INFO, "wikisense")
    store(["a,x y,x,S,,\n"])
    assert "not comparable with published" in caplog.text


def test_a_one_sided_split_gives_a_warning(store, caplog):
    store(ROWS[1:])
    assert "cannot be evaluated" in caplog.text


def test_drop_removes_only_that_corpus(db, store):
    store()
    store(corpus="other")
    drop_corpus("mine")
    assert read_columns(db, "corpus") == [("other",), ("other",)]
    with pytest.raises(WikisenseError, match="Choose from: other"):
        drop_corpus("mine")


def test_commands(db, cli, write):
    path = write("rows.csv", HEADER + "".join(ROWS), "utf-16")
    result = cli("import", "csv", path, "--corpus", "mine", "--lang", "en", "--encoding", "utf-16")
    assert result.stdout == "Imported mine: 2 examples (1 train, 1 test), 1 word.\n"
    assert json.loads(cli("corpora", "list", "--json").stdout)["example_count"] == 2
    assert cli("corpora", "drop", "mine").returncode == 0
    assert list_corpora() == []
