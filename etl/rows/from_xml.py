"""Rows from a chunk of an XML dump."""

import re
from collections import defaultdict
from collections.abc import Collection

import xxhash

from wikisense.etl.dumps.xml_dump import MAX_REVISION_BYTES, MalformedPage, Page, read_pages
from wikisense.etl.rows.limits import MAX_PAGE_SECONDS, limit_page_time
from wikisense.etl.site import Site
from wikisense.etl.store.staging import ChunkRows, Row
from wikisense.etl.store.tables import REPEATED_ID
from wikisense.etl.wikitext import PageTooComplex, parse_article
from wikisense.nlp.words import describe_anchor

type PageRows = dict[str, list[Row]]

FIRST_LINK = re.compile(r"\[\[([^\[\]|\n]{1,1000})")
CHUNK_COUNTS = (
    "pages",
    "main_namespace_pages",
    "main_namespace_redirects",
    "empty_articles",
    "unparsed_pages",
)
OVERSIZE = f"its XML has over {MAX_REVISION_BYTES >> 20} MB"
FATAL = f"it kills the parser: out of memory, or over {MAX_PAGE_SECONDS} seconds"


def parse_xml_chunk(chunk: bytes, site: Site, fatal_page_ids: Collection[int] = ()) -> ChunkRows:
    """Parse a chunk. A page that cannot be parsed is listed in `skipped_pages`."""
    tables: PageRows = defaultdict(list)
    counts = dict.fromkeys(CHUNK_COUNTS, 0)
    corruption = None
    last_with_id: dict[int, tuple[str, PageRows]] = {}
    for page in read_pages(chunk):
        counts["pages"] += 1
        if isinstance(page, MalformedPage):
            corruption = (
                corruption or f"the XML of the page {page.title!r} is malformed ({page.cause})"
            )
            tables["skipped_pages"].append((None, page.title, f"malformed XML: {page.cause}"))
        elif (
            site.get_title_namespace(page.title) if page.namespace is None else page.namespace
        ) == 0:
            rows = (
                _build_skipped_rows(page, FATAL)
                if page.page_id in fatal_page_ids
                else _parse(page, site)
            )
            counts["main_namespace_pages"] += 1
            counts["main_namespace_redirects"] += "redirect_pages" in rows
            counts["empty_articles"] += "articles" in rows and (
                not page.text or page.text.isspace()
            )
            counts["unparsed_pages"] += "skipped_pages" in rows
            if previous := last_with_id.get(page.page_id):
                tables["skipped_pages"].append((page.page_id, previous[0], REPEATED_ID))
            last_with_id[page.page_id] = page.title, rows
    for _, rows in last_with_id.values():
        for table, table_rows in rows.items():
            tables[table] += table_rows
    return ChunkRows(tables, counts, corruption)


def _parse(page: Page, site: Site) -> PageRows:
    if page.is_oversize:
        return _build_skipped_rows(page, OVERSIZE)
    try:
        with limit_page_time():
            return _build_redirect_rows(page, site) or _build_article_rows(page, site)
    except PageTooComplex as error:
        return _build_skipped_rows(page, str(error))
    except Exception as error:
        # A single page must not fail a load. The file fails if too many pages are skipped.
        return _build_skipped_rows(page, f"the parser failed: {error!r:.200}")


def _build_skipped_rows(page: Page, reason: str) -> PageRows:
    return {"skipped_pages": [(page.page_id, page.title, reason)]}


def _build_redirect_rows(page: Page, site: Site) -> PageRows | None:
    """`<redirect title>` has the normalized target, but no fragment; old dumps lack it."""
    if page.redirect_title is None and site.parse_redirect(page.text) is None:
        return None
    link = FIRST_LINK.search(page.text)
    in_text = site.parse_title(link[1]) if link else None
    raw_target = page.redirect_title or (link[1].partition("#")[0].strip(": ") if link else "")
    title = site.parse_title(raw_target)
    to_article = title is not None and title.is_article
    # Any other target keeps its prefix, to distinguish it from the article of that name.
    target = title.name if title and to_article and not page.redirect_title else raw_target
    fragment = in_text.fragment if in_text else None
    return {"redirect_pages": [(page.page_id, page.title, target, fragment, to_article)]}


def _build_article_rows(page: Page, site: Site) -> PageRows:
    article = parse_article(page.text, site, page.title)
    page_id, language = page.page_id, site.content_lang
    paragraphs: list[Row] = []
    links: list[Row] = []
    for paragraph in article.paragraphs:
        text, number = paragraph.text, paragraph.number
        paragraphs.append((page_id, number, paragraph.is_lead, paragraph.section, text))
        text_hash = xxhash.xxh3_64_intdigest(text.encode()) - 2**63
        for start, end, target, fragment in paragraph.links:
            anchor = text[start:end]
            description = describe_anchor(anchor, language)
            if description[0]:  # The form is empty if all characters are invisible.
                links.append(
                    (page_id, text_hash, number, start, end, anchor, target, fragment, *description)
                )
    return {
        "articles": [(page_id, page.title, article.has_disambiguation_template)],
        "paragraphs": paragraphs,
        "links": links,
        "categories": [(page_id, category) for category in article.categories],
    }
