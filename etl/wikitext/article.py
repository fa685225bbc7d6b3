"""The passes over a page, in MediaWiki's order."""

import re
from functools import lru_cache

from wikisense.etl.site import Site
from wikisense.etl.wikitext.blocks import HEADING, PARAGRAPH, Block, split_blocks
from wikisense.etl.wikitext.embeds import strip_embeds
from wikisense.etl.wikitext.inline import InlineCleaner
from wikisense.etl.wikitext.limits import MAX_CHARACTERS, PageTooComplex
from wikisense.etl.wikitext.marks import drop_unstorable
from wikisense.etl.wikitext.model import Article, Paragraph
from wikisense.etl.wikitext.switches import choose_variants, strip_switches
from wikisense.etl.wikitext.tables import strip_tables
from wikisense.etl.wikitext.tags import strip_html, strip_opaque
from wikisense.etl.wikitext.templates import strip_templates
from wikisense.etl.wikitext.tokenizer import read_links

# Every paragraph repeats its heading, so an unbounded one would multiply the page's size.
_MAX_SECTION_LENGTH = 255
_WORD = re.compile(r"[^\W\d_]{2}")

_get_cleaner = lru_cache(maxsize=16)(InlineCleaner)


def parse_article(wikitext: str, site: Site, title: str = "") -> Article:
    """Read a page's categories, its lead and the paragraphs that link to an article.

    Raises PageTooComplex past MAX_CHARACTERS or MAX_NESTING.
    """
    if len(wikitext) > MAX_CHARACTERS:
        raise PageTooComplex(f"the page is longer than {MAX_CHARACTERS:,} characters")
    text = strip_opaque("\n" + drop_unstorable(wikitext))
    text, templates = strip_templates(text, drop_unstorable(title))
    text, switches = strip_switches(text)
    if site.has_variants:
        text = choose_variants(text)
    text, categories = strip_embeds(text, site)
    blocks = list(split_blocks(strip_html(strip_tables(text))))
    is_disambiguation = "DISAMBIG" in switches or bool(templates & site.disambiguation_templates)
    return Article(_read_paragraphs(blocks, site), categories, is_disambiguation)


def _read_paragraphs(blocks: list[Block], site: Site) -> list[Paragraph]:
    cleaner = _get_cleaner(site)
    lead = _find_lead(blocks, cleaner)
    block_numbers = [
        number
        for number, (kind, line) in enumerate(blocks)
        if kind == HEADING or "[[" in line or number == lead
    ]
    lines = cleaner.clean([blocks[number][1] for number in block_numbers])
    paragraphs = []
    section = None
    for number, line in zip(block_numbers, lines, strict=True):
        text, links = read_links(line, site)
        if blocks[number][0] == HEADING:
            section = text[:_MAX_SECTION_LENGTH]
        elif links or number == lead:
            paragraphs.append(Paragraph(number, text, section, number == lead, links))
    return paragraphs


def _find_lead(blocks: list[Block], cleaner: InlineCleaner) -> int | None:
    for number, (kind, line) in enumerate(blocks):
        if kind == HEADING:
            break
        if kind == PARAGRAPH and _WORD.search(cleaner.clean([line])[0]):
            return number
    return None
