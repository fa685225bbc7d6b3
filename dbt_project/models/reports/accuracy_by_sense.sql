-- Grain: one row per (run_id, word, sense).
with uses as (
    select
        predictions.run_id,
        predictions.word,
        roles.sense,
        roles.is_gold,
        predictions.is_right,
        predictions.is_mfs_right
    from {{ ref('predictions') }} as predictions
    cross join lateral (
        values (predictions.sense, true), (predictions.predicted_sense, false)
    ) as roles (sense, is_gold)
    where roles.sense is not null
)

select
    run_id,
    word,
    sense,
    count(*) filter (where is_gold) as example_count,
    count(*) filter (where is_gold and is_right) as right_count,
    avg(is_right::integer::double precision) filter (where is_gold) as accuracy,
    avg(is_mfs_right::integer::double precision) filter (where is_gold) as mfs_accuracy,
    count(*) filter (where not is_gold) as answer_count,
    avg(is_right::integer::double precision) filter (where not is_gold) as precision
from uses
group by run_id, word, sense
