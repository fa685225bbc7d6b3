-- Grain: one row per (lang, outcome).
with by_word as (
    select
        wikis.lang,
        wikis.inputs,
        sums.*
    from {{ ref('int_filter_inputs') }} as wikis
    cross join lateral (
        {%- for condition in [
            'wikis.is_decided_by_counts and candidates.is_frequent', 'not wikis.is_decided_by_counts'
        ] %}
            select
                candidates.dropped_because,
                count(*) as sense_count,
                count(candidates.page_id) as loaded_sense_count,
                sum(candidates.link_count) as link_count,
                sum(candidates.example_count) as example_count
            from {{ ref('int_candidates') }} as candidates
            where candidates.lang = wikis.lang and {{ condition }}
            -- Only kept words are grouped by word: there are millions of others.
            group by
                candidates.dropped_because,
                case when candidates.dropped_because is null then candidates.word end
            union all
        {%- endfor %}
        select
            representative.dropped_because,
            classes.sense_count,
            classes.loaded_sense_count,
            classes.link_count,
            classes.example_count
        from {{ ref('int_count_classes') }} as classes
        cross join lateral (
            select members.*
            from {{ ref('int_candidates') }} as members
            where
                members.lang = classes.lang and members.word = classes.word and members.sense = classes.sense
            -- Keeps this an index look-up for each class, whatever the planner's estimates.
            limit 1
        ) as representative
        where wikis.is_decided_by_counts and classes.lang = wikis.lang and not representative.is_frequent
    ) as sums
)

select
    lang,
    coalesce(dropped_because, 'kept') as outcome,
    inputs,
    count(*) filter (where dropped_because is null) as word_count,
    sum(sense_count)::bigint as sense_count,
    sum(loaded_sense_count)::bigint as loaded_sense_count,
    sum(link_count)::bigint as link_count,
    sum(example_count)::bigint as example_count
from by_word
group by lang, dropped_because, inputs
