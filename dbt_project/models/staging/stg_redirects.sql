-- Grain: one row per redirect page.
select
    lang,
    title,
    case when to_article then target end as target
from {{ source('raw', 'redirects') }}
