-- Grain: one row per (run_id, word, support_lang).
select
    support.run_id,
    support.word,
    support.support_lang,
    support.least_support_count,
    support.training_translation_count,
    support.translated_count,
    support.unaligned_count
from {{ source('support', 'run_support') }} as support
inner join {{ source('ml', 'runs') }} as runs on support.run_id = runs.run_id
where runs.finished_at is not null
