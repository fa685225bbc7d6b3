import pickle

import pytest

from wikisense.etl.site import site_for
from wikisense.etl.wikitext import parse_article


def parse_anchors(wikitext, site):
    (paragraph,) = parse_article(wikitext, site).paragraphs
    return [paragraph.text[link.start : link.end] for link in paragraph.links]


@pytest.mark.parametrize(
    ("lang", "name", "number"),
    [
        ("de", "Benutzerin", 2),
        ("de", "image", 6),
        ("fr", "Référence", 104),
        ("fur", "Figure", 6),
        ("fur", "Immagine", 6),
        ("zh", "分類", 14),
        ("ja", "画像", 6),
        ("en", "Event", 1728),
        ("de", "TimedText", 710),
        ("it", "CAT", 14),
        ("ru", "Обсуждение Википедии", 5),
        ("en", "Datei", None),
    ],
)
def test_built_in_namespaces(lang, name, number):
    assert site_for(lang).get_namespace_number(name) == number


def test_content_language():
    expected = {"simple": "en", "no": "nb", "zh-yue": "yue", "xx": "xx"}
    assert {lang: site_for(lang).content_lang for lang in expected} == expected
    assert site_for("xx", content_lang="de").get_namespace_number("Datei") == 6
    assert site_for("simple").parse_title("w:Oak").namespace is None


def test_an_alias_names_the_same_site_and_is_a_local_prefix():
    assert site_for("nb") == site_for("no")
    assert site_for("be-x-old").parse_title("be-tarask:мова") == ("Мова", None, 0)


def test_an_unknown_wiki_takes_its_namespaces_from_the_header():
    site = site_for("xx", namespaces={0: "", 6: "Pilt"})
    assert [site.get_title_namespace(title) for title in ("Pilt:A", "File:A", ":A")] == [6, 6, 0]


@pytest.mark.parametrize(("name", "alias", "flag"), [("*", "*", ""), ("name", "alias", True)])
def test_siteinfo_in_both_format_versions(name, alias, flag):
    query = {
        "general": {"lang": "et", "linktrail": r"/^([a-z\x{F5}]+)(.*)$/sDu"},
        "namespaces": {"0": {"id": 0, name: ""}, "6": {"id": 6, name: "Fail", "canonical": "File"}},
        "namespacealiases": [{"id": 6, alias: "Pilt"}],
        "magicwords": [{"name": "redirect", "aliases": ["#suuna"]}],
        "interwikimap": [
            {"prefix": "museum"},
            {"prefix": "qq", "language": "Q"},
            {"prefix": "here", "localinterwiki": flag},
        ],
    }
    site = site_for("xx", siteinfo={"query": query})
    assert site.content_lang == "et"
    assert site.parse_redirect("#SUUNA [[tamm]]").target == "Tamm"
    wikitext = "[[Pilt:A|[[a]]]] [[Fail:A]] [[museum:b]] [[qq:c]] [[here:d|d]]õä"
    assert parse_article(wikitext, site).paragraphs[0].text == "museum:b dõä"
    assert parse_anchors(wikitext, site) == ["dõ"]


@pytest.mark.parametrize(
    ("general", "anchor"),
    [
        ({"linktrail": "/^()(.*)$/sD"}, "b"),
        ({"linktrail": r"/^(\p{L}+)(.*)$/sDu"}, "bcж"),
        ({"linktrail": r"/^([\p{Lu}]+)(.*)$/sDu"}, "bcж"),  # not Python's syntax: the default
        ({"linkprefixcharset": r"a-z\x{80}-\x{10ffff}"}, "abcж"),
    ],
)
def test_trail_and_prefix_from_siteinfo(general, anchor):
    assert parse_anchors("x\xa0a[[b]]cж", site_for("xx", siteinfo={"general": general})) == [anchor]


def test_a_site_can_be_pickled():
    site = site_for("de")
    assert {site: "found"}[pickle.loads(pickle.dumps(site))] == "found"
    assert site != site_for("de", namespaces={200: "Anhang"})


@pytest.mark.parametrize(
    ("lang", "wikitext", "anchor"),
    [
        ("cs", "Ve [[měst]]ě.", "městě"),
        ("el", "Των [[νησ]]ιών.", "νησιών"),
        ("ko", "[[서울]]에서", "서울"),
        ("en", "A [[caf]]é.", "caf"),
        ("ja", "[[東京]]é", "東京"),
    ],
)
def test_the_trail_of_an_unlisted_wiki_is_any_lowercase_letters(lang, wikitext, anchor):
    assert parse_anchors(wikitext, site_for(lang)) == [anchor]
