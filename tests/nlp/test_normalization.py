import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.nlp.normalization import normalize_string, normalize_text
from wikisense.nlp.tokens import make_lookup_key, tokenize

INVISIBLE = "\xad\u200b\u200c\u200d\u2060\ufeff\ufe0f\u200e\u202a\U000e0100"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("air\xadport \u200b", "airport "),
        ("\ufb01sh ĳs ſun", "fish ijs sun"),
        ("ﾊﾟｿｺﾝ ＡＢ１，", "パソコン AB1，"),
        ("𝐛𝐚𝐬𝐬", "bass"),
        ("X\u2011ray lʼan l´an l`an ‘an’", "X-ray l'an l'an l'an ‘an’"),
        ("e\u200b\u0301 \u1112\u1161\u11ab \u212b", "é 한 Å"),
        ("bat-\r\n  tery sup\xad\nport", "battery support"),
        (
            "X-\nray Franco-\nPrussian 1990-\n1995 a -\nb",
            "X-ray Franco-Prussian 1990-\n1995 a -\nb",
        ),
        ("m² … œuf Maße کتاب\u200cها", "m² … œuf Maße کتاب\u200cها"),
    ],
)
def test_normalize_text(text, expected):
    assert normalize_text(text).text == normalize_string(text) == expected


def test_known_compound_keeps_its_line_end_hyphen():
    normalized = normalize_text("chauve-\nsouris bat-\nterie", {"chauve-souris"}.__contains__)
    assert normalized.text == "chauve-souris batterie"


def test_spans_map_in_both_directions():
    normalized = normalize_text("\u200b\ufb01\xadsh\u200b e\u0301te\u0301")
    assert normalized.text == "fish été"
    assert [normalized.map_to_source(0, 4), normalized.map_to_source(5, 8)] == [(1, 5), (7, 12)]
    assert [normalized.map_from_source(0, 6), normalized.map_from_source(7, 12)] == [(0, 4), (5, 8)]
    assert normalized.map_from_source(5, 6) == (4, 4)


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("fr", "Œuf", "oeuf"),
        ("en", "Encyclopædia", "encyclopaedia"),
        ("en", "Bose–Einstein", "bose-einstein"),
        ("en", "İzmir", "Izmir"),
        ("tr", "DI\u0307L", "dil"),
        ("de", "FUẞ", "Fuß"),
        ("ja", "ﾏｳｽ（Ａ）", "マウス(a)"),
    ],
)
def test_equivalent_spellings_have_one_key(language, first, second):
    assert make_lookup_key(first, language) == make_lookup_key(second, language)


def test_only_uppercase_tokens_have_a_sharp_s_reading():
    tokens = tokenize("FUSS Masse Maße", "de")
    assert tokens.keys == ["fuss", "masse", "maße"]
    assert tokens.get_sharp_s_keys() == ["fuß", "masse", "maße"]


@given(st.text("ab éñệ한ガ'.-й", max_size=20), st.sampled_from(["NFC", "NFD", "NFKD"]), st.data())
def test_invisible_characters_and_normalization_forms_change_no_token(text, form, data):
    variant = "".join(
        data.draw(st.text(INVISIBLE, max_size=1)) + character
        for character in unicodedata.normalize(form, text)
    )
    tokens = tokenize(variant, "fr")
    assert tokens.surfaces == tokenize(text, "fr").surfaces
    spans = zip(tokens.starts, tokens.ends, strict=True)
    assert [normalize_text(variant[start:end]).text for start, end in spans] == tokens.surfaces
