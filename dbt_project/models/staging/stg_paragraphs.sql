-- Grain: one row per (lang, page_id, paragraph_no).
select
    lang,
    page_id,
    paragraph_no,
    file_id,
    is_lead,
    text
from {{ source('raw', 'paragraphs') }}
