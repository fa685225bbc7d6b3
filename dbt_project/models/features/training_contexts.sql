-- Grain: one row per (corpus, lang, word, role, example_id, sense).
-- noqa: disable=RF03
select
    corpus,
    lang,
    word,
    'example'::text as role,
    example_id,
    sense,
    gold_senses,
    fold,
    page_id,
    case
        when corpus = 'wikipedia' then page_id
        when exists (
            select 1 from {{ source('corpora', 'examples') }} as imported
            where
                imported.corpus = examples.corpus
                and imported.example_id = examples.example_id
                and imported.document is not null
        ) then {{ corpus_document_id('examples') }}
        else 0
    end as article_id,
    text,
    char_start,
    char_end,
    content_key
from {{ ref('examples') }} as examples
{% for role, model in [
    ('related', 'related_links'), ('dropped', 'dropped_links'), ('unlinked', 'unlinked_rows')
] %}
    union all
    select
        'wikipedia'::text collate "C" as corpus,
        spans.lang,
        spans.word,
        '{{ role }}'::text as role,
        {{ example_id('spans') }} as example_id,
        spans.sense,
        array[spans.sense] as gold_senses,
        null::integer as fold,
        spans.page_id,
        spans.page_id as article_id,
        paragraph.text,
        spans.char_start,
        spans.char_end,
        {{ content_key('paragraph.text', 'spans.char_start', 'spans.char_end') }} as content_key
    from {{ ref(model) }} as spans
    cross join lateral (
        {{ paragraph_of('spans') }}
    ) as paragraph
{% endfor %}
union all
select
    'wikipedia'::text collate "C" as corpus,
    lang,
    word,
    'description'::text as role,
    part as example_id,
    sense,
    array[sense] as gold_senses,
    null::integer as fold,
    page_id,
    page_id as article_id,
    text,
    0 as char_start,
    0 as char_end,
    {{ content_key('text', '0', '0') }} as content_key
from {{ ref('descriptions') }}
