{# A deterministic pseudo-random order of links, for sampling. #}
{% macro seeded_order(links) -%}
    md5({{ links }}.page_id || ':' || {{ links }}.paragraph_no || ':' || {{ links }}.char_start)::uuid
{%- endmacro %}


{# A deterministic pseudo-random order of articles, which differs between words. #}
{% macro article_order(examples) -%}
    md5({{ examples }}.word || ':' || {{ examples }}.page_id)::uuid
{%- endmacro %}
