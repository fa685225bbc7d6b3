-- Grain: one row per (lang, page_id, paragraph_no, char_start).
select
    lang,
    page_id,
    paragraph_no,
    char_start,
    char_end,
    file_id,
    paragraph_hash,
    target,
    form,
    coalesce(lemma, form) as lemma,
    -- Unicode calls Georgian letters lower-case, but Georgian names take no capital.
    case when ascii(form) not between x'10D0'::int and x'10FF'::int then is_lowercase end
        as is_lowercase
from {{ source('raw', 'links') }}
-- An anchor longer than any title is no word, and might not fit in an index.
where octet_length(form) <= 255
