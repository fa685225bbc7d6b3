-- Grain: one row per lang.
select
    lang,
    content_lang,
    base_url,
    first_version,
    version
from {{ source('raw', 'wikis') }}
