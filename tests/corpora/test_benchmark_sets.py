"""The public sets import with the counts and baselines that their publishers give."""

from collections import Counter, defaultdict
from statistics import mean

import pytest
from psycopg.rows import namedtuple_row

from benchmarks.data import extract_dataset
from wikisense.corpora.readers import read_corpus
from wikisense.corpora.store import import_corpus

pytestmark = pytest.mark.usefixtures("shared")


def read_benchmark(db, format, name, lang):
    import_corpus(format, extract_dataset(name), corpus=name, lang=lang, db=db)
    with db.connect() as connection:
        cursor = connection.cursor(row_factory=namedtuple_row)
        return cursor.execute("select * from corpora.examples").fetchall()


def get_target(row):
    return row.text[row.char_start : row.char_end]


def filter_split(rows, split):
    return [row for row in rows if row.split == split]


def score_most_frequent_sense(train, test):
    """Return the accuracy in percent: the mean over words, and pooled."""
    counts, right = defaultdict(Counter), defaultdict(list)
    for row in train:
        counts[row.word].update(row.gold_senses)
    for row in test:
        right[row.word].append(counts[row.word].most_common(1)[0][0] in row.gold_senses)
    pooled = sum(map(sum, right.values())) / len(test)
    return round(100 * mean(map(mean, right.values())), 1), round(100 * pooled, 1)


def test_coarsewsd(db):
    rows = read_benchmark(db, "coarsewsd", "coarsewsd-20", "en")
    train, test = filter_split(rows, "train"), filter_split(rows, "test")
    assert (len(train), len(test)) == (23_370, 10_196)
    assert (len({row.word for row in rows}), len({row.sense for row in rows})) == (20, 53)
    assert all(get_target(row) == row.word for row in rows)
    assert score_most_frequent_sense(train, test) == (66.5, 73.4)


def test_senseval3_english(db):
    rows = read_benchmark(db, "senseval", "senseval3-en-ls", "en")
    train, test = filter_split(rows, "train"), filter_split(rows, "test")
    assert (len(train), len(test)) == (7_860, 3_944)
    assert Counter(word[-1] for word in {row.word for row in rows}) == {"n": 20, "v": 32, "a": 5}
    assert sum(len(row.gold_senses) > 1 for row in test) == 304
    assert sum("U" in row.gold_senses for row in test) == 100
    assert sum(row.gold_senses == ["U"] for row in test) == 68
    assert any("a 2½ or 3in brush" in row.text for row in test)
    assert not any("<head>" in row.text or "&frac" in row.text for row in rows)
    assert all(get_target(row).isalpha() for row in test)
    assert score_most_frequent_sense(train, test)[1] == 55.2


def test_senseval2_spanish(db):
    rows = read_benchmark(db, "senseval", "senseval2-es-ls", "es")
    by_id = {row.example_id: row for row in rows}
    assert (len(filter_split(rows, None)), len({row.word for row in rows})) == (2_225, 39)
    # 36.9% is 822: it leaves out the key that has sense 1 before a backspace.
    assert sum("1" in row.gold_senses for row in rows) == 822 + 1
    assert score_most_frequent_sense(rows, rows)[1] == 50.1
    assert by_id["conducir.000027"].gold_senses == ["1", "3"]
    assert get_target(by_id["actuar.000002"]) == "actuó"
    assert "películas de Woody Allen" in by_id["actuar.000001"].text


def test_senseval3_spanish(db):
    rows = read_benchmark(db, "senseval", "senseval3-es-ls", "es")
    assert len(filter_split(rows, None)) == 2_107
    assert Counter(word[-1] for word in {row.word for row in rows}) == {"n": 21, "v": 18, "a": 7}
    assert len({(row.word, sense) for row in rows for sense in row.gold_senses}) == 149
    assert sum(not row.example_id.isascii() for row in rows) == 130
    assert score_most_frequent_sense(rows, rows)[1] == 68.4


def test_raganato_counts_each_part_once(db):
    rows = read_benchmark(db, "raganato", "raganato-all", "en")
    assert Counter(row.example_id.partition(".")[0] for row in rows) == {
        "senseval2": 2_282,
        "senseval3": 1_850,
        "semeval2007": 455,
        "semeval2013": 1_644,
        "semeval2015": 1_022,
    }
    assert len({row.page_id for row in rows}) == 26
    assert {row.word[-2:] for row in rows} == {".n", ".v", ".a", ".r"}


@pytest.mark.parametrize(
    ("lang", "keys", "orphans", "recall"),
    [
        ("en", 1_242, 0, 75.4),
        ("de", 1_156, 2, 82.8),
        ("es", 1_103, 0, 81.9),
        ("fr", 1_039, 2, 74.3),
        ("it", 1_077, 0, 81.3),
    ],
)
def test_semeval2013_wikipedia_keys(lang, keys, orphans, recall, caplog):
    directory = extract_dataset("semeval2013-task12")
    data = directory / f"data/multilingual-all-words.{lang}.xml"
    gold_key = directory / f"keys/gold/wikipedia/wikipedia.{lang}.key"
    gold = list(read_corpus("raganato", data, key=gold_key))
    assert len(gold) == keys - orphans
    assert (f"{orphans} of {keys} keys name no instance" in caplog.text) == bool(orphans)
    assert len({example.document for example in gold}) == 13

    baseline = directory / f"keys/baselines/wikipedia/wikipedia.fs.{lang}.key"
    answers = dict(line.split()[1:3] for line in baseline.read_text("utf-8").lower().splitlines())
    right = sum(answers.get(e.example_id) in [s.lower() for s in e.senses] for e in gold)
    assert 100 * right / keys == pytest.approx(recall, abs=0.2)  # An orphan may count as right.


def test_semeval2013_babelnet_comments_are_not_senses():
    directory = extract_dataset("semeval2013-task12")
    data = directory / "data/multilingual-all-words.de.xml"
    gold = list(read_corpus("raganato", data, key=directory / "keys/gold/babelnet/babelnet.de.key"))
    assert len(gold) == 1_467 - 3
    assert all(sense.startswith("bn:") for example in gold for sense in example.senses)
