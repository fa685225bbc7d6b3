-- Grain: one row per (run_id, word, example_id).
select
    predictions.run_id,
    predictions.word,
    predictions.example_id,
    predictions.sense,
    predictions.gold_senses,
    predictions.predicted_sense,
    predictions.confidence,
    predictions.is_right,
    predictions.is_mfs_right,
    predictions.fold,
    predictions.page_id,
    predictions.content_key
from {{ ref('stg_predictions') }} as predictions
inner join {{ ref('stg_evaluations') }} as runs on predictions.run_id = runs.run_id
