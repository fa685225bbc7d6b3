-- Grain: one row per (lang, page_id).
select
    lang,
    page_id,
    file_id,
    title,
    is_disambiguation
from {{ source('raw', 'pages') }}
