"""Read articles with their links, and turn them into token batches."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wikisense.db.database import Database
from wikisense.features.linker.phrase_keys import hash_strings
from wikisense.features.linker.tables import Array
from wikisense.features.linker.token_batch import Spans, TokenBatch
from wikisense.features.linker.vocabulary import Vocabulary
from wikisense.nlp.tokens import tokenize

_PARAGRAPHS = """
    select page_id, paragraph_no, text from raw.paragraphs
    where lang = %(lang)s and page_id = any(%(page_ids)s::bigint[]) order by 1, 2
"""
_LINKS = """
    select page_id, paragraph_no, char_start, char_end, sense from features.linker_links
    where lang = %(lang)s and page_id = any(%(page_ids)s::bigint[]) order by 1, 2, 3
"""


class Link(NamedTuple):
    start: int
    end: int
    sense: str


class LinkedParagraph(NamedTuple):
    page_id: int
    paragraph_no: int
    text: str
    links: list[Link]


type Document = Sequence[LinkedParagraph]


def read_articles(db: Database, lang: str, page_ids: Sequence[int]) -> list[Document]:
    """Return the articles in order of page id."""
    parameters = {"lang": lang, "page_ids": list(page_ids)}
    with db.connect() as connection:
        connection.execute("set local jit = off")
        links = {
            location: [Link(*row[2:]) for row in rows]
            for location, rows in groupby(connection.execute(_LINKS, parameters), itemgetter(0, 1))
        }
        paragraphs = connection.execute(_PARAGRAPHS, parameters).fetchall()
    return [
        [
            LinkedParagraph(page_id, number, text, links.get((page_id, number), []))
            for _, number, text in rows
        ]
        for page_id, rows in groupby(paragraphs, itemgetter(0))
    ]


@dataclass(frozen=True)
class LinkedBatch:
    """Documents, and those of their links that cover whole tokens."""

    tokens: TokenBatch
    spans: Spans
    entities: Array
    links: list[tuple[LinkedParagraph, Link]]


def tokenize_documents(documents: Sequence[Document], vocabulary: Vocabulary) -> LinkedBatch:
    tokenized = [[tokenize(p.text, vocabulary.language) for p in doc] for doc in documents]
    bounds, links, offset = [], [], 0
    for document, document_tokens in zip(documents, tokenized, strict=True):
        for paragraph, tokens in zip(document, document_tokens, strict=True):
            for link in paragraph.links:
                first, last = tokens.get_token_span(link.start, link.end)
                if first == last or tokens.starts[first] < link.start:
                    continue
                if tokens.ends[last - 1] <= link.end:
                    bounds.append((offset + first, offset + last))
                    links.append((paragraph, link))
            offset += len(tokens.keys)
    spans = Spans(*np.array(bounds, np.intp).reshape(-1, 2).T)
    entities = hash_strings(link.sense for _, link in links)
    return LinkedBatch(TokenBatch(tokenized, vocabulary), spans, entities, links)
