-- Grain: one row per (lang, word, sense, support_lang, fills_gaps, fold).
with counts as (
    select
        lang,
        word,
        sense,
        support_lang,
        support_sense,
        'train' as purpose,
        null::integer as fold,
        reference_count,
        support_count
    from {{ ref('support_senses') }}
    union all
    select
        senses.lang,
        senses.word,
        senses.sense,
        senses.support_lang,
        senses.support_sense,
        'evaluate' as purpose,
        training.fold,
        training.reference_count,
        senses.support_count
    from {{ ref('support_senses') }} as senses
    cross join lateral (
        select folds.*
        from {{ ref('int_training_counts') }} as folds
        where folds.lang = senses.lang and folds.word = senses.word and folds.sense = senses.sense
        -- Keeps this a look-up of one word, whatever the planner's estimates.
        offset 0
    ) as training
    where training.reference_count > 0
),

variants as (
    select
        counts.*,
        choices.fills_gaps
    from counts
    cross join (values (true), (false)) as choices (fills_gaps)
    where choices.fills_gaps or counts.support_count > 0
),

balanced as (
    {{ balanced_counts(
        'variants',
        'lang, word, support_lang, fills_gaps, purpose, fold',
        "case when not fills_gaps then null when purpose = 'train' then 9 else 10 end",
    ) }}
)

select
    lang,
    word,
    sense,
    support_lang,
    support_sense,
    fills_gaps,
    purpose,
    fold,
    reference_count,
    support_count,
    sample_count,
    translation_count
from balanced
