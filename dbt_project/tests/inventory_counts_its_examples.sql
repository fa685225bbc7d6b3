with examples as (
    select
        lang,
        word,
        sense,
        count(text) as example_count
    from {{ ref('examples') }}
    where corpus = 'wikipedia'
    group by lang, word, sense
)

select
    inventory.word,
    inventory.sense
from {{ ref('inventory') }} as inventory
full join examples
    on
        inventory.lang = examples.lang
        and inventory.word = examples.word
        and inventory.sense = examples.sense
where inventory.example_count is distinct from examples.example_count
