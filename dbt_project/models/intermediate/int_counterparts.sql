-- Grain: one row per (lang, sense, to_lang).
{{ config(
    materialized='per_wiki',
    meta={'upstream_model': 'int_link_counts', 'pairs': true},
    indexes=[{'columns': ['lang', 'sense', 'to_lang'], 'unique': true}],
) }}

with language_links as (
    select
        langlinks.lang,
        pages.title,
        langlinks.to_lang,
        coalesce(redirects.sense, langlinks.to_title) as to_title
    from {{ ref('stg_langlinks') }} as langlinks
    inner join {{ ref('stg_pages') }} as pages
        on langlinks.lang = pages.lang and langlinks.page_id = pages.page_id
    left join {{ ref('int_redirects') }} as redirects
        on langlinks.to_lang = redirects.lang and langlinks.to_title = redirects.title
    where
        langlinks.lang in ({{ this_wiki() }}, {{ other_wiki() }})
        and langlinks.to_lang in ({{ this_wiki() }}, {{ other_wiki() }})
        and langlinks.lang <> langlinks.to_lang
        and (redirects.title is null or redirects.sense is not null)
),

both_directions as (
    select
        lang,
        title as sense,
        to_lang,
        to_title as to_sense,
        false as is_reversed
    from language_links
    where lang = {{ this_wiki() }}
    union all
    select
        to_lang as lang,
        to_title as sense,
        lang as to_lang,
        title as to_sense,
        true as is_reversed
    from language_links
    where lang = {{ other_wiki() }}
),

other_counts as (
    select
        sense,
        sum(link_count) as link_count,
        sum(lowercase_count) as lowercase_count,
        sum(example_count) as example_count
    from {{ ref('int_link_counts') }}
    where lang = {{ other_wiki() }}
    group by sense
)

-- The article's own language link wins. Of several that point to it, the most linked article's.
select distinct on (pairs.sense)
    pairs.lang,
    pairs.sense,
    pairs.to_lang,
    pairs.to_sense,
    coalesce(other_counts.link_count, 0) as to_link_count,
    coalesce(other_counts.lowercase_count, 0) as to_lowercase_count,
    coalesce(other_counts.example_count, 0) as to_example_count
from both_directions as pairs
left join other_counts on pairs.to_sense = other_counts.sense
order by pairs.sense asc, pairs.is_reversed asc, to_link_count desc, pairs.to_sense asc
