"""Users' CSV, TSV, JSON Lines and Parquet. The sample texts are model-written."""

import contextlib
import csv
import io
import json

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wikisense.corpora.example import Example, compute_content_key
from wikisense.corpora.readers import read_corpus
from wikisense.errors import WikisenseError

CAFE = Example("1", "bar", ("Pub",), "The café bar, again", 9, 12)
shared_fixture_settings = settings(
    max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def format_json_line(**record):
    return json.dumps({"text": "a bar", "word": "bar", "sense": "Pub"} | record) + "\n"


@pytest.mark.parametrize(
    "content",
    [
        'text,word,sense\n"The café bar, again",bar,Pub\n',
        '\ufefftext,word,sense\r\n"The café bar, again",bar,Pub\r\n',
        'text,word,sense\r"The café bar, again",bar,Pub',
        "sep=;\nSentence;Target Word;LABEL\nThe café bar, again;bar;Pub\n",
        "text\tword\tsense\nThe café bar, again\t bar \tPub\n",
        "text|word|sense\nThe café bar, again|bar|Pub\n",
        'word, text, sense\nbar, "The café bar, again", Pub\n',
        'My text, tagged\n\ntext,word,sense,,\n,,,,\n"The café bar, again",bar,Pub,,\n\n',
        'text,word,sense\ntext,word,sense\n"The café bar, again",bar,Pub\n',
        ',text,sense,start,end,notes\n0,"The café bar, again",Pub,9.0,1.2E+01,x\n',
        'text,word,sense,start,end,split\n"The café bar, again",bar,Pub,NA,NA,NA\n',
        'text,word,sense,start,end\n"The café bar, again",bar.,Pub,9,12\n',
        'text,word,sense,end\n"The café bar, again",bar,Pub,12\n',
        'text,context,word,sense,offset\n"The café bar, again",other,bar,Pub,9\n',
    ],
)
def test_tables_as_people_save_them(read, content):
    assert read("csv", content) == [CAFE]


@pytest.mark.parametrize("cell", ["A|B, C", '["A", "B, C"]', "['A', 'B, C']", "['A' 'B, C']"])
def test_several_senses_in_a_cell(read, cell):
    [example] = read("csv", f"text;word;senses\na bar;bar;{cell}\n")
    assert example.senses == ("A", "B, C")


def test_unquoted_tsv_keeps_its_quotation_marks(read):
    examples = read("csv", 'text\tword\tsense\n"To the bar\tbar\tA\n"No," said the bar\tbar\tB\n')
    assert [example.text for example in examples] == ['"To the bar', '"No," said the bar']


@shared_fixture_settings
@given(
    st.lists(st.text(' \t\r\n",;|a😀', max_size=6), min_size=1, max_size=3), st.sampled_from(",;\t")
)
def test_reads_what_the_csv_module_writes(read, edges, separator):
    rows = [["bar", "Pub", f"{edge} bar {edge}"] for edge in edges]
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows([["word", "sense", "text"], *rows])
    assert [example.text for example in read("csv", file.getvalue())] == [row[2] for row in rows]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,word,sense\nThe bar, again,bar,Pub\n", "line 2: it has 4 cells and the header 3"),
        ('text,word,sense\n"a bar,bar,Pub\na bar,bar,Pub\n', "line 2: unexpected end of data"),
        ('text,word,sense\n"a\nbar",bar,Pub\na bar,bar,NA\n', "line 4: it has no sense"),
        ("text,word\na bar,bar\n", "line 1: found no sense among 'text', 'word'"),
        ("text,word,label,class\n", "'label' and 'class' could both be the sense"),
        ("text,sense,start,end\na bar,Pub,1.002,1.005\n", "its start is '1.002'"),
        ("a bar,bar,Pub\n", "Found no header"),
    ],
)
def test_bad_tables(read, content, message):
    with pytest.raises(WikisenseError, match=message):
        read("csv", content)


def test_encoding_is_asked_for_and_never_guessed(write):
    path = write("a.csv", "text;word;sense\nThe café bar, again;bar;Pub\n", "cp1252")
    with pytest.raises(WikisenseError, match=r"is not utf-8 text.*encoding"):
        list(read_corpus("csv", path))
    with pytest.raises(WikisenseError, match="Unknown encoding 'ansi1'"):
        list(read_corpus("csv", path, encoding="ansi1"))
    assert list(read_corpus("csv", path, encoding="cp1252")) == [CAFE]


def test_every_optional_field(read):
    line = format_json_line(ID=7, sense=["Pub", 2, "Pub"], doc_id="Notes", split="Dev", extra={})
    assert read("jsonl", f"\n{line}\n") == [
        Example("7", "bar", ("Pub", "2"), "a bar", 2, 5, document="Notes", split="train")
    ]


