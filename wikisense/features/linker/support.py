"""Records from a supporting wiki, whose link targets are mapped through language links.

It lends its link counts and link graph. A wiki in the same language also lends its anchors and
their contexts. Nothing is translated.
"""

from collections.abc import Sequence

import numpy as np

from wikisense.db.database import Database
from wikisense.features.linker import extraction
from wikisense.features.linker.articles import Document, read_articles, tokenize_documents
from wikisense.features.linker.phrase_keys import hash_strings
from wikisense.features.linker.tables import Table, make_records
from wikisense.features.linker.vocabulary import NO_TERM, Vocabulary
from wikisense.inventory.wikis import Wiki

# A supporting wiki's page ids are scrambled into the upper half of 32 bits.
_PAGE_ID_BIT = 2**31


def extract_support_records(
    db: Database, lang: str, support: Wiki, page_ids: Sequence[int], vocabulary: Vocabulary
) -> dict[str, Table]:
    articles = _map_targets(db, lang, support.lang, read_articles(db, support.lang, page_ids))
    salt = int(hash_strings([support.lang])[0]) % _PAGE_ID_BIT
    ids = np.array([article[0].page_id for article in articles]) ^ salt | _PAGE_ID_BIT
    if support.content_lang == vocabulary.language:
        linked = tokenize_documents(articles, vocabulary)
        return {
            "anchors": extraction.extract_anchors(linked),
            "contexts": extraction.extract_link_contexts(linked, ids),
            "articles": extraction.extract_article_vectors(linked.tokens, ids),
        }
    links = [
        (page_id, link.sense, paragraph.text[link.start : link.end].islower())
        for page_id, article in zip(ids.tolist(), articles, strict=True)
        for paragraph in article
        for link in paragraph.links
    ]
    records = make_records(
        extraction.CONTEXT,
        page_id=[page_id for page_id, _, _ in links],
        is_link=True,
        is_lowercase=[is_lowercase for _, _, is_lowercase in links],
        neighbors=NO_TERM,
        terms=NO_TERM,
    )
    return {"contexts": Table(hash_strings(sense for _, sense, _ in links), records)}


def _map_targets(
    db: Database, lang: str, support_lang: str, articles: list[Document]
) -> list[Document]:
    """Replace each link's target with its counterpart in `lang`. Drop the links without one."""
    senses = {link.sense for article in articles for p in article for link in p.links}
    query = """
        select sense, to_sense from features.linker_counterparts
        where lang = %s and to_lang = %s and sense = any(%s)
    """
    with db.connect() as connection:
        rows = connection.execute(query, [support_lang, lang, list(senses)])
        targets: dict[str, str] = dict(rows.fetchall())
    return [
        [
            paragraph._replace(
                links=[
                    link._replace(sense=targets[link.sense])
                    for link in paragraph.links
                    if link.sense in targets
                ]
            )
            for paragraph in article
        ]
        for article in articles
    ]
