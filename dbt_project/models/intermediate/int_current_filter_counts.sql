-- Grain: one row per (lang, outcome).
{%- set cached_rows %}
    from {{ ref('int_filter_counts') }} as cached
    where cached.lang = wikis.lang and cached.inputs = wikis.inputs
{%- endset %}

select counts.*
from {{ ref('int_filter_inputs') }} as wikis
cross join lateral (
    select cached.* {{ cached_rows }}
    union all
    select uncached.*
    from (
        select live.* from {{ ref('int_live_filter_counts') }} as live
        where live.lang = wikis.lang
        -- Keeps the condition below outside the aggregate, which is then skipped.
        offset 0
    ) as uncached
    where not exists (select 1 {{ cached_rows }})
) as counts
