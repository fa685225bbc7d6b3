-- Grain: one row per lang.
{{ config(materialized='per_wiki', meta={'upstream_model': 'int_count_classes'}) }}

select
    lang,
    sum(cased_count)::double precision / sum(link_count) as cased_share
from {{ ref('int_count_classes') }}
-- Years and dates do not indicate the script, and in a small wiki they can be most of the links.
where lang = {{ this_wiki() }} and not is_number
group by lang
