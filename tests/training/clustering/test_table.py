"""Cluster files, as people and spreadsheets save them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense import WikisenseError
from wikisense.corpora.clusters.table import read_table, write_table

ROWS = [("bar", "Bar, Montenegro", "1"), ("group", "Group", "2")]


def parse_content(tmp_path, content, encoding="utf-8"):
    path = tmp_path / "clusters.csv"
    path.write_bytes(content.encode(encoding))
    return read_table(path, encoding)


@pytest.mark.parametrize(
    "content",
    [
        "bar\tBar, Montenegro\t1\ngroup\tGroup\t2",
        'bar,"Bar, Montenegro",1\ngroup,Group,2\n',
        'bar, "Bar, Montenegro", 1\ngroup, Group, 2\n',
        "bar;Bar, Montenegro;1;;\r\n;;;;\r\ngroup;Group;2;;\r\n",
        '\ufeffWord,Sense,Cluster\rbar,"Bar, Montenegro",1\r\rgroup,Group,2\r',
        "My clusters\n\n;Cluster ID;Note;Lemma;Title\n0;1;x;bar;Bar, Montenegro\n1;2;;group;Group",
        "word|sense|cluster\nbar|Bar,\xa0 Montenegro |1\nword|sense|cluster\ngroup|Group|2\n",
    ],
)
def test_every_csv_dialect_gives_the_same_rows(tmp_path, content):
    assert [row[1:4] for row in parse_content(tmp_path, content)[0]] == ROWS


def test_a_title_and_a_total_are_invalid_rows(tmp_path):
    rows, messages = parse_content(tmp_path, "My clusters\nbar,Bar,1\nTotal,,1\n")
    assert [row[1:4] for row in rows] == [("bar", "Bar", "1")]
    assert [message.partition(", ")[2] for message in messages] == [
        "line 1: 'My clusters' names no sense.",
        "line 3: 'Total 1' names no sense.",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "Found no rows of a word, a sense and a cluster"),
        ("bar,Bar\n", "Found no rows"),
        ("word,title,page,cluster\n", "'title' and 'page' could both be the sense"),
    ],
)
def test_a_file_without_usable_columns_is_refused(tmp_path, content, message):
    with pytest.raises(WikisenseError, match=message):
        parse_content(tmp_path, content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("bar,Bar,1\nbar,Bar, Montenegro,2\n", "line 2: it has 4 cells"),
        ("word,sense,cluster\nbar,Bar, Montenegro,2\n", "line 2: it has 4 cells"),
        ("bar,Bar,1\n,Bar (law),2\nbar,Pub,\n", "(?s)line 2: it has no word.*3: it has no cluster"),
        ("bar,Bar,#REF!\n", "line 1: its cluster is #REF!"),
        ("bar,Bar,NaN\n", "line 1: its cluster is NaN"),
        ("bar,B\0r,1\n", "line 1: its sense contains a NUL"),
        (f"bar,Bar,{'9' * 2000}\n", "its cluster has over 1000 characters"),
        ("word,sense,cluster,example_folds\nbar,Bar,1,11\n", "line 2: its example_folds is 11"),
        ("word,sense,cluster,studied_articles\nbar,Bar,1,1.2E+11\n", "its studied_articles is"),
    ],
)
def test_a_malformed_row_is_reported_by_line(tmp_path, content, message):
    assert re.search(message, "\n".join(parse_content(tmp_path, content)[1]))


CELLS = st.text("ab'\"=-@,;| é", min_size=1).map(lambda t: " ".join(t.split())).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS, CELLS), max_size=4), st.sampled_from(",\t"))
def test_a_written_table_round_trips_and_contains_no_formula(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    with path.open("wb") as file:
        write_table([("=1+1", "@a", "-b"), *rows], file, separator)
    assert path.read_text("utf-8").split("\n")[1].split(separator) == ["'=1+1", "'@a", "'-b"]
    assert [row[1:4] for row in read_table(path, "utf-8")[0]] == [("=1+1", "@a", "-b"), *rows]
