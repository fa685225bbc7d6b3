-- Grain: one row per (run_id, word, example_id).
select
    run_id,
    word,
    example_id,
    case when predicted_sense is not null then confidence end as confidence,
    -- A prediction is correct if it matches any gold sense. An abstention counts as an error.
    coalesce(predicted_sense = any(gold_senses), false) as is_right,
    coalesce(mfs_sense = any(gold_senses), false) as is_mfs_right,
    gold_senses[1] as sense,
    array_to_string(gold_senses, ' | ') as gold_senses,
    predicted_sense,
    fold,
    page_id,
    content_key
from {{ source('ml', 'predictions') }}
