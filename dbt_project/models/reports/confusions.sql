-- Grain: one row per (run_id, word, sense, predicted_sense).
select
    run_id,
    word,
    sense,
    predicted_sense,
    count(*) as example_count
from {{ ref('predictions') }}
where not is_right
group by run_id, word, sense, predicted_sense
