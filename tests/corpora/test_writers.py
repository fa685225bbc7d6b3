"""What a writer writes, its reader reads back, whatever the text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from wikisense.corpora import writers
from wikisense.corpora.example import Example
from wikisense.corpora.readers import read_corpus

AWKWARD = [
    *"<>&\"' _|\t\r\n\x01\x08\x0b\x1f\x7f\x85\x93\xa0\u2028\ufeff\uffff😀\\",
    *["\r\n", "]]>", "<head>", "<!--", "&amp;", "&frac12 ;", "&#13;", "_x0041_", "_x0041", "a_b"],
]
pieces = st.sampled_from(AWKWARD) | st.characters(min_codepoint=1, codec="utf-8")
texts = st.lists(pieces, max_size=5).map("".join)
labels = texts.map(lambda text: f"a{text}z")  # Import trims a label's ends.


@st.composite
def generate_examples(draw):
    before, head, after = draw(texts), draw(texts.filter(bool)), draw(texts)
    return Example(
        draw(labels),
        draw(labels),
        tuple(draw(st.lists(labels, min_size=1, max_size=2, unique=True))),
        before + head + after,
        len(before),
        len(before + head),
        document=draw(st.none() | labels),
        page_id=draw(st.integers(0, 2**63 - 1)),
        split=draw(st.sampled_from([None, "train", "test"])),
    )


def write_examples(path, format, examples):
    records = (
        {"id": e.example_id, "lang": "en", "sense": e.senses[0], "gold_senses": list(e.senses)}
        | dict.fromkeys(["url", "license", "fold"])
        | {name: getattr(e, name) for name in writers.Record.__annotations__ if hasattr(e, name)}
        for e in examples
    )
    with path.open("wb") as file:
        writers.WRITERS[format](records, file)


@settings(max_examples=150)
@given(written=st.lists(generate_examples(), min_size=1, max_size=3))
def test_round_trip(tmp_path_factory, written):
    directory = tmp_path_factory.getbasetemp()
    for format in writers.WRITERS:
        write_examples(directory / format, format, written)
        assert list(read_corpus(format, directory / format)) == written
    assert len(etree.parse(directory / "senseval").findall("lexelt/instance")) == len(written)
    assert len((directory / "jsonl").read_text("utf-8").splitlines()) == len(written)


@pytest.mark.parametrize("count", [2, 5])
def test_parquet_is_written_in_groups(tmp_path, monkeypatch, count):
    monkeypatch.setattr(writers, "ROWS_PER_GROUP", 2)
    written = [Example(str(n), "bar", ("Pub",), "a bar", 2, 5, page_id=n) for n in range(count)]
    write_examples(tmp_path / "a.parquet", "parquet", written)
    assert list(read_corpus("parquet", tmp_path / "a.parquet")) == written
