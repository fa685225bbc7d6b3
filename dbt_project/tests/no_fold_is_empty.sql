select
    corpus,
    lang,
    word
from {{ ref('examples') }}
where split is null
group by corpus, lang, word
having count(distinct fold) <> least({{ var('fold_count') }}, count(distinct page_id))
