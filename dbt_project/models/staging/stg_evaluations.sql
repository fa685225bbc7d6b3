-- Grain: one row per run_id.
select
    run_id,
    corpus,
    lang,
    system,
    grain,
    data_fingerprint,
    finished_at,
    variant,
    versions ->> 'data' as data_version,
    settings::text as settings,
    protocol
from {{ source('ml', 'runs') }}
where kind = 'evaluate' and finished_at is not null
