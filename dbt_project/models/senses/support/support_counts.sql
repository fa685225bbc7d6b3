-- Grain: one row per (lang, word, sense, support_lang).
with balanced as (
    {{ balanced_counts(ref('support_senses'), 'lang, word, support_lang', 9) }}
)

select
    lang,
    word,
    sense,
    support_lang,
    reference_count,
    support_count,
    sample_count,
    translation_count,
    support_sense,
    gap_because
from balanced
