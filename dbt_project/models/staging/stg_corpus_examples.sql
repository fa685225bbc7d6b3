-- Grain: one row per (corpus, example_id).
select
    corpus,
    example_id,
    lang,
    word,
    sense,
    gold_senses,
    page_id,
    text,
    char_start,
    char_end,
    split
from {{ source('corpora', 'examples') }}
