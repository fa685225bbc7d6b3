-- Grain: one row per (lang, page_id, paragraph_no, char_start).
select
    lang,
    page_id,
    paragraph_no,
    char_start,
    form,
    sense
from {{ ref('int_resolved_links') }} as links
where not exists (
    select 1
    from {{ ref('stg_pages') }} as pages
    where pages.lang = links.lang and pages.title = links.sense and pages.is_disambiguation
)
