-- Grain: one row per run_id.
select
    runs.run_id,
    runs.kind,
    runs.corpus,
    runs.lang,
    runs.system,
    runs.variant,
    string_agg(distinct words.support_lang, ',' order by words.support_lang) as support,
    count(distinct words.word) as word_count,
    sum(words.training_translation_count) as training_translation_count,
    sum(words.translated_count) as translated_count,
    sum(words.unaligned_count) as unaligned_count
from {{ source('ml', 'runs') }} as runs
inner join {{ ref('translations_by_word') }} as words on runs.run_id = words.run_id
group by runs.run_id, runs.kind, runs.corpus, runs.lang, runs.system, runs.variant
