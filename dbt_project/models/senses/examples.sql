-- Grain: one row per (corpus, example_id).
{%- set examples_of_word %}
    from {{ ref('int_occurrences') }} as occurrences
    where
        occurrences.corpus = words.corpus
        and occurrences.lang = words.lang
        and occurrences.word = words.word
        and occurrences.sense = any(words.senses)
{%- endset %}

with senses as (
    select
        'wikipedia'::text collate "C" as corpus,
        lang,
        word,
        sense,
        example_count
    from {{ ref('int_kept_senses') }}
    union all
    select
        corpus,
        lang,
        word,
        sense,
        count(*)::integer as example_count
    from {{ ref('stg_corpus_examples') }}
    group by corpus, lang, word, sense
),

words as (
    select
        corpus,
        lang,
        word,
        array_agg(sense order by example_count, sense) as senses
    from senses
    group by corpus, lang, word
)

select
    words.corpus,
    examples.example_id,
    words.lang,
    words.word,
    examples.sense,
    examples.page_id,
    examples.text,
    examples.char_start,
    examples.char_end,
    case
        -- A binary search. A join, which the planner takes to be of a few rows, could be quadratic.
        when examples.split is null
            then fold_assignment.folds[width_bucket(examples.page_id, fold_assignment.page_ids)]
        when examples.split = 'test' then 0
    end as fold,
    examples.gold_senses,
    examples.split,
    examples.paragraph_no,
    examples.content_key,
    examples.file_id
from words
cross join lateral (
    select
        array_agg(ranked.page_id) as page_ids,
        array_agg(((ranked.article_rank - 1) % {{ var('fold_count') }})::integer) as folds
    from (
        -- Round-robin assignment: one sense after another, each in an order seeded by the word.
        select
            articles.page_id,
            row_number() over (order by articles.sense, articles.article_order) as article_rank
        from (
            -- An article that uses several senses is stratified by the rarest of them.
            select distinct on (occurrences.page_id)
                occurrences.page_id,
                occurrences.article_order,
                occurrences.sense
            {{ examples_of_word }}
            order by occurrences.page_id, array_position(words.senses, occurrences.sense)
        ) as articles
        order by articles.page_id
    ) as ranked
) as fold_assignment
cross join lateral (
    select occurrences.* {{ examples_of_word }}
    -- Keeps this an index look-up for each word, whatever the planner's estimates.
    offset 0
) as examples
