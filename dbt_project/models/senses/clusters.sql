-- Grain: one row per (corpus, lang, word, sense).
with senses as (
    select
        'wikipedia'::text collate "C" as corpus,
        lang,
        word,
        sense,
        example_count::bigint as example_count
    from {{ ref('int_kept_senses') }}
    union all
    select
        examples.corpus,
        examples.lang,
        examples.word,
        gold.sense,
        count(*) filter (where gold.sense = examples.sense) as example_count
    from {{ ref('stg_corpus_examples') }} as examples
    cross join lateral unnest(examples.gold_senses) as gold (sense)
    group by examples.corpus, examples.lang, examples.word, gold.sense
)

select
    senses.corpus,
    senses.lang,
    senses.word,
    senses.sense,
    coalesce(members.cluster, senses.sense) as cluster,
    members.source,
    senses.example_count
from senses
left join {{ source('coarse', 'members') }} as members
    on
        senses.corpus = members.corpus
        and senses.lang = members.lang
        and senses.word = members.word
        and senses.sense = members.sense
