-- Grain: one row per (lang, word, sense).
select
    lang,
    word,
    sense,
    example_count,
    page_id,
    file_id,
    example_count::double precision / word_example_count as prior
from {{ ref('int_candidates') }}
-- is_frequent is implied, but it lets PostgreSQL discard most rows before the more expensive tests.
where is_frequent and dropped_because is null
