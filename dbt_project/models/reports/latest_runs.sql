-- Grain: one row per (test_set, competitor).
select
    runs.test_set,
    runs.test_set_name,
    runs.is_main_test_set,
    runs.corpus,
    runs.lang,
    runs.grain,
    runs.competitor,
    runs.system,
    runs.variant,
    runs.run_id,
    -- Rounded, because a sum of floats depends on its order. Every column that a filter may use is
    -- in the partition, so that PostgreSQL scores only the runs that are asked for.
    rank() over (
        partition by
            runs.test_set, runs.test_set_name, runs.is_main_test_set, runs.corpus, runs.lang, runs.grain
        order by round(scores.macro_accuracy::numeric, 10) desc
    ) as rank,
    scores.word_count,
    scores.example_count,
    scores.macro_accuracy,
    gains.macro_accuracy_low,
    gains.macro_accuracy_high,
    scores.micro_accuracy,
    scores.mfs_macro_accuracy,
    scores.mfs_micro_accuracy,
    gains.error_reduction,
    gains.error_reduction_low,
    gains.error_reduction_high,
    gains.p_value,
    gains.win_count,
    gains.loss_count,
    gains.tie_count,
    scores.coverage,
    scores.precision,
    scores.f1,
    scores.calibration_error,
    runs.finished_at,
    runs.protocol
from {{ ref('runs') }} as runs
cross join lateral (
    select accuracy.* from {{ ref('accuracy') }} as accuracy
    where accuracy.run_id = runs.run_id
    -- Keeps this a look-up for each run, whatever the planner's estimates.
    offset 0
) as scores
cross join lateral (
    select reduction.* from {{ ref('error_reduction') }} as reduction
    where reduction.run_id = runs.run_id
    offset 0
) as gains
where runs.is_latest and runs.word_count > 0 and not runs.is_curve_point
