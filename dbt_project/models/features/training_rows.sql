-- Grain: one row per (extractor_id, corpus, word, role, example_id, sense).
select
    extractors.extractor_id,
    extractors.name as extractor,
    requested.*,
    computed.local,
    computed.context,
    computed.vector
from {{ ref('training_contexts') }} as requested
inner join {{ source('features', 'extractors') }} as extractors on requested.lang = extractors.lang
left join lateral (
    select contexts.*
    from {{ source('features', 'contexts') }} as contexts
    where
        contexts.extractor_id = extractors.extractor_id
        and contexts.content_key = requested.content_key
        and contexts.article_id = requested.article_id
    -- Keeps this an index look-up for each row, whatever the planner's estimates.
    limit 1
) as computed on true
