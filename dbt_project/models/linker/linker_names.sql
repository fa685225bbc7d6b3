-- Grain: one row per (lang, form, sense).
{{ config(schema='features') }}

select
    lang,
    form,
    sense,
    name,
    is_title,
    is_redirect,
    is_qualified_title,
    is_disambiguation_entry
from {{ ref('int_anchors') }}
