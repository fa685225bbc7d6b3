-- Grain: one row per (lang, word, support_lang, fills_gaps, fold, example_id).
-- A sense's folds are gathered in one row, so that its links are sampled once for all of them.
with plans as (
    select
        lang,
        word,
        sense,
        support_lang,
        support_sense,
        fills_gaps,
        purpose,
        support_count,
        max(sample_count) as largest_sample_count,
        array_agg(fold order by fold) as folds,
        array_agg(reference_count order by fold) as reference_counts,
        array_agg(sample_count order by fold) as sample_counts
    from {{ ref('support_plans') }}
    group by lang, word, sense, support_lang, support_sense, fills_gaps, purpose, support_count
)

select
    plans.lang,
    plans.word,
    plans.sense,
    plans.support_lang,
    plans.fills_gaps,
    plans.purpose,
    sampled.*
from plans
cross join lateral (
    select
        tested.fold,
        tested.reference_count,
        tested.sample_count,
        false as is_translated,
        links.turn,
        links.example_id,
        links.page_id,
        links.text,
        links.char_start,
        links.char_end,
        links.content_key
    from (
        {{ supporting_links('plans', 'least(plans.support_count, plans.largest_sample_count)') }}
    ) as links
    cross join unnest(plans.folds, plans.reference_counts, plans.sample_counts)
        as tested (fold, reference_count, sample_count)
    union all
    select
        tested.fold,
        tested.reference_count,
        tested.sample_count,
        true as is_translated,
        plans.support_count
        + row_number() over (
            partition by tested.fold order by {{ seeded_order('reference_examples') }}
        ) as turn,
        reference_examples.example_id,
        reference_examples.page_id,
        reference_examples.text,
        reference_examples.char_start,
        reference_examples.char_end,
        reference_examples.content_key
    from (
        select examples.*
        from {{ ref('examples') }} as examples
        where
            examples.corpus = 'wikipedia'
            and examples.lang = plans.lang
            and examples.word = plans.word
            and examples.sense = plans.sense
        offset 0
    ) as reference_examples
    inner join unnest(plans.folds, plans.reference_counts, plans.sample_counts)
        as tested (fold, reference_count, sample_count)
        on reference_examples.fold is distinct from tested.fold
    where plans.largest_sample_count > plans.support_count
) as sampled
where sampled.turn <= sampled.sample_count
