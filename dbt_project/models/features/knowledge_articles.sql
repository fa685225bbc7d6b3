-- Grain: one row per (lang, page_id).
with senses as (
    select
        words.lang,
        counts.sense,
        counts.page_id
    from {{ ref('words') }} as words
    inner join {{ ref('int_link_counts') }} as counts
        on words.lang = counts.lang and words.word = counts.word
),

ranked as (
    select
        lang,
        page_id,
        0 as turn
    from senses
    where page_id is not null
    union all
    select
        senses.lang,
        linking.page_id,
        linking.turn
    from senses
    cross join lateral (
        select
            links.page_id,
            row_number() over (order by {{ seeded_order('links') }}) as turn
        from {{ ref('links') }} as links
        where links.lang = senses.lang and links.sense = senses.sense
        order by turn
        limit 20
    ) as linking
    union all
    select
        lang,
        page_id,
        null as turn
    from {{ ref('stg_pages') }}
)

select
    lang,
    page_id,
    min(turn) as turn
from ranked
group by lang, page_id
