-- Grain: one row per (lang, word, sense), which stands for its class.
{{ config(materialized='per_wiki', meta={'upstream_model': 'int_link_counts'}) }}

with classes as (
    select
        lang,
        min(array[word, sense]) as first_member,
        {{ matches('word', '^[[:digit:]]') }} as is_number,
        count(*) as sense_count,
        count(page_id) as loaded_sense_count,
        sum(link_count) as all_link_count,
        sum(cased_count) as all_cased_count,
        sum(example_count) as all_example_count
    from {{ ref('int_link_counts') }}
    where lang = {{ this_wiki() }}
    -- All that int_filtered_senses reads of a sense where letter case decides.
    group by lang, is_number, link_count, lowercase_count, example_count, is_disambiguation, is_qualified
)

select
    lang,
    first_member[1] as word,
    first_member[2] as sense,
    is_number,
    sense_count,
    loaded_sense_count,
    all_link_count as link_count,
    all_cased_count as cased_count,
    all_example_count as example_count
from classes
