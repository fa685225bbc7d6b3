-- Grain: one row per (lang, word).
select
    lang,
    word,
    count(*) as sense_count,
    sum(example_count) as example_count,
    max(prior) as mfs_share,
    0 - sum(ln(prior) * prior order by prior) / ln(2) as entropy
from {{ ref('int_kept_senses') }}
group by lang, word
