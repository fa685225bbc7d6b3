-- Grain: one row per (run_id, other_run_id).
{%- set words %}
    select words.accuracy, words.other_accuracy
    from {{ ref('comparisons_by_word') }} as words
    where words.run_id = runs.run_id and words.other_run_id = runs.other_run_id
{%- endset %}

select
    runs.*,
    scores.*
from {{ ref('int_comparable_runs') }} as runs
cross join lateral ({{ paired_statistics(words) }}) as scores
