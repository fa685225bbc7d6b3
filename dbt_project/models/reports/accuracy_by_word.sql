-- Grain: one row per (run_id, word).
select
    words.run_id,
    words.word,
    words.sense_count,
    scores.example_count,
    scores.right_count::double precision / nullif(scores.example_count, 0) as accuracy,
    scores.mfs_right_count::double precision / nullif(scores.example_count, 0) as mfs_accuracy,
    words.skipped_because,
    scores.right_count,
    scores.mfs_right_count,
    scores.answered_count,
    words.data_fingerprint
from {{ ref('stg_run_words') }} as words
inner join {{ ref('stg_evaluations') }} as runs on words.run_id = runs.run_id
cross join lateral (
    select
        count(*) as example_count,
        count(*) filter (where predictions.is_right) as right_count,
        count(*) filter (where predictions.is_mfs_right) as mfs_right_count,
        count(predictions.predicted_sense) as answered_count
    from {{ ref('stg_predictions') }} as predictions
    where predictions.run_id = words.run_id and predictions.word = words.word
) as scores
