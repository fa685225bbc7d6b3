-- Grain: one row per (lang, word, page_id, paragraph_no, char_start).
select
    lang,
    word,
    ''::text collate "C" as sense,
    file_id,
    page_id,
    paragraph_no,
    char_start,
    char_end
from {{ source('features', 'unlinked') }}
where turn < 80
