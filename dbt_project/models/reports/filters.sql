-- Grain: one row per (lang, outcome).
select
    counts.lang,
    counts.outcome,
    array_position(
        array['disambiguation page', 'not a common noun', 'too few examples', 'too few senses', 'kept'],
        counts.outcome
    ) as step,
    counts.sense_count,
    counts.link_count,
    counts.example_count,
    counts.link_count::double precision / sum(counts.link_count) over (partition by counts.lang) as link_share
from {{ ref('int_current_filter_counts') }} as counts
