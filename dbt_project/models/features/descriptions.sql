-- Grain: one row per (lang, word, sense, part).
select
    inventory.lang,
    inventory.word,
    inventory.sense,
    parts.part,
    parts.page_id,
    parts.text
from {{ ref('inventory') }} as inventory
cross join lateral (
    select
        'title' as part,
        0 as page_id,
        inventory.sense as text
    union all
    select
        'lead' as part,
        inventory.page_id,
        concat_ws(
            ' ', inventory.gloss, string_agg(categories.category, '; ' order by categories.category)
        ) as text
    from {{ ref('stg_categories') }} as categories
    where categories.lang = inventory.lang and categories.page_id = inventory.page_id
) as parts
where parts.text <> ''
