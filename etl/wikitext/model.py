"""The result of parsing an article."""

from typing import NamedTuple


class Link(NamedTuple):
    """A link to an article. Its anchor is `text[start:end]` of the paragraph."""

    start: int
    end: int
    target: str
    fragment: str | None


class Paragraph(NamedTuple):
    """A paragraph or list item. Numbers rise through the page; unlinked ones leave gaps."""

    number: int
    text: str
    section: str | None
    is_lead: bool
    links: list[Link]


class Article(NamedTuple):
    paragraphs: list[Paragraph]
    categories: list[str]
    has_disambiguation_template: bool
