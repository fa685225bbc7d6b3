-- Grain: one row per (run_id, other_run_id, word).
select
    pairs.run_id,
    pairs.other_run_id,
    words.word,
    words.sense_count,
    words.example_count,
    words.accuracy,
    others.accuracy as other_accuracy,
    words.accuracy - others.accuracy as difference,
    case
        when words.right_count > others.right_count then 'win'
        when words.right_count < others.right_count then 'loss'
        else 'tie'
    end as outcome
from {{ ref('int_comparable_runs') }} as pairs
inner join {{ ref('accuracy_by_word') }} as words on pairs.run_id = words.run_id
inner join {{ ref('accuracy_by_word') }} as others
    on
        pairs.other_run_id = others.run_id
        and words.word = others.word
        and words.data_fingerprint = others.data_fingerprint
where words.skipped_because is null and others.skipped_because is null
