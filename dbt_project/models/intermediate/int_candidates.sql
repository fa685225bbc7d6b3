-- Grain: one row per (lang, word, sense).
select
    filtered.lang,
    filtered.word,
    filtered.sense,
    filtered.link_count,
    filtered.lowercase_count,
    filtered.example_count,
    filtered.page_id,
    filtered.file_id,
    filtered.is_frequent,
    filtered.common_noun_evidence,
    survivors.example_count as word_example_count,
    case
        when not filtered.is_article then 'disambiguation page'
        when not filtered.is_common_noun then 'not a common noun'
        when not filtered.is_frequent then 'too few examples'
        when survivors.sense_count < filtered.min_senses then 'too few senses'
    end as dropped_because
from {{ ref('int_filtered_senses') }} as filtered
-- Not a window function: that would keep joins, and look-ups by sense, from using the indexes.
cross join lateral (
    select
        count(*) as sense_count,
        sum(siblings.example_count) as example_count
    from {{ ref('int_filtered_senses') }} as siblings
    where
        filtered.is_frequent and filtered.is_article and filtered.is_common_noun
        and siblings.is_frequent and siblings.is_article and siblings.is_common_noun
        and siblings.lang = filtered.lang
        and siblings.word = filtered.word
) as survivors
