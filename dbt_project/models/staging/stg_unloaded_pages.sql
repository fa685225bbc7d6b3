-- Grain: one row per (lang, page_id).
select
    lang,
    page_id,
    title,
    is_disambiguation
from {{ source('raw', 'unloaded_pages') }}
