"""Precision and recall of link extraction against MediaWiki's own parser, on real pages.

python -m benchmarks.link_fidelity [--data ../shared/data] [--differences] [--speed]
"""

import argparse
import bz2
import gzip
import json
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from wikisense.etl.site import site_for
from wikisense.etl.wikitext import parse_article

type Links = Counter[tuple[str, str]]  # of (anchor, target)


class Page(NamedTuple):
    page_id: int
    title: str
    wikitext: str


class Comparison(NamedTuple):
    page_id: int
    extracted: Links
    expected: Links


@dataclass
class Score:
    pages: int = 0
    extracted: int = 0
    expected: int = 0
    agreed: int = 0

    @property
    def precision(self) -> float:
        return self.agreed / self.extracted

    @property
    def recall(self) -> float:
        return self.agreed / self.expected


def read_pages(data: Path, lang: str) -> Iterator[Page]:
    """Yield the pages of the corpus's first part."""
    (path,) = (data / "corpus" / f"{lang}wiki").glob("*-multistream1.xml-*")
    with bz2.open(path) as xml:
        for _, page in etree.iterparse(xml, tag="{*}page"):
            page_id, title, wikitext = (
                page.findtext(field) or "" for field in ("{*}id", "{*}title", "{*}revision/{*}text")
            )
            yield Page(int(page_id), title, wikitext)
            page.clear()


def compare(data: Path, lang: str) -> Iterator[Comparison]:
    """Yield the extracted and the expected links of each page that the answer key covers."""
    with gzip.open(data / "wikitext" / f"{lang}-links.jsonl.gz") as lines:
        key = {page["page_id"]: page["links"] for page in map(json.loads, lines)}
    site = site_for(lang)
    for page in read_pages(data, lang):
        if page.page_id in key:
            extracted = Counter(
                (paragraph.text[link.start : link.end], link.target)
                for paragraph in parse_article(page.wikitext, site, page.title).paragraphs
                for link in paragraph.links
            )
            expected = Counter((anchor, target) for anchor, target in key.pop(page.page_id))
            yield Comparison(page.page_id, extracted, expected)
        if not key:
            return


def score(comparisons: list[Comparison]) -> Score:
    return Score(
        pages=len(comparisons),
        extracted=sum(page.extracted.total() for page in comparisons),
        expected=sum(page.expected.total() for page in comparisons),
        agreed=sum((page.extracted & page.expected).total() for page in comparisons),
    )


def print_scores(lang: str, comparisons: list[Comparison]) -> None:
    for name, parities in (("all", {0, 1}), ("development", {0}), ("held out", {1})):
        result = score([page for page in comparisons if page.page_id % 2 in parities])
        print(
            f"{lang} {name:<12} {result.pages:>4} pages {result.expected:>7,} links"
            f"  precision {result.precision:.3%}  recall {result.recall:.3%}"
        )


def print_differences(lang: str, comparisons: list[Comparison]) -> None:
    for page_id, extracted, expected in comparisons:
        for kind, links in (("extra", extracted - expected), ("missed", expected - extracted)):
            for anchor, target in links.elements():
                print(f"{lang} page {page_id}: {kind} {anchor!r} -> {target!r}")


def print_speed(data: Path, lang: str) -> None:
    site = site_for(lang)
    seconds = characters = links = 0.0
    for page in read_pages(data, lang):
        started = time.process_time()
        article = parse_article(page.wikitext, site, page.title)
        seconds += time.process_time() - started
        characters += len(page.wikitext)
        links += sum(len(paragraph.links) for paragraph in article.paragraphs)
    print(f"{lang} part 1: {characters:,.0f} characters, {links:,.0f} links, {seconds:.2f} CPU s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--differences", action="store_true", help="list the links that differ")
    parser.add_argument("--speed", action="store_true", help="time the parser on all of part 1")
    options = parser.parse_args()
    for lang in ("en", "fr"):
        comparisons = list(compare(options.data, lang))
        print_scores(lang, comparisons)
        if options.differences:
            print_differences(lang, comparisons)
        if options.speed:
            print_speed(options.data, lang)


if __name__ == "__main__":
    main()
