-- Grain: one row per (run_id, bin).
with binned as (
    select
        predictions.run_id,
        predictions.confidence,
        predictions.is_right,
        -- A confidence of exactly 1 belongs to the last bin.
        least(floor(predictions.confidence * 10), 9)::integer as bin
    from {{ ref('stg_predictions') }} as predictions
    inner join {{ ref('stg_evaluations') }} as runs on predictions.run_id = runs.run_id
    where predictions.confidence is not null
)

select
    run_id,
    bin,
    bin / 10.0::double precision as confidence_from,
    (bin + 1) / 10.0::double precision as confidence_to,
    count(*) as example_count,
    avg(confidence) as mean_confidence,
    avg(is_right::integer)::double precision as accuracy
from binned
group by run_id, bin
