-- Grain: one row per (lang, word, support_lang, example_id).
select
    senses.lang,
    senses.word,
    senses.sense,
    senses.support_lang,
    links.turn,
    links.example_id,
    links.page_id,
    links.text,
    links.char_start,
    links.char_end,
    links.content_key
from {{ ref('support_senses') }} as senses
cross join lateral (
    {{ supporting_links('senses', 'least(senses.support_count, 500)') }}
) as links
