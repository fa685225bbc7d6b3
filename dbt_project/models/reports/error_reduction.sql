-- Grain: one row per run_id.
{%- set pairs %}
    select words.accuracy, words.mfs_accuracy as other_accuracy
    from {{ ref('accuracy_by_word') }} as words
    where words.run_id = runs.run_id and words.skipped_because is null
{%- endset %}

select
    runs.run_id,
    scores.word_count,
    scores.macro_accuracy,
    scores.macro_accuracy_low,
    scores.macro_accuracy_high,
    scores.other_macro_accuracy as mfs_macro_accuracy,
    scores.error_reduction,
    scores.error_reduction_low,
    scores.error_reduction_high,
    scores.p_value,
    scores.win_count,
    scores.loss_count,
    scores.tie_count
from {{ ref('stg_evaluations') }} as runs
cross join lateral ({{ paired_statistics(pairs) }}) as scores
