-- Grain: one row per (lang, sense).
{{ config(
    schema='intermediate',
    materialized='per_wiki',
    meta={'upstream_model': 'int_link_counts'},
    indexes=[{'columns': ['lang', 'sense'], 'unique': true}],
) }}

with articles as (
    select distinct on (title)
        title,
        page_id,
        is_disambiguation
    from {{ ref('stg_pages') }}
    where lang = {{ this_wiki() }}
    order by title asc, page_id desc
),

-- A partial wiki knows the page ids of the link targets that it lacks.
unloaded_pages as (
    select distinct on (title)
        title,
        page_id,
        is_disambiguation
    from {{ ref('stg_unloaded_pages') }}
    where lang = {{ this_wiki() }}
    order by title asc, page_id desc
),

targets as (
    select
        sense,
        sum(link_count)::integer as link_count
    from {{ ref('int_link_counts') }}
    where lang = {{ this_wiki() }}
    group by sense
)

select
    {{ this_wiki() }}::text collate "C" as lang,
    coalesce(articles.page_id, unloaded_pages.page_id) as page_id,
    coalesce(articles.title, targets.sense) as sense,
    coalesce(targets.link_count, 0) as link_count
from articles
full join targets on articles.title = targets.sense
left join unloaded_pages on targets.sense = unloaded_pages.title
where coalesce(articles.is_disambiguation, unloaded_pages.is_disambiguation) is not true
