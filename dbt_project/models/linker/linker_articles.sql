-- Grain: one row per (lang, page_id).
{{ config(schema='features') }}

select
    pages.lang,
    pages.page_id,
    pages.title,
    ('x' || left(md5('fold ' || pages.page_id), 7))::bit(28)::integer % {{ var('fold_count') }} as fold,
    md5(pages.page_id::text) as sample_rank
from {{ ref('stg_pages') }} as pages
where
    not pages.is_disambiguation
    and exists (
        select 1
        from {{ ref('stg_paragraphs') }} as paragraphs
        where paragraphs.lang = pages.lang and paragraphs.page_id = pages.page_id
    )
