-- Grain: one row per link of a sense that has examples, or is close to having them.
-- The margin keeps the examples of somewhat lower thresholds out of the topic vectors too.
with near_senses as (
    select
        lang,
        word,
        sense,
        min_senses,
        count(*) over (partition by lang, word) as near_count
    from {{ ref('int_filtered_senses') }}
    where is_article and is_common_noun and (is_frequent or example_count >= 3)
)

select
    near_senses.lang,
    links.page_id,
    links.paragraph_no
from near_senses
inner join {{ ref('links') }} as links
    on
        near_senses.lang = links.lang
        and near_senses.word = links.word
        and near_senses.sense = links.sense
where near_senses.near_count >= least(2, near_senses.min_senses)
