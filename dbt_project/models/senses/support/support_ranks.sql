-- Grain: one row per (lang, word, support_lang, fills_gaps, fold).
select
    lang,
    word,
    support_lang,
    fills_gaps,
    purpose,
    fold,
    sum(translation_count) as translation_count,
    sum(sample_count) as sample_count,
    row_number() over (
        partition by lang, word, fills_gaps, purpose, fold
        order by sum(translation_count) asc, sum(sample_count) desc, support_lang asc
    ) as place
from {{ ref('support_plans') }}
group by lang, word, support_lang, fills_gaps, purpose, fold
