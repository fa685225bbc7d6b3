-- Grain: one row per (lang, word, sense, support_lang).
with followed as (
    select
        kept.lang,
        kept.word,
        kept.sense,
        others.lang as support_lang,
        counterpart.to_sense as support_sense,
        kept.example_count as reference_count,
        counterpart.to_example_count,
        counterpart.is_disambiguation,
        count(*) over (
            partition by kept.lang, kept.word, others.lang, counterpart.to_sense
        ) as sharing_count
    from {{ ref('int_kept_senses') }} as kept
    inner join {{ ref('int_visible_wikis') }} as others on kept.lang <> others.lang
    left join lateral (
        select
            counterparts.to_sense,
            counterparts.to_example_count,
            (
                select counts.is_disambiguation
                from {{ ref('int_link_counts') }} as counts
                where counts.lang = counterparts.to_lang and counts.sense = counterparts.to_sense
                limit 1
            ) as is_disambiguation
        from {{ ref('counterparts') }} as counterparts
        where
            counterparts.lang = kept.lang
            and counterparts.sense = kept.sense
            and counterparts.to_lang = others.lang
        -- Keeps this an index look-up for each sense, whatever the planner's estimates.
        limit 1
    ) as counterpart on true
),

filtered as (
    select
        *,
        case
            when support_sense is null then 'no language link'
            -- Its links could be examples of either sense.
            when sharing_count > 1 then 'shared counterpart'
            when is_disambiguation then 'disambiguation page'
            when to_example_count = 0 then 'no links to the counterpart'
        end as gap_because
    from followed
)

select
    lang,
    word,
    sense,
    support_lang,
    support_sense,
    reference_count,
    (case when gap_because is null then to_example_count else 0 end)::integer as support_count,
    gap_because
from filtered
