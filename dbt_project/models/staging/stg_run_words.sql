-- Grain: one row per (run_id, word).
select
    run_id,
    word,
    sense_count,
    skipped_because,
    data_fingerprint
from {{ source('ml', 'run_words') }}
