{# The id of an imported example's document. It is negative, unlike a page id, and changes with the corpus. #}
{% macro corpus_document_id(examples) -%}
    hashtextextended((
        select corpora.fingerprint
        from {{ source('corpora', 'corpora') }} as corpora
        where corpora.corpus = {{ examples }}.corpus
    ), {{ examples }}.page_id) | (1::bigint << 63)
{%- endmacro %}
