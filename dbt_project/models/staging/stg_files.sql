-- Grain: one row per file_id.
select
    file_id,
    lang,
    version
from {{ source('raw', 'files') }}
where version is not null
