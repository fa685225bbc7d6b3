-- Grain: one row per (lang, sense, to_lang).
select
    counterparts.lang,
    counterparts.sense,
    counterparts.to_lang,
    counterparts.to_sense,
    counterparts.to_link_count,
    counterparts.to_lowercase_count,
    counterparts.to_example_count
from {{ ref('int_counterparts') }} as counterparts
inner join {{ source('state', 'watermarks') }} as watermarks
    on counterparts.lang = watermarks.lang and counterparts.to_lang = watermarks.to_lang
inner join {{ ref('stg_wikis') }} as wikis on watermarks.lang = wikis.lang
inner join {{ ref('stg_wikis') }} as others on watermarks.to_lang = others.lang
where
    watermarks.model = 'int_counterparts'
    and watermarks.version >= greatest(wikis.first_version, others.first_version)
