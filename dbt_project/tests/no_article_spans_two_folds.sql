select
    corpus,
    lang,
    word,
    page_id
from {{ ref('examples') }}
where split is null
group by corpus, lang, word, page_id
having count(distinct fold) > 1
