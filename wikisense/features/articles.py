"""Read articles: their text, and the bounded sample on which extractors are fitted."""

from collections.abc import Collection, Sequence
from itertools import batched

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.database import Connection
from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS

MAX_ARTICLES = 30_000
ARTICLES_PER_TASK = 500

# A paragraph as one integer, so that a set of them is one array.
PARAGRAPH_KEY_SHIFT = 20
PARAGRAPH_KEY = f"(page_id::bigint << {PARAGRAPH_KEY_SHIFT}) + paragraph_no"


def sample_articles(dataset: DatasetSpec) -> list[int]:
    """Return the page ids of a deterministic sample of at most MAX_ARTICLES articles."""
    query = """
        select page_id from raw.paragraphs where lang = %s
        group by page_id order by md5(page_id::text) limit %s
    """
    with dataset.db.connect() as connection:
        return sorted(page for (page,) in connection.execute(query, [dataset.lang, MAX_ARTICLES]))


def batch_articles(articles: Sequence[int]) -> list[Sequence[int]]:
    return [list(batch) for batch in batched(articles, ARTICLES_PER_TASK, strict=False)]


def read_article_texts(
    connection: Connection,
    lang: str,
    page_ids: Collection[int],
    excluded_paragraph_keys: Collection[int] = (),
) -> dict[int, str]:
    """Return the first MAX_DOCUMENT_CHARACTERS characters of each article, in order of page id."""
    query = f"""
        select page_id, left(string_agg(text, ' ' order by paragraph_no), %s) from raw.paragraphs
        where lang = %s and page_id = any(%s) and {PARAGRAPH_KEY} <> all(%s::bigint[])
        group by page_id order by page_id
    """
    parameters = [MAX_DOCUMENT_CHARACTERS, lang, list(page_ids), list(excluded_paragraph_keys)]
    return dict(connection.execute(query, parameters).fetchall())
