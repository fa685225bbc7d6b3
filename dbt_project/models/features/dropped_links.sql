-- Grain: one row per (lang, word, page_id, paragraph_no, char_start).
select
    words.lang,
    words.word,
    dropped.sense,
    dropped.file_id,
    dropped.page_id,
    dropped.paragraph_no,
    dropped.char_start,
    dropped.char_end
from {{ ref('words') }} as words
cross join lateral (
    select links.*
    from {{ ref('links') }} as links
    where
        links.lang = words.lang
        and links.word = words.word
        and not links.is_repeat
        and links.sense not in (
            select kept.sense
            from {{ ref('int_kept_senses') }} as kept
            where kept.lang = words.lang and kept.word = words.word
        )
    order by {{ seeded_order('links') }}
    limit 30
) as dropped
