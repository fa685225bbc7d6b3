-- Grain: one row per (corpus, lang, word).
select
    corpus,
    lang,
    word,
    count(*) as sense_count,
    count(distinct cluster) as cluster_count,
    count(distinct cluster) > 1 as is_ambiguous,
    max(source) as source
from {{ ref('clusters') }}
-- A sense that is only ever a second right answer is never learned.
where example_count > 0
group by corpus, lang, word
