import errno
import json

import pytest

from wikisense.corpora import writers
from wikisense.corpora.export import export_corpus
from wikisense.corpora.store import import_corpus
from wikisense.demo import miniwiki
from wikisense.errors import WikisenseError
from wikisense.etl.load import load

FORMATS = [("jsonl", "a.jsonl"), ("parquet", "a.parquet"), ("senseval", "a.xml")]
IMPORTED_ROWS = """text,word,sense,document,split
A <b>bar</b> & 😀,Bar.n,Pub|Inn,Notes,train
"A gold bar,
  bent\x07",bar.n,Ingot,,test
A bank,bank.n,Bank,Notes,test
"""


@pytest.fixture(scope="module")
def built(make_database, tmp_path_factory):
    """The miniature wiki, and a small imported corpus called own."""
    db = make_database()
    load(miniwiki.ENGLISH_DIRECTORY, jobs=1, db=db)
    path = tmp_path_factory.mktemp("own") / "own.csv"
    path.write_text(IMPORTED_ROWS, "utf-8")
    import_corpus("csv", path, corpus="own", lang="en", db=db)
    return db


def read_examples(db, corpus):
    with db.connect() as connection:
        return connection.execute(
            "select example_id, word, sense, gold_senses, text, char_start, char_end, page_id, "
            "split, fold from senses.examples where corpus = %s order by example_id",
            [corpus],
        ).fetchall()


def read_records(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("corpus", ["wikipedia", "own"])
def test_export_then_import_gives_the_same_examples_and_folds(built, tmp_path, corpus):
    fingerprints = set()
    for format, name in FORMATS:
        count = export_corpus(tmp_path / name, corpus=corpus, db=built)
        copy = import_corpus(format, tmp_path / name, corpus="c", lang="en", replace=True, db=built)
        assert count == copy.example_count
        assert read_examples(built, "c") == read_examples(built, corpus)
        fingerprints.add(copy.fingerprint)
    assert len(fingerprints) == 1


def test_each_example_credits_its_article(built, tmp_path):
    export_corpus(tmp_path / "a.jsonl", words=["Bar"], db=built)
    with built.connect() as connection:
        titles = dict(connection.execute("select page_id, title from raw.pages").fetchall())
        [(base_url,)] = connection.execute("select base_url from raw.wikis")
    written = read_records(tmp_path / "a.jsonl")
    assert {record["word"] for record in written} == {"bar"}
    assert all(record["document"] == titles[record["page_id"]] for record in written)
    plain = [r for r in written if r["document"].isascii() and "'" not in r["document"]]
    assert any(" " in record["document"] for record in plain)
    assert all(r["url"] == base_url + r["document"].replace(" ", "_") for r in plain)
    assert {r["license"] for r in written} == {"https://creativecommons.org/licenses/by-sa/4.0/"}


def test_an_imported_corpus_is_not_given_wikipedias_licence(built, tmp_path):
    export_corpus(tmp_path / "a.jsonl", corpus="own", words=["Bank.n"], db=built)
    [record] = read_records(tmp_path / "a.jsonl")
    assert (record["document"], record["url"], record["license"]) == ("Notes", None, None)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.txt", {}, "give `format`"),
        ("a.xml", {"format": "csv"}, "give `format`"),
        ("absent/a.xml", {}, "Cannot write .*No such file"),
        ("a.xml", {"lang": "de"}, "No wiki 'de'"),
        ("a.xml", {"words": ["zzz"]}, "zzz"),
        ("a.xml", {"words": []}, "names nothing"),
        ("a.xml", {"corpus": "absent"}, "No imported corpus"),
        ("a.xml", {"corpus": "own", "lang": "de"}, "is in en, not de"),
        ("a.xml", {"corpus": "own", "words": ["bar"]}, "no examples of 'bar'"),
    ],
)
def test_a_refused_export_leaves_no_file(built, tmp_path, name, options, message):
    with pytest.raises(WikisenseError, match=message):
        export_corpus(tmp_path / name, db=built, **options)
    assert not list(tmp_path.iterdir())


def test_a_full_disk_leaves_the_old_file(built, write, tmp_path, monkeypatch):
    def fill_the_disk(records, file):
        file.write(next(records)["text"].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setitem(writers.WRITERS, "jsonl", fill_the_disk)
    path = write("a.jsonl", "old")
    with pytest.raises(WikisenseError, match="No space left"):
        export_corpus(path, replace=True, db=built)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


def test_a_file_is_overwritten_only_when_asked(built, write, cli):
    path = write("a.out", "old")
    with pytest.raises(WikisenseError, match="`replace=True`"):
        export_corpus(path, format="jsonl", db=built)
    assert path.read_text() == "old"
    options = ["--format", "jsonl", "--words", "bank, bar", "--replace"]
    result = cli("export", "corpus", path, *options, env={"WIKISENSE_DATABASE_URL": built.url})
    assert result.stdout == f"Wrote {len(read_records(path))} examples to {path}.\n"
    assert {record["word"] for record in read_records(path)} == {"bank", "bar"}
