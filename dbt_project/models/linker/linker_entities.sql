-- Grain: one row per (lang, sense).
{{ config(schema='features') }}

select
    entities.lang,
    entities.sense,
    entities.page_id,
    entities.wikidata_id,
    entities.description,
    entities.url,
    case when entities.page_id is not null then (
        -- Every article has a gloss in the model, so it is cut at a word near 300 characters.
        select
            case
                when length(paragraphs.text) <= 300 then paragraphs.text
                else regexp_replace(left(paragraphs.text, 300), '\s\S{0,30}$', '') || '…'
            end
        from {{ ref('stg_paragraphs') }} as paragraphs
        where
            paragraphs.lang = entities.lang
            and paragraphs.page_id = entities.page_id
            and paragraphs.is_lead
        order by paragraphs.paragraph_no
        limit 1
    ) end as gloss,
    case when entities.page_id is not null then (
        select jsonb_object_agg(langlinks.to_lang, langlinks.to_title)
        from {{ ref('stg_langlinks') }} as langlinks
        where langlinks.lang = entities.lang and langlinks.page_id = entities.page_id
    ) end as titles
from {{ ref('entities') }} as entities
