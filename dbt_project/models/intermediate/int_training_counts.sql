-- Grain: one row per (lang, word, sense, fold).
with senses as (
    select
        lang,
        word,
        sense,
        array_agg(fold) as folds,
        max(max(fold)) over (partition by lang, word) as last_fold
    from {{ ref('examples') }}
    where corpus = 'wikipedia'
    group by lang, word, sense
)

select
    senses.lang,
    senses.word,
    senses.sense,
    tested.fold,
    cardinality(array_remove(senses.folds, tested.fold)) as reference_count
from senses
cross join lateral generate_series(0, senses.last_fold) as tested (fold)
