import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.nlp.normalization import normalize_text
from wikisense.nlp.phrases import PhraseMatcher
from wikisense.nlp.tokens import tokenize


@given(st.text(st.characters(exclude_categories=["Cs"])), st.sampled_from(["en", "tr"]))
def test_tokens_have_ordered_offsets_and_nonempty_forms(text, language):
    tokens = tokenize(text, language)
    assert tokens.starts == sorted(tokens.starts)
    assert all(0 <= i < j <= len(text) for i, j in zip(tokens.starts, tokens.ends, strict=True))
    assert len(tokens.starts) == len(tokens.surfaces) == len(tokens.normalized) == len(tokens.keys)
    assert all(tokens.normalized + tokens.keys)
    if normalize_text(text).text == text:
        spans = zip(tokens.starts, tokens.ends, strict=True)
        assert [text[i:j] for i, j in spans] == tokens.surfaces


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("L’Été, 2x", ["l", "'", "été", ",", "2x"]),
        ("e\u0301te\u0301", ["été"]),
        ("银行 bank", ["银", "行", "bank"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
    ],
)
def test_folded_tokens(text, folded):
    assert tokenize(text, "fr").normalized == folded


@given(st.text(st.characters(max_codepoint=127)))
def test_ascii_text_is_split_as_other_text_is(text):
    assert tokenize(f"{text} é", "en").surfaces == [*tokenize(text, "en").surfaces, "é"]


def test_longest_phrase_is_matched_from_the_left():
    matcher = PhraseMatcher({("a",): 1, ("a", "b"): 2, ("b", "c"): 3})
    assert list(matcher.find("abcbca")) == [(0, 2, 2), (3, 5, 3), (5, 6, 1)]
