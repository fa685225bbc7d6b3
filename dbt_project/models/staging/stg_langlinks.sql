-- Grain: one row per (lang, page_id, to_lang).
select
    lang,
    page_id,
    to_lang,
    to_title
from {{ source('raw', 'langlinks') }}
-- A link to a section names an article about something wider.
where octet_length(to_title) between 1 and 255 and coalesce(to_fragment, '') = ''
