-- Grain: one row per (lang, sense, to_lang).
{{ config(schema='features') }}

select
    counterparts.lang,
    counterparts.sense,
    counterparts.to_lang,
    counterparts.to_sense,
    entities.page_id as to_page_id
from {{ ref('counterparts') }} as counterparts
inner join {{ ref('int_entities') }} as entities
    on counterparts.to_lang = entities.lang and counterparts.to_sense = entities.sense
