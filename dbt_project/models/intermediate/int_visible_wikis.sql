-- Grain: one row per lang.
-- depends_on: {{ ref('int_link_counts') }}
select
    wikis.lang,
    wikis.content_lang,
    wikis.base_url,
    watermarks.refreshed_at as counted_at
from {{ ref('stg_wikis') }} as wikis
inner join {{ source('state', 'watermarks') }} as watermarks on wikis.lang = watermarks.lang
-- Counts from before a replacement point into files that are gone.
where watermarks.model = 'int_link_counts' and watermarks.version >= wikis.first_version
