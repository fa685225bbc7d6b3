"""No input crashes the parser or makes it hang."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikisense.etl.site import site_for
from wikisense.etl.wikitext import MAX_CHARACTERS, MAX_NESTING, PageTooComplex, parse_article

PIECES = [
    *"[]{}|<>&:;#*=-!/%_' \n\t\xa0\u2003\u0301\x00\x01\x0e\ud800aBßنه😀",
    *("[[", "[[", "[[a", "[[a|", "]]", "]]", "]]", "[[a]]", "{{", "}}", "{{a}}", "{{!}}", "''"),
    *("'''", "\n{|", "\n|}", "\n==", "\n;", "<!--", "-->", "<ref>", "</ref>", "<ref ", "<br>"),
    *("<nowiki>", "</nowiki>", "<nowiki/>", "<table>", "<poem>", "<b>", "File:", "Category:"),
    *("de:", "en:", "http://", "[//a", "//", "&amp;", "&#32;", "&#91;", "&#10;", "&nbsp;", "%0A"),
    *("%00", "%5B", "%20", "%7C", "%26", "__A__", "-{", "}-", "{{formatnum:", "{{PAGENAME}}"),
]
SITES = [site_for(lang) for lang in ("en", "ar", "zh", "ca")]
PAGE_SIZE = 2_000_000


def check_invariants(wikitext, site):
    article = parse_article(wikitext, site, "A: b")
    numbers = [paragraph.number for paragraph in article.paragraphs]
    assert numbers == sorted(set(numbers))
    assert sum(paragraph.is_lead for paragraph in article.paragraphs) <= 1
    stored = list(article.categories)
    for _, text, section, is_lead, links in article.paragraphs:
        assert links or is_lead
        assert text == " ".join(text.split())
        stored += text, section or ""
        previous_end = 0
        for start, end, target, fragment in links:
            assert previous_end <= start < end <= len(text)
            assert text[start:end] == text[start:end].strip()
            assert target
            stored += target, fragment or ""
            previous_end = end
    assert min("".join(stored).encode(), default=0x20) >= 0x20


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)), st.sampled_from(SITES))
def test_any_text_gives_valid_paragraphs(pieces, site):
    check_invariants("".join(pieces), site)


def test_fuzzing_finds_no_invalid_paragraph():
    generator = random.Random(0)
    for _ in range(20_000):
        # Drawing on a few pieces at a time makes deep combinations of them likely.
        pieces = ["[[", "]]", "a", *generator.sample(PIECES, 6)]
        check_invariants(
            "".join(generator.choices(pieces, k=generator.randint(1, 24))),
            generator.choice(SITES),
        )


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.tuples(st.from_regex("[a-zé😀]{1,8}", fullmatch=True), st.booleans())))
def test_every_link_has_correct_offsets(words):
    wikitext = " ".join(
        f"[[T|{word}]]<ref>[[R]]</ref>" if linked else word for word, linked in words
    )
    anchors = [
        paragraph.text[link.start : link.end]
        for paragraph in parse_article(wikitext, SITES[0]).paragraphs
        for link in paragraph.links
    ]
    assert anchors == [word for word, linked in words if linked]


# At this size, quadratic time would be hours.
@pytest.mark.parametrize(
    "unit",
    [
        *("[[", "[[aaaa|", "[[File:a|", "[[File:a|[[b]]", "[http://a ", "[[http://a ", "[aaaa"),
        *("]]", "}}", "{aaaa", "\n{| aaaa", "\n|} aaaa", "<table>", "<ref>", "<ref ", "<nowiki>"),
        *("<span ", "<div>aaaa", "<poem>", "<aaaa", "<!--", "<!---->", "''aaaa'''", "'", "="),
        *("&amp", "&#0", "__aaaa", "-{aaaa|", "aaaa:", "\n; [aaaa", " ", "نهر", "\u0301\u0316"),
    ],
    ids=ascii,
)
def test_a_page_full_of_unclosed_markup_is_read(unit):
    site = site_for({"نهر": "ar", "-{aaaa|": "zh"}.get(unit, "en"))
    wikitext = f"[[first]] [[a{unit * (PAGE_SIZE // len(unit))}]] >"
    assert parse_article(wikitext, site).paragraphs[0].links[0].target == "First"


@pytest.mark.parametrize(
    ("opening", "closing"),
    [("[[a|", "]]"), ("[[File:a|", "]]"), ("\n{|", "\n|}"), ("<span>", "</span>"), ("[//a ", "]")],
)
def test_a_page_full_of_nested_markup_is_read(opening, closing):
    depth = PAGE_SIZE // len(opening + closing)
    wikitext = f"{opening * depth}a{closing * depth}\n\n[[last]]"
    assert parse_article(wikitext, SITES[0]).paragraphs[-1].links[-1].target == "Last"


def test_nesting_limit():
    def build_nested_templates(depth):
        return "{{a|" * depth + "}}" * depth + "[[b]]"

    assert parse_article(build_nested_templates(MAX_NESTING), SITES[0]).paragraphs[0].text == "b"
    for wikitext in (build_nested_templates(MAX_NESTING + 1), "{" * PAGE_SIZE):
        with pytest.raises(PageTooComplex, match="nested more than 500 deep"):
            parse_article(wikitext, SITES[0])


def test_size_limit():
    assert len(parse_article("a" * MAX_CHARACTERS, SITES[0]).paragraphs[0].text) == MAX_CHARACTERS
    with pytest.raises(PageTooComplex, match="longer than 4,000,000 characters"):
        parse_article("a" * (MAX_CHARACTERS + 1), SITES[0])


def test_a_long_heading_is_truncated():
    (paragraph,) = parse_article(f"== {'a' * 1000} ==\n[[b]]", SITES[0]).paragraphs
    assert paragraph.section == "a" * 255
