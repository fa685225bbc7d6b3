"""Record which wikis are partial, count empty articles, and list the pages that are not loaded."""

from alembic import op

revision = "0007"
down_revision = "0006"

COLUMNS = """
alter table raw.files
    add column empty_articles bigint,
    add column sanitized_rows bigint;

alter table raw.wikis
    add column is_partial boolean not null default false,
    add column has_all_redirects boolean not null default true;
"""

# Existing wikis are partial if a file is damaged or a part number is missing.
BACKFILL = """
with files as (
    select lang, kind, damage,
        (regexp_match(name, '-(articles|multistream|current|history)([0-9]{1,4})[.]xml'))[2]::int
            as part
    from raw.files
    where version is not null
),

partial_wikis as (
    select lang from files
    where kind = 'xml'
    group by lang
    having count(damage) > 0 or (count(part) > 0 and count(distinct part) < greatest(2, max(part)))
)

update raw.wikis
set is_partial = true,
    has_all_redirects = (
        select count(distinct kind) = 2 from files
        where files.lang = wikis.lang and kind in ('page', 'redirect') and damage is null
    )
where lang in (select lang from partial_wikis)
"""

VIEW = """
create view raw.unloaded_pages as
select
    page_rows.lang,
    page_rows.page_id,
    page_rows.title,
    exists (
        select from raw.page_props
        where page_props.lang = page_rows.lang
            and page_props.page_id = page_rows.page_id
            and page_props.name = 'disambiguation'
    ) as is_disambiguation
from raw.page_rows
where not page_rows.is_redirect
    -- Where the page table and the XML disagree, the XML takes precedence.
    and not exists (
        select from raw.articles
        where articles.lang = page_rows.lang and articles.title = page_rows.title
    )
    and not exists (
        select from raw.redirect_pages
        where redirect_pages.lang = page_rows.lang and redirect_pages.title = page_rows.title
    )
"""


def upgrade() -> None:
    for statement in (COLUMNS, BACKFILL, VIEW):
        op.execute(statement)
