"""Agreement with MediaWiki's own parser."""

import json

import pytest

from benchmarks.link_fidelity import compare, score
from wikisense.etl.site import site_for
from wikisense.etl.wikitext import parse_article


def test_cases_give_mediawikis_links_and_text(shared):
    lines = (shared / "wikitext" / "cases.jsonl").read_text(encoding="utf-8").splitlines()
    actual, expected = {}, {}
    for case in map(json.loads, lines):
        paragraphs = parse_article(case["wikitext"], site_for(case["lang"])).paragraphs
        links = [
            {"anchor": paragraph.text[start:end], "target": target, "fragment": fragment}
            for paragraph in paragraphs
            for start, end, target, fragment in paragraph.links
        ]
        actual[case["name"]] = links, " ".join(paragraph.text for paragraph in paragraphs)
        expected[case["name"]] = case["links"], case["text"]
    assert len(expected) == 99
    assert actual == expected


@pytest.mark.parametrize(("lang", "links"), [("en", 36_376), ("fr", 21_291)])
def test_real_pages_give_mediawikis_links(shared, lang, links):
    result = score(list(compare(shared, lang)))
    assert result.expected == links
    assert result.precision >= 0.999
    assert result.recall >= 0.999
