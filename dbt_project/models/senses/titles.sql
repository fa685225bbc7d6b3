-- Grain: one row per (lang, sense, to_lang).
with senses as (
    select distinct
        lang,
        sense,
        page_id
    from {{ ref('int_kept_senses') }}
)

select
    senses.lang,
    senses.sense,
    titles.to_lang,
    titles.to_title
from senses
cross join lateral (
    -- A counterpart wins, because it has been followed through redirects.
    select distinct on (known.to_lang)
        known.to_lang,
        known.to_title
    from (
        select
            counterparts.to_lang,
            counterparts.to_sense as to_title,
            1 as preference
        from {{ ref('counterparts') }} as counterparts
        where counterparts.lang = senses.lang and counterparts.sense = senses.sense
        union all
        select
            langlinks.to_lang,
            langlinks.to_title,
            2 as preference
        from {{ ref('stg_langlinks') }} as langlinks
        where langlinks.lang = senses.lang and langlinks.page_id = senses.page_id
    ) as known
    order by known.to_lang, known.preference, known.to_title
) as titles
