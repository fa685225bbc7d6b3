-- Grain: one row per (lang, word, example_id).
select
    kept.lang,
    kept.word,
    kept.sense,
    links.word as relative,
    {{ example_id('links') }} as example_id
from {{ ref('int_kept_senses') }} as kept
cross join lateral (
    select anchors.word
    from {{ ref('int_link_counts') }} as anchors
    where
        anchors.lang = kept.lang
        and anchors.sense = kept.sense
        and anchors.word <> kept.word
        and not exists (
            select 1
            from {{ ref('int_link_counts') }} as others
            where
                others.lang = anchors.lang
                and others.word = anchors.word
                and others.sense <> anchors.sense
        )
    -- Keeps this an index look-up for each row, whatever the planner's estimates.
    offset 0
) as relatives
cross join lateral (
    {{ rows_of_sense(ref('links'), 'kept', word='relatives') }}
) as links
