select
    lang,
    word
from {{ ref('inventory') }}
group by lang, word
having abs(sum(prior) - 1) > 1e-9
