-- Grain: one row per (run_id, word, example_id).
select
    predictions.run_id,
    predictions.word,
    predictions.example_id,
    predictions.sense,
    predictions.gold_senses,
    predictions.predicted_sense,
    predictions.confidence,
    predictions.page_id,
    source.text,
    source.char_start,
    source.char_end
from {{ ref('predictions') }} as predictions
inner join {{ ref('stg_evaluations') }} as runs on predictions.run_id = runs.run_id
-- Not through senses.examples, which loses a word when a threshold is raised.
left join lateral (
    select candidates.*
    from (
        select
            paragraphs.text,
            links.char_start,
            links.char_end
        from {{ ref('stg_links') }} as links
        inner join {{ ref('stg_paragraphs') }} as paragraphs
            on
                links.lang = paragraphs.lang
                and links.file_id = paragraphs.file_id
                and links.page_id = paragraphs.page_id
                and links.paragraph_no = paragraphs.paragraph_no
        where
            runs.corpus = 'wikipedia'
            and links.lang = runs.lang collate "C"
            and links.page_id = predictions.page_id
            and links.char_start::text = split_part(predictions.example_id, ':', 4)
        union all
        select
            examples.text,
            examples.char_start,
            examples.char_end
        from {{ ref('stg_corpus_examples') }} as examples
        where
            examples.corpus = runs.corpus collate "C"
            and examples.example_id = predictions.example_id collate "C"
    ) as candidates
    where
        {{ content_key('candidates.text', 'candidates.char_start', 'candidates.char_end') }}
        = predictions.content_key
    limit 1
) as source on true
where not predictions.is_right
