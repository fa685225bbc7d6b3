-- Grain: one row per (lang, title).
{{ config(materialized='per_wiki', indexes=[{'columns': ['lang', 'title'], 'unique': true}]) }}

with recursive redirects as (
    select
        redirects.lang,
        redirects.title,
        min(redirects.target) as target
    from {{ ref('stg_redirects') }} as redirects
    where
        redirects.lang = {{ this_wiki() }}
        and not exists (
            select 1
            from {{ ref('stg_pages') }} as pages
            where pages.lang = redirects.lang and pages.title = redirects.title
        )
    group by redirects.lang, redirects.title
),

-- Walking backwards from the end of each chain never enters a loop.
resolved as (
    select
        last_hops.title,
        last_hops.target as sense
    from redirects as last_hops
    left join redirects as further on last_hops.target = further.title
    where further.title is null
    union all
    select
        redirects.title,
        resolved.sense
    from resolved
    inner join redirects on resolved.title = redirects.target
)

select
    redirects.lang,
    redirects.title,
    resolved.sense
from redirects
left join resolved on redirects.title = resolved.title
