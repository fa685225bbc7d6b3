-- Grain: one row per (corpus, example_id).
{%- set columns %}
    page_id, article_order, example_id, file_id, paragraph_no, char_start, char_end, content_key, text
{%- endset %}
{%- set stored_rows %}
    from {{ ref('int_frequent_texts') }} as stored
    where
        stored.lang = counts.lang
        and stored.word = counts.word
        and stored.sense = counts.sense
        -- Rows of a previous count are ignored until they are replaced.
        and stored.counted_at = wikis.counted_at
{%- endset %}

select
    'wikipedia'::text collate "C" as corpus,
    counts.lang,
    counts.word,
    counts.sense,
    array[counts.sense] as gold_senses,
    null::text as split,
    texts.*
from {{ ref('int_link_counts') }} as counts
inner join {{ ref('int_visible_wikis') }} as wikis on counts.lang = wikis.lang
cross join lateral (
    select {{ columns }} {{ stored_rows }}
    union all
    select {{ columns }}
    from ({{ rows_of_sense(ref('int_linked_texts'), 'counts') }}) as linked
    where not exists (select 1 {{ stored_rows }})
) as texts
union all
select
    corpus,
    lang,
    word,
    sense,
    gold_senses,
    split,
    page_id,
    {{ article_order('imported') }} as article_order,
    example_id,
    null::integer as file_id,
    null::integer as paragraph_no,
    char_start,
    char_end,
    {{ content_key('text', 'char_start', 'char_end') }} as content_key,
    text
from {{ ref('stg_corpus_examples') }} as imported
