-- Grain: one row per (lang, outcome).
-- depends_on: {{ ref('int_filter_inputs') }}
{{ config(
    materialized='per_wiki',
    meta={'upstream_model': 'int_link_counts', 'cache_key_view': 'int_filter_inputs'},
) }}

select * from {{ ref('int_live_filter_counts') }}
where lang = {{ this_wiki() }}
