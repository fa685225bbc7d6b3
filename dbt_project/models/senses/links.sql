-- Grain: one row per (lang, page_id, paragraph_no, char_start).
select
    counts.lang,
    counts.word,
    counts.sense,
    link.form,
    link.file_id,
    link.page_id,
    link.paragraph_no,
    link.char_start,
    link.char_end,
    link.paragraph_hash,
    link.is_repeat
from {{ ref('int_link_counts') }} as counts
inner join {{ ref('int_visible_wikis') }} as wikis on counts.lang = wikis.lang
cross join lateral unnest(counts.links) as link
