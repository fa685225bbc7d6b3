import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikisense.nlp.words import describe_anchor, get_lemmatiser_name, lemmatise, normalize_form


@pytest.mark.parametrize(
    ("text", "language", "form"),
    [("Maße", "de", "maße"), ("IŞIK İz", "tr", "ışık iz"), ("L’Été", "fr", "l'été")],
)
def test_fold(text, language, form):
    assert normalize_form(text, language) == form


@pytest.mark.parametrize(
    ("anchor", "language", "description"),
    [
        ("bars", "en", ("bars", "bar", True)),
        ("bar", "en", ("bar", None, True)),
        ("Bars", "en", ("bars", "bar", False)),
        ("public houses", "en", ("public houses", "public house", True)),
        ("Rolling Stones", "en", ("rolling stones", None, False)),
        ("the Stones", "en", ("the stones", None, False)),
        ("NATO", "en", ("nato", None, False)),
        ("1984", "en", ("1984", None, None)),
        ("chevaux", "fr", ("chevaux", "cheval", True)),
        ("cjasis", "fur", ("cjasis", None, True)),
        ("柏林", "zh", ("柏林", None, None)),
        ("ბანკი", "xmf", ("ბანკი", None, None)),
    ],
)
def test_describe_anchor(anchor, language, description):
    assert describe_anchor(anchor, language) == description


@given(st.text(st.sampled_from("bars BARS'-é1柏"), min_size=1, max_size=12))
def test_an_anchor_is_described_by_fold_and_lemmatise(anchor):
    form, lemma, _ = describe_anchor(anchor, "en")
    assert form == normalize_form(anchor, "en")
    assert (lemma or form) == normalize_form(lemmatise(anchor, "en"), "en")


def test_the_lemmatiser_is_named_only_for_languages_that_it_knows():
    assert get_lemmatiser_name("no").startswith("simplemma ")
    assert get_lemmatiser_name("fur") is None
