{# A query for a relation's rows of one word and sense. With its offset it stays an index look-up,
   whatever the planner's estimates. #}
{% macro rows_of_sense(relation, sense, word=none) -%}
    select matches.*
    from {{ relation }} as matches
    where
        matches.lang = {{ sense }}.lang
        and matches.word = {{ word or sense }}.word
        and matches.sense = {{ sense }}.sense
    offset 0
{%- endmacro %}
