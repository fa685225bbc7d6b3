-- Grain: one row per (lang, page_id, paragraph_no, char_start).
select
    links.lang,
    links.word,
    links.sense,
    links.page_id,
    {{ article_order('links') }} as article_order,
    {{ example_id('links') }} as example_id,
    links.file_id,
    links.paragraph_no,
    links.char_start,
    links.char_end,
    {{ content_key('paragraph.text', 'links.char_start', 'links.char_end') }} as content_key,
    paragraph.text
from {{ ref('links') }} as links
cross join lateral (
    select ({{ paragraph_of('links') }}) as text
    -- Fetches the paragraph once for both its uses, and not at all if neither is read.
    limit 1
) as paragraph
where not links.is_repeat
