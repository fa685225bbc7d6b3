-- Grain: one row per lang, where '*' stands for every wiki.
select * from {{ source('state', 'thresholds') }}