@pytest.mark.parametrize(
    ("text", "word", "span"),
    [
        ("😀 Bar by the barber", "bar", (2, 5)),
        ("an Ice  cream", "ice_cream.n", (3, 13)),
        ("我去银行了", "银行", (2, 4)),
        ("a cafe\u0301.", "café", (2, 7)),
        ("one o’clock", "o'clock", (4, 11)),
        ("in C++ or Cx", "c++", (3, 6)),
    ],
)
def test_finds_the_word(read, text, word, span):
    [example] = read("jsonl", format_json_line(text=text, word=word))
    assert (example.char_start, example.char_end) == span


def test_an_end_selects_one_of_several_occurrences(read):
    [example] = read("jsonl", format_json_line(text="bar to Bar to bar", end=10))
    assert (example.char_start, example.char_end) == (7, 10)


def test_an_export_without_content_keys_may_split_a_word(read):
    fields = {"id": "en:9:0:5", "page_id": 9, "gold_senses": ["Pub"]}
    [example] = read("jsonl", format_json_line(text="a minibars", start=5, end=10, **fields))
    assert example.text[example.char_start : example.char_end] == "ibars"


def test_offsets_may_mark_an_inflected_form_or_part_of_a_compound(read):
    inflected = format_json_line(text="two bars", start=4, end=8)
    compound = format_json_line(text="a crowbar", start=6, end=9)
    assert [e.text[e.char_start : e.char_end] for e in read("jsonl", inflected + compound)] == [
        "bars",
        "bar",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (
            format_json_line(text="bar to bar"),
            "occurs 2 times. Give its start and end: 0 and 3 or 7 and",
        ),
        (format_json_line(text="two bars"), "'bar' is not in the text"),
        (format_json_line(start=2, end=4), "mark 'ba', which is not a whole word"),
        (format_json_line(text="a bar too", start=3, end=6), "mark 'ar '"),
        (format_json_line(start=2, end=6), "mark nothing in a text of 5"),
        (format_json_line(start=1), "not at offset 1"),
        (format_json_line(end=4), "'bar' does not end at offset 4"),
        (format_json_line(word="", end=5), "it needs a word, or both start and end"),
        (format_json_line(start=2, end=4, gold_senses=["Pub"], page_id=1), "not a whole word"),
        (
            format_json_line(start=2, end=4, content_key=compute_content_key("a bar", 2, 5)),
            "not a whole",
        ),
        (format_json_line(sense=[]), "has no sense"),
        (format_json_line(sense={"a": 1}), "must be a string or a number"),
        (format_json_line(gold_senses=["Ingot"]), "not among its gold_senses"),
        (format_json_line(split="later"), "Write train or test"),
        (format_json_line(text="a bar\0"), "cannot store"),
        (format_json_line(sense="\ud83d"), "cannot store"),
        (format_json_line(id="x" * 501), "1 to 500 characters"),
        (format_json_line(page_id=2**63), "64 bits"),
        ("{'text': 1}\n", "not JSON"),
        ("[" * 100_000 + "\n", "expected an object"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_records(read, line, message):
    with pytest.raises(WikisenseError, match=f"data, line 2: .*{message}"):
        read("jsonl", format_json_line() + line)


def test_bad_rows_are_listed_together_up_to_a_limit(read):
    with pytest.raises(WikisenseError) as raised:
        read("jsonl", (format_json_line() + format_json_line(sense="")) * 50)
    *rows, last = str(raised.value).splitlines()
    assert [row.split(", line ")[1].split(":")[0] for row in rows] == [*map(str, range(2, 41, 2))]
    assert last == "Stopped after 20 bad rows."


def test_a_json_array_is_named(read):
    with pytest.raises(WikisenseError, match="is JSON, not JSON Lines"):
        read("jsonl", f"[\n{format_json_line()}]")


def test_parquet_from_pandas(tmp_path):
    columns = {"Text": CAFE.text, "word": "bar", "label": "Pub", "start": [9, None]}
    pd.DataFrame(columns).to_parquet(tmp_path / "a.parquet")
    examples = list(read_corpus("parquet", tmp_path / "a.parquet"))
    assert [(e.text, e.senses, e.char_start) for e in examples] == [(CAFE.text, ("Pub",), 9)] * 2


def test_a_file_that_is_not_parquet(read):
    with pytest.raises(WikisenseError, match="as Parquet"):
        read("parquet", format_json_line())


@shared_fixture_settings
@given(st.lists(st.sampled_from([*"\",\n\r\t[]'|-10 \0", "bar"])).map("".join))
def test_any_rows_give_examples_or_a_message(read, rows):
    with contextlib.suppress(WikisenseError):
        for example in read("csv", f"text,word,sense,start,end\n{rows}"):
            assert example.text[example.char_start : example.char_end]
