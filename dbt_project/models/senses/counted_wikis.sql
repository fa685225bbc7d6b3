-- Grain: one row per lang.
-- depends_on: {{ ref('int_letter_case') }} {{ ref('int_counterparts') }}
with watermarks as not materialized (
    select * from {{ source('state', 'watermarks') }}
),

counts as (
    select * from watermarks
    where model = 'int_link_counts'
),

per_wiki_models as (
    select unnest(per_wiki_models) as model from {{ source('state', 'build') }}
    union
    select 'int_letter_case' as model
)

select
    coalesce(wikis.lang, counts.lang) as lang,
    wikis.version,
    counts.version as counted_version,
    counts.refreshed_at as counted_at,
    visible.lang is not null as is_visible,
    not exists (
        select 1
        from per_wiki_models
        left join watermarks
            on
                per_wiki_models.model = watermarks.model
                and watermarks.lang = wikis.lang
                and watermarks.version = wikis.version
        where watermarks.version is null
    )
    and not exists (
        select 1
        from {{ ref('stg_wikis') }} as others
        left join watermarks
            on
                watermarks.model = 'int_counterparts'
                and watermarks.lang = wikis.lang
                and others.lang = watermarks.to_lang
                and watermarks.version = greatest(wikis.version, others.version)
        where others.lang <> wikis.lang and watermarks.version is null
    ) as is_current
from {{ ref('stg_wikis') }} as wikis
left join {{ ref('int_visible_wikis') }} as visible on wikis.lang = visible.lang
full join counts on wikis.lang = counts.lang
