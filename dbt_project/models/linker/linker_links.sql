-- Grain: one row per (lang, page_id, paragraph_no, char_start).
{{ config(schema='features') }}

select
    links.lang,
    links.page_id,
    links.paragraph_no,
    links.char_start,
    links.char_end,
    links.sense
from {{ ref('int_resolved_links') }} as links
inner join {{ ref('int_entities') }} as entities
    on links.lang = entities.lang and links.sense = entities.sense
