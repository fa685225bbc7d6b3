{# A query for the text of a link's paragraph. The file narrows it to one partition.
   With its limit it stays an index look-up, whatever the planner's estimates. #}
{% macro paragraph_of(link) -%}
    select paragraphs.text
    from {{ ref('stg_paragraphs') }} as paragraphs
    where
        paragraphs.lang = {{ link }}.lang
        and paragraphs.file_id = {{ link }}.file_id
        and paragraphs.page_id = {{ link }}.page_id
        and paragraphs.paragraph_no = {{ link }}.paragraph_no
    limit 1
{%- endmacro %}
