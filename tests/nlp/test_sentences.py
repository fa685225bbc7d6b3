"""Extraction of the sentence around a word."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.nlp.sentences import MAX_CHARACTERS, extract_sentence


@pytest.mark.parametrize(
    ("before", "sentence", "after"),
    [
        ("It rained. ", "We went to the bar.", " It was shut."),
        ("", "Dr. J. Smith, e.g. Mr. Jones, paid 3.5 at the bar in the U.S. Senate.", " Fine."),
        ('He said "Enough." ', "The bar?", " Yes."),
        ("« Où ? » ", "Au bar !", " Bien."),
        ("下雨了。", "我们去bar。", "好。"),
        ("A heading\n", "the bar", "\nmore"),
    ],
)
def test_sentence_is_extracted(before, sentence, after):
    start = len(before) + sentence.index("bar")
    actual = extract_sentence(before + sentence + after, start, start + 3)
    assert actual == (sentence, start - len(before), start - len(before) + 3)


def test_a_sentence_end_inside_the_word_does_not_count():
    assert extract_sentence("Try Yahoo! Mail now. Go.", 4, 15).text == "Try Yahoo! Mail now."


def test_a_long_sentence_is_cut_between_words():
    text, *_ = extract_sentence("words " * 1000 + "bar" + " words" * 1000, 6000, 6003)
    assert set(text.split(" ")) == {"words", "bar"}
    assert len(text) > MAX_CHARACTERS


PIECES = st.lists(st.sampled_from([*"aB.!? \n\0\ud800。»", "word " * 50])).map("".join)


@given(PIECES, PIECES)
def test_the_word_is_kept_in_a_short_text_that_postgresql_accepts(before, after):
    text, start, end = extract_sentence(f"{before}bar{after}", len(before), len(before) + 3)
    assert text[start:end] == "bar"
    assert len(text) <= 2 * MAX_CHARACTERS + 3
    assert b"\0" not in text.encode()
