import contextlib
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import dumps
from wikisense.etl.dumps import xml_dump
from wikisense.etl.dumps.compression import CorruptDumpError
from wikisense.etl.dumps.xml_dump import MalformedPage

XML_TEXT = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn")), max_size=30)
TEXTS = st.lists(XML_TEXT | st.sampled_from(["</page>", "<revision>", "&amp;", "\n"]), max_size=5)
SAMPLE = dumps.build_xml_dump(
    [dumps.Page(f"Page {n}", "A [[bar]] & é.", old_revisions=("x",)) for n in range(5)]
)


def split_blocks(content, size):
    return iter([content[start : start + size] for start in range(0, len(content), size)])


def read_pages_in_chunks(content, block_bytes=4096, chunk_bytes=4096):
    for chunk in xml_dump.split_chunks(split_blocks(content, block_bytes), chunk_bytes):
        yield from xml_dump.read_pages(chunk)


@given(st.lists(TEXTS.map("".join), max_size=6), st.integers(4, 300), st.integers(1, 600))
def test_pages_round_trip_wherever_blocks_and_chunks_end(texts, block_bytes, chunk_bytes):
    content = dumps.build_xml_dump([dumps.Page("Title", text) for text in texts])
    pages = read_pages_in_chunks(content, block_bytes, chunk_bytes)
    assert [(page.page_id, page.text) for page in pages] == list(enumerate(texts, 1))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-16-le", "utf-8-sig"])
def test_other_encodings_read_as_utf8_does(encoding):
    assert list(read_pages_in_chunks(SAMPLE.decode().encode(encoding), 101)) == list(
        read_pages_in_chunks(SAMPLE)
    )


def test_invalid_utf16_is_corruption():
    content = SAMPLE.decode().replace("é", "\ud800", 1).encode("utf-16", "surrogatepass")
    with pytest.raises(CorruptDumpError, match="not valid utf-16"):
        list(read_pages_in_chunks(content))


def test_truncation_raises_after_yielding_the_complete_pages():
    for end in range(len(SAMPLE) - 1):
        pages = []
        with pytest.raises(CorruptDumpError):
            pages.extend(read_pages_in_chunks(SAMPLE[:end], 64, 200))
        assert len(pages) == SAMPLE[:end].count(b"</page>")


@settings(max_examples=300)
@given(st.integers(0, len(SAMPLE)), st.integers(0, 40), st.binary(max_size=8))
def test_corrupt_bytes_affect_at_most_two_pages(start, length, insert):
    content = SAMPLE[:start] + insert + SAMPLE[start + length :]
    with contextlib.suppress(CorruptDumpError):
        xml_dump.read_header(next(xml_dump.transcode_to_utf8(iter([content]))))
        assert len(set(read_pages_in_chunks(content)) & set(read_pages_in_chunks(SAMPLE))) >= 3


@pytest.mark.parametrize(
    ("original", "replacement"),
    [
        (b"Page 2</title>", b"Page 2</tilte>"),
        (b"<id>3</id>\n", b"<id>three</id>\n"),
        (b"<id>3</id>\n", b"<id>%d</id>\n" % 2**63),
        (b"Page 2<", b"Page 2\xff<"),
        (b"Page 2<", b"Page 2" + b"x" * 3000 + b"<"),
        (b"Page 2<", b"Page 2&secret;<"),
    ],
)
def test_a_malformed_page_does_not_affect_the_others(original, replacement):
    pages = list(read_pages_in_chunks(SAMPLE.replace(original, replacement)))
    assert [isinstance(page, MalformedPage) for page in pages] == [0, 0, 1, 0, 0]
    assert pages[2].title.startswith("Page 2")


def test_a_doctype_is_refused_so_no_entity_is_expanded():
    content = b'<!DOCTYPE mediawiki [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + SAMPLE
    with pytest.raises(CorruptDumpError, match="DOCTYPE"):
        xml_dump.read_header(content)


def test_only_the_main_text_of_the_last_revision_is_read():
    slot = b"</text><content><role>other</role><text>second</text></content></revision>"
    content = dumps.build_xml_dump([dumps.Page("A", "new", old_revisions=("old", "older"))])
    [page] = read_pages_in_chunks(content.replace(b"</text></revision>", slot))
    assert page.text == "new"


@pytest.mark.parametrize(
    ("long_page", "text", "is_oversize"),
    [
        (dumps.Page("Long history", "last", old_revisions=("x" * 5000,) * 1000), "last", False),
        (dumps.Page("Long once", "last", old_revisions=("x" * 5_000_000,)), "last", False),
        (dumps.Page("Long now", "x" * 5_000_000, old_revisions=("first",)), "", True),
    ],
    ids=["history", "once", "now"],
)
def test_a_long_page_is_never_held_in_memory(monkeypatch, long_page, text, is_oversize):
    monkeypatch.setattr(xml_dump, "MAX_REVISION_BYTES", 50_000)
    content = dumps.build_xml_dump([dumps.Page("Before", "a"), long_page, dumps.Page("After", "b")])
    blocks = split_blocks(content, 1000)
    tracemalloc.start()
    chunks = list(xml_dump.split_chunks(blocks, 2000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    pages = [page for chunk in chunks for page in xml_dump.read_pages(chunk)]
    assert [(page.text, page.is_oversize) for page in pages] == [
        ("a", False),
        (text, is_oversize),
        ("b", False),
    ]
    assert peak < 500_000
