import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikisense.etl.site import Redirect, Title, site_for

EN = site_for("en")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("oak tree", ("Oak tree", None, 0)),
        (" oak__\xa0tree\u200e # Bark_beetles ", ("Oak tree", " Bark beetles", 0)),
        ("caf%C3%A9", ("Café", None, 0)),
        ("cafe&#x301;", ("Café", None, 0)),
        ("AT&T", ("AT&T", None, 0)),
        ("ßa", ("ßa", None, 0)),
        ("ɤ", ("ɤ", None, 0)),
        ("ƛ", ("ƛ", None, 0)),
        ("mag:Oak", ("mag:Oak", None, None)),
        ("MusicBrainz:Oak", ("MusicBrainz:Oak", None, None)),
        ("doom_wiki:Oak", ("doom wiki:Oak", None, None)),
        ("თბილისი", ("თბილისი", None, 0)),
        ("Alien: Covenant", ("Alien: Covenant", None, 0)),
        (":user_TALK : ada", ("Ada", None, 3)),
        ("en:Category:oaks", ("Oaks", None, 14)),
        ("wikt:oak", ("wikt:oak", None, None)),
        ("#Bark", ("", "Bark", 0)),
        ("é" * 127, ("É" + "é" * 126, None, 0)),
    ],
)
def test_titles_are_normalised(written, expected):
    assert EN.parse_title(written) == Title(*expected)


@pytest.mark.parametrize(
    "written", ["", " _", "a<b", "a%7Cb", "a%00", "a%FF", "Talk:", "::a", "../a", "é" * 128]
)
def test_invalid_titles(written):
    assert EN.parse_title(written) is None


@settings(derandomize=True, deadline=None)
@given(st.text(st.sampled_from(" ,.'-(a1BéÿßŉǆяЀ")))
def test_padding_never_changes_a_title(written):
    assert EN.parse_title(written) == EN.parse_title(f"_{written}_")


def test_case_rules():
    assert site_for("en", first_letter_case=False).parse_title("oak").name == "oak"
    assert site_for("tr").parse_title("izmir").name == "İzmir"


@pytest.mark.parametrize(
    ("title", "namespace"), [("Oak", 0), ("Talk", 0), ("Alien: Covenant", 0), ("Template:A:b", 10)]
)
def test_namespace_of_a_full_title(title, namespace):
    assert EN.get_title_namespace(title) == namespace


@pytest.mark.parametrize(
    ("lang", "wikitext", "expected"),
    [
        ("en", "#REDIRECT [[oak_tree#Bark]] {{R from plural}}", ("Oak tree", "Bark", True)),
        ("en", "\n#redirect:[[oak|label]]", ("Oak", None, True)),
        ("de", "#Weiterleitung [[Eiche]]", ("Eiche", None, True)),
        ("ru", "#ПЕРЕНАПРАВЛЕНИЕ [[дуб]]", ("Дуб", None, True)),
        ("tr", "#yönlendirme [[meşe]]", ("Meşe", None, True)),
        ("en", "#REDIRECT [[:Category:Oaks]]", ("Oaks", None, False)),
        ("en", "#REDIRECT [[wikt:oak]]", ("wikt:oak", None, False)),
    ],
)
def test_redirects(lang, wikitext, expected):
    assert site_for(lang).parse_redirect(wikitext) == Redirect(*expected)


@pytest.mark.parametrize(
    "wikitext",
    ["", "# [[Oak]]", "See #REDIRECT [[Oak]]", "#WEITERLEITUNG [[Oak]]", "#REDIRECT [[a<b]]"],
)
def test_other_texts_are_no_redirects(wikitext):
    assert EN.parse_redirect(wikitext) is None
