-- Grain: one row per (lang, sense).
select
    entities.lang,
    entities.sense,
    entities.page_id,
    properties.wikidata_id,
    properties.description,
    wikis.base_url || {{ url_path('entities.sense') }} as url,
    entities.link_count
from {{ ref('int_entities') }} as entities
inner join {{ ref('int_visible_wikis') }} as wikis on entities.lang = wikis.lang
left join lateral (
    select
        page_props.wikidata_id,
        page_props.description
    from {{ ref('stg_page_props') }} as page_props
    where page_props.lang = entities.lang and page_props.page_id = entities.page_id
) as properties on true
