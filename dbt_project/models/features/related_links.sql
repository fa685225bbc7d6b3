-- Grain: one row per (lang, word, sense, page_id, paragraph_no, char_start).
select
    kept.lang,
    kept.word,
    kept.sense,
    related.file_id,
    related.page_id,
    related.paragraph_no,
    related.char_start,
    related.char_end
from {{ ref('int_kept_senses') }} as kept
cross join lateral (
    select links.*
    from {{ ref('links') }} as links
    where
        links.lang = kept.lang
        and links.sense = kept.sense
        and not links.is_repeat
        -- A paragraph that links the word itself could be a test example's, in another article.
        and links.paragraph_hash not in (
            select word_links.paragraph_hash
            from {{ ref('links') }} as word_links
            where word_links.lang = kept.lang and word_links.word = kept.word
        )
    order by {{ seeded_order('links') }}
    limit 30
) as related
