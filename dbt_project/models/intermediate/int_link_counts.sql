-- Grain: one row per (lang, word, sense).
{{ config(
    materialized='per_wiki',
    meta={'upstream_model': 'int_inflections'},
    indexes=[
        {'columns': ['lang', 'word', 'sense'], 'unique': true},
        {'columns': ['lang', 'sense', 'word']},
        {'columns': ['lang', 'example_count']},
    ],
) }}

with links as (
    select
        links.*,
        coalesce(inflections.word, links.form) as word
    from {{ ref('int_resolved_links') }} as links
    left join {{ ref('int_inflections') }} as inflections
        on links.lang = inflections.lang and links.form = inflections.form
    where links.lang = {{ this_wiki() }} and links.file_version <= {{ this_version() }}
),

marked_links as (
    select
        *,
        row_number() over (
            partition by word, sense, paragraph_hash, char_start, char_end
            order by page_id, paragraph_no
        ) > 1 as is_repeat
    from links
),

counts as (
    select
        word,
        sense,
        count(*)::integer as link_count,
        count(is_lowercase)::integer as cased_count,
        (count(*) filter (where is_lowercase))::integer as lowercase_count,
        (count(*) filter (where not is_repeat))::integer as example_count,
        -- Storing the links here spares a look-up from scanning all links to a popular article.
        array_agg(row(
            page_id, paragraph_hash, file_id, paragraph_no, char_start, char_end, is_repeat, form
        )::wikisense_meta.link) as links
    from marked_links
    group by word, sense
),

articles as (
    select distinct on (title)
        title,
        page_id,
        file_id,
        is_disambiguation
    from {{ ref('stg_pages') }}
    where lang = {{ this_wiki() }}
    order by title asc, page_id desc
),

-- In a partial wiki, most link targets are in parts that are not loaded.
unloaded_disambiguation_pages as (
    select distinct title
    from {{ ref('stg_unloaded_pages') }}
    where lang = {{ this_wiki() }} and is_disambiguation
),

dated_articles as (
    select distinct page_id
    from {{ ref('stg_categories') }}
    where lang = {{ this_wiki() }} and {{ matches('category', '[[:digit:]]{3}') }}
)

select
    {{ this_wiki() }}::text collate "C" as lang,
    counts.word,
    counts.sense,
    counts.link_count,
    counts.cased_count,
    counts.lowercase_count,
    counts.example_count,
    articles.page_id,
    articles.file_id,
    counts.links,
    coalesce(articles.is_disambiguation, unloaded.title is not null) as is_disambiguation,
    dated_articles.page_id is not null as has_dated_category,
    counts.sense like '% (%)'
    and {{ caseless("regexp_replace(counts.sense, ' [(][^(]+[)]$', '')") }}
    = {{ caseless('counts.word') }} as is_qualified
from counts
left join articles on counts.sense = articles.title
left join unloaded_disambiguation_pages as unloaded on counts.sense = unloaded.title
left join dated_articles on articles.page_id = dated_articles.page_id
