-- Grain: one row per (corpus, article_id).
with texts as (
    select
        examples.corpus,
        {{ corpus_document_id('examples') }} as article_id,
        examples.text,
        min(examples.example_id) as first_example_id
    from {{ ref('stg_corpus_examples') }} as examples
    group by examples.corpus, article_id, examples.text
)

select
    corpus,
    article_id,
    string_agg(text, ' ' order by first_example_id) as text
from texts
group by corpus, article_id
