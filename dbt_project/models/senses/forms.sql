-- Grain: one row per (lang, form).
select
    words.lang,
    words.word,
    forms.form,
    forms.link_count
from {{ ref('words') }} as words
cross join lateral (
    select
        links.form,
        count(*) as link_count
    from {{ ref('links') }} as links
    where links.lang = words.lang and links.word = words.word
    group by links.form
) as forms
