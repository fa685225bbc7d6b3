"""Build a knowledge graph from a wiki: leads are glosses, links relations, anchors phrases."""

import re
from collections.abc import Iterator
from itertools import batched
from typing import Any

from wikisense.corpora.dataset import DatasetSpec
from wikisense.db.database import Connection
from wikisense.features.knowledge.builder import KnowledgeBuilder
from wikisense.features.knowledge.graph import KnowledgeGraph, normalize_headword
from wikisense.inventory.wikis import read_data_version
from wikisense.runtime.names import WIKIPEDIA
from wikisense.runtime.progress import log, show_progress

# These limits keep the graph, with its link targets, small enough to store in a model.
MAX_ARTICLES = 100_000
MAX_LINKS = 5_000_000
ARTICLES_PER_QUERY = 2_000
MAX_PHRASE_WORDS = 4

_QUALIFIER = re.compile(r" \([^()]*\)$")
_ARTICLES = """
    select page_id, title from features.knowledge_articles join raw.pages using (lang, page_id)
    where lang = %(lang)s and not is_disambiguation
    order by turn, md5(page_id::text) limit %(limit)s
"""
_SENSES = """
    select distinct sense from senses.words join senses.candidates using (lang, word)
    where lang = %(lang)s and dropped_because is distinct from 'disambiguation page' order by sense
"""
_EXAMPLES = """
    select distinct page_id, sense from (
        select linked.page_id, sense from senses.inventory as inventory, lateral (
            select page_id from senses.links
            where (lang, word, sense) = (inventory.lang, inventory.word, inventory.sense)
            offset 0  -- an index look-up for each sense, not a join with every link
        ) as linked
        where lang = %(lang)s offset 0
    ) as examples
    where page_id in (select unnest(%(pages)s::bigint[]))
"""
_PAGE_FILTER = "lang = %(lang)s and page_id = any(%(pages)s)"
_LEADS = f"""
    select distinct on (page_id) page_id, text from raw.paragraphs where {_PAGE_FILTER} and is_lead
    order by page_id, paragraph_no
"""
_CATEGORIES = f"select page_id, category from raw.categories where {_PAGE_FILTER} order by 1, 2"
_LINKS = f"""
    select page_id, sense, form from (
        select *, row_number() over (partition by page_id order by paragraph_no, char_start) as rank
        from features.knowledge_links where {_PAGE_FILTER}
    ) as links
    where rank <= %(links_per_article)s order by 1, 2, 3
"""
_LINK_COUNT = """
    select coalesce(sum(links), 0) from raw.files where lang = %(lang)s and version is not null
"""


def read_wikipedia(dataset: DatasetSpec, *, with_examples: bool) -> KnowledgeGraph:
    """Build the graph. `with_examples=False` omits edges between examples' articles and senses."""
    builder = KnowledgeBuilder(dataset.language)
    parameters = {"lang": dataset.lang, "limit": MAX_ARTICLES}
    with dataset.db.connect() as connection:
        titles: dict[int, str] = dict(connection.execute(_ARTICLES, parameters).fetchall())
        if len(titles) == MAX_ARTICLES:
            log.info("%s: the knowledge graph holds %s articles", dataset.lang, f"{len(titles):,}")
        # Above MAX_LINKS, each article keeps an equal number of links, from its start.
        [(link_count,)] = connection.execute(_LINK_COUNT, parameters)
        parameters["links_per_article"] = MAX_LINKS // (
            len(titles) if link_count > MAX_LINKS else 1
        )
        examples = set()
        if not with_examples:
            for page, sense in connection.execute(_EXAMPLES, parameters | {"pages": list(titles)}):
                examples |= {(titles[page], sense), (sense, titles[page])}

        senses = {sense: "" for (sense,) in connection.execute(_SENSES, parameters)}
        for title, lead in _query_articles(connection, parameters, titles, _LEADS, "leads"):
            builder.add_gloss(title, lead)
            builder.add_meaning(_QUALIFIER.sub("", title), title)
            if title in senses:
                senses[title] = lead
        for title, name in _query_articles(
            connection, parameters, titles, _CATEGORIES, "categories"
        ):
            builder.add_category(title, name)
        for title, sense, form in _query_articles(connection, parameters, titles, _LINKS, "links"):
            if (title, sense) not in examples:
                builder.add_relation(title, sense)
                if form.count(" ") < MAX_PHRASE_WORDS:
                    builder.add_meaning(form, sense)

    for title in dict.fromkeys([*filter(None, builder.concepts), *senses]):
        builder.add_sense(normalize_headword(title), title, title)
        builder.add_gloss(title, title)
    # Titles add edges to senses with few links: "Bar (music)" mentions music.
    for title, lead in senses.items():
        builder.add_mentions(title, f"{title} {lead}")
    return builder.build()


def read_inventory_version(dataset: DatasetSpec) -> str | None:
    with dataset.db.connect() as connection:
        return read_data_version(connection, WIKIPEDIA, dataset.lang, "fine")


def _query_articles(
    connection: Connection,
    parameters: dict[str, Any],
    titles: dict[int, str],
    query: str,
    description: str,
) -> Iterator[tuple[Any, ...]]:
    """Yield a query's rows, with the article's title in place of its id."""
    pages = sorted(titles)
    with show_progress(f"Reading {description} ({parameters['lang']})", len(pages)) as advance:
        for batch in batched(pages, ARTICLES_PER_QUERY, strict=False):
            rows = connection.execute(query, parameters | {"pages": list(batch)}, prepare=False)
            for page, *rest in rows.fetchall():
                yield titles[page], *rest
            advance(len(batch))
