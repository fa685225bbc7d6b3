-- Grain: one row per run_id.
select
    runs.run_id,
    runs.corpus,
    runs.lang,
    runs.system,
    runs.grain,
    scores.word_count,
    scores.example_count,
    scores.macro_accuracy,
    scores.right_count / nullif(scores.example_count, 0) as micro_accuracy,
    scores.mfs_macro_accuracy,
    scores.mfs_right_count / nullif(scores.example_count, 0) as mfs_micro_accuracy,
    (
        select
            sum(bins.example_count * abs(bins.accuracy - bins.mean_confidence))
            / sum(bins.example_count)
        from {{ ref('calibration') }} as bins
        where bins.run_id = runs.run_id
    ) as calibration_error,
    scores.skipped_word_count,
    runs.data_fingerprint,
    runs.finished_at,
    runs.variant,
    scores.answered_count / nullif(scores.example_count, 0) as coverage,
    scores.right_count / nullif(scores.answered_count, 0) as precision,
    2 * scores.right_count / nullif(scores.answered_count + scores.example_count, 0) as f1,
    runs.protocol
from {{ ref('stg_evaluations') }} as runs
cross join lateral (
    select
        count(words.accuracy) as word_count,
        count(*) - count(words.accuracy) as skipped_word_count,
        coalesce(sum(words.example_count), 0)::bigint as example_count,
        -- In a fixed order, or equal runs would differ in their last digit.
        avg(words.accuracy order by words.accuracy) as macro_accuracy,
        avg(words.mfs_accuracy order by words.mfs_accuracy) as mfs_macro_accuracy,
        sum(words.right_count)::double precision as right_count,
        sum(words.mfs_right_count)::double precision as mfs_right_count,
        sum(words.answered_count)::double precision as answered_count
    from {{ ref('accuracy_by_word') }} as words
    where words.run_id = runs.run_id
) as scores
