import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.errors import InvalidArgumentError
from wikisense.runtime.wiki_codes import (
    get_content_language,
    is_wikipedia_code,
    normalize_wiki_code,
    resolve_wiki_code,
)


@pytest.mark.parametrize(
    ("lang", "code", "content_language"),
    [
        ("DE", "de", "de"),
        ("simple", "simple", "en"),
        ("nb", "no", "nb"),
        ("no", "no", "nb"),
        ("be-tarask", "be-x-old", "be-tarask"),
        ("be_x_old", "be-x-old", "be-tarask"),
        ("yue", "zh-yue", "yue"),
        ("zh_yue", "zh-yue", "yue"),
        ("nan", "zh-min-nan", "nan"),
        ("gsw", "als", "gsw"),
    ],
)
def test_aliases_give_the_canonical_code(lang, code, content_language):
    assert normalize_wiki_code(lang) == code
    assert get_content_language(lang) == content_language
    assert is_wikipedia_code(lang)


@given(st.from_regex(r"[a-zA-Z][a-zA-Z0-9_-]{0,29}", fullmatch=True))
def test_normalization_is_idempotent(lang):
    code = normalize_wiki_code(lang)
    assert normalize_wiki_code(code) == code


@pytest.mark.parametrize("lang", ["", "../de", "de\n", "d" * 99, "d\udcff", "d\0", "\u212a"])
def test_invalid_codes_are_rejected_with_a_printable_message(lang):
    with pytest.raises(InvalidArgumentError, match="not a wiki code") as error:
        normalize_wiki_code(lang)
    assert str(error.value).isprintable()


def test_a_wiki_stored_under_an_alias_is_resolved():
    assert resolve_wiki_code("no", ["en", "nb"]) == "nb"
    assert resolve_wiki_code("nb", ["en", "no"]) == "no"
    assert resolve_wiki_code("nb", ["nb", "no"]) == "nb"
    assert resolve_wiki_code("NB", ["en"]) == "no"
