-- Grain: one row per (lang, word, sense, support_lang).
select
    lang,
    word,
    sense,
    support_lang,
    support_sense,
    reference_count,
    gap_because
from {{ ref('support_senses') }}
where gap_because is not null
