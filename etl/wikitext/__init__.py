"""Wikitext to plain paragraphs with links, as MediaWiki shows them when templates print nothing."""

from wikisense.etl.wikitext.article import parse_article
from wikisense.etl.wikitext.limits import MAX_CHARACTERS, MAX_NESTING, PageTooComplex
from wikisense.etl.wikitext.model import Article, Link, Paragraph

__all__ = [
    "MAX_CHARACTERS",
    "MAX_NESTING",
    "Article",
    "Link",
    "PageTooComplex",
    "Paragraph",
    "parse_article",
]
