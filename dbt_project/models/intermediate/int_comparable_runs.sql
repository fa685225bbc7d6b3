-- Grain: one row per (run_id, other_run_id).
select
    runs.run_id,
    others.run_id as other_run_id,
    runs.corpus,
    runs.lang,
    runs.grain,
    runs.system,
    runs.variant,
    others.system as other_system,
    others.variant as other_variant
from {{ ref('stg_evaluations') }} as runs
inner join {{ ref('stg_evaluations') }} as others
    on
        runs.corpus = others.corpus
        and runs.lang = others.lang
        and runs.grain = others.grain
        and runs.run_id <> others.run_id
where exists (
    select 1
    from {{ ref('stg_run_words') }} as words
    inner join {{ ref('stg_run_words') }} as other_words
        on words.word = other_words.word and words.data_fingerprint = other_words.data_fingerprint
    where
        words.run_id = runs.run_id
        and other_words.run_id = others.run_id
        and words.skipped_because is null
        and other_words.skipped_because is null
)
