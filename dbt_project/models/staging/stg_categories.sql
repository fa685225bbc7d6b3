-- Grain: one row per (lang, page_id, category).
select
    lang,
    page_id,
    category
from {{ source('raw', 'categories') }}
