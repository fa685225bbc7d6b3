-- Grain: one row per (lang, word, sense).
select
    lang,
    word,
    sense,
    example_count,
    dropped_because,
    link_count,
    lowercase_count,
    common_noun_evidence,
    page_id,
    page_id is not null as is_loaded
from {{ ref('int_candidates') }}
