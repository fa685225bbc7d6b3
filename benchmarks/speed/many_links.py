"""Fill `raw` with synthetic English and French wikis of any size, without parsing a dump.

The skew is fitted to the corpus. Targets follow Zipf's law: the first has 0.3% of the links, and
over half have no article. The most frequent ambiguous word has 0.05% of them, and a long tail of
rare senses. A tenth of the links go through a redirect. Files are as large as a real dump's parts.
"""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from wikisense.db.database import Database
from wikisense.etl.store import finishing, publishing, staging
from wikisense.etl.store.files import FileRecord, list_files
from wikisense.etl.store.tables import TABLES_OF_KIND, execute, get_leaf_table
from wikisense.runtime.executors import get_job_count

LINK_FRACTIONS = {"en": 0.8, "fr": 0.2}
LINKS_PER_FILE = 2_500_000
LINKS_PER_PAGE = 25

_FUNCTIONS = """
    create function pg_temp.uniform(n bigint, seed integer) returns float8
    return (hashint8extended(n, seed) & 4294967295)::float8 / 4294967296;
    create function pg_temp.zipf(quantile float8, max_rank integer) returns integer
    return floor(30 * power(max_rank / 30.0::float8 + 1, quantile))::integer - 29;
    create function pg_temp.name(start text, n integer) returns text
    return start || to_hex(hashint4(n)) || ' ' || n::text
"""
_PAGES = """
    insert into {articles} (page_id, title, has_disambiguation_template)
    select page, pg_temp.name('Title', page), page % 41 = 0
    from generate_series({first}, {last}) as page;

    insert into {redirect_pages} (page_id, title, target, to_article)
    select {pages} + page, pg_temp.name('Alias', page), pg_temp.name('Title', page), true
    from generate_series({first}, {last}) as page;

    insert into {categories} (page_id, category)
    select n / 3, pg_temp.name('Category', pg_temp.zipf(pg_temp.uniform(n, 0), {pages} / 5))
    from generate_series(3 * {first}, 3 * {last} + 2) as n;

    insert into {paragraphs} (page_id, paragraph_no, is_lead, text)
    select n / 5, n % 5, n % 5 = 0, repeat(md5(n::text) || ' ', 12)
    from generate_series(5 * {first}, 5 * {last} + 4) as n;

    insert into {links} (
        page_id, paragraph_no, paragraph_hash, char_start, char_end, anchor, form, lemma,
        is_lowercase, target
    )
    select n / 25, n / 5 % 5, hashint4extended(n / 5, 0), n % 5 * 66, n % 5 * 66 + 32, form, form,
        case when form like '%s' then rtrim(form, 's') end, is_noun,
        pg_temp.name(case when n % 10 = 0 and rank <= {pages} then 'Alias' else 'Title' end, rank)
    from (
        select n, rank, is_noun, case
            when kind > 0.5 then pg_temp.name('title', rank)
            when is_noun and kind > 0.2 then pg_temp.name('word', rank / 9)
            when is_noun and kind > 0.15 then pg_temp.name('word', rank / 9) || 's'
            when is_noun and kind > 0.14
                then pg_temp.name('word', pg_temp.zipf(pg_temp.uniform(n, 3), {pages} / 9))
            when kind > 0.14 then pg_temp.name('title', rank)
            else pg_temp.name('other' || floor(-2 * ln(kind / 0.14 + 1e-9))::text, rank)
        end as form
        from (
            -- The most linked articles are names, as of countries.
            select *, rank > 150 and rank % 3 = 0 as is_noun from (
                select n, pg_temp.zipf(pg_temp.uniform(n, 1), {pages} * 5 / 2) as rank,
                    pg_temp.uniform(n, 2) as kind
                from generate_series(25 * {first}, 25 * {last} + 24) as n offset 0
            ) as sampled
        ) as typed offset 0
    ) as with_forms
"""
_LANGUAGE_LINKS = """
    insert into {langlinks} (page_id, to_lang, to_title)
    select page, to_lang, pg_temp.name('Title', page)
    from generate_series({first}, {last}) as page, unnest(array['de', 'en', 'es', 'fr']) as to_lang
    where pg_temp.uniform(page, 4) < 0.7 and to_lang <> {lang}
"""


def fill(db: Database, link_count: int) -> None:
    for lang, fraction in LINK_FRACTIONS.items():
        pages = round(link_count * fraction / LINKS_PER_PAGE)
        size = math.ceil(pages / math.ceil(pages * LINKS_PER_PAGE / LINKS_PER_FILE))
        parts = [("xml", first, min(first + size - 1, pages)) for first in range(1, pages, size)]
        with ThreadPoolExecutor(get_job_count(None)) as threads:
            stage = partial(_stage_file, db, lang, pages)
            files = list(threads.map(stage, [*parts, ("langlinks", 1, pages)]))
        with db.connect(autocommit=True) as connection:
            publishing.publish(connection, files, replace=False)
    with db.connect(autocommit=True) as connection:
        finishing.analyze(connection, db, get_job_count(None))


def _stage_file(db: Database, lang: str, pages: int, part: tuple[str, int, int]) -> FileRecord:
    kind, first, last = part
    with db.connect(autocommit=True) as connection:
        with connection.transaction():
            file = staging.begin_file(
                connection,
                Path(__file__),
                lang=lang,
                kind=kind,
                content_hash=str(part),
                config_hash="",
                settings={"content_lang": lang, "base_url": "", "lemmatiser": None},
                keep=list_files(connection, lang),
            )
            connection.execute(_FUNCTIONS)
            leaves = {table: get_leaf_table(table, file.file_id) for table in TABLES_OF_KIND[kind]}
            statement = _PAGES if kind == "xml" else _LANGUAGE_LINKS
            execute(connection, statement, **leaves, lang=lang, pages=pages, first=first, last=last)
        finishing.build_indexes(connection, db, file, jobs=1)
        finishing.record_counts(connection, file, None)
    return file
