-- Grain: one row per (lang, page_id).
select
    lang,
    page_id,
    max(nullif(value, '')) filter (where name = 'wikibase_item') as wikidata_id,
    max(nullif(value, '')) filter (where name = 'wikibase-shortdesc') as description
from {{ source('raw', 'page_props') }}
where name in ('wikibase_item', 'wikibase-shortdesc')
group by lang, page_id
