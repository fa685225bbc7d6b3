{# The first `count` links to a sense's counterpart in seeded order, with their paragraphs.
   `senses` is a relation in scope that has support_lang and support_sense. #}
{% macro supporting_links(senses, count) -%}
    select
        sampled.turn,
        {{ example_id('sampled') }} as example_id,
        sampled.page_id,
        paragraph.text,
        sampled.char_start,
        sampled.char_end,
        {{ content_key('paragraph.text', 'sampled.char_start', 'sampled.char_end') }} as content_key
    from (
        select
            first_links.*,
            row_number() over (order by {{ seeded_order('first_links') }}) as turn
        from (
            select links.*
            from {{ ref('links') }} as links
            where
                links.lang = {{ senses }}.support_lang
                and links.sense = {{ senses }}.support_sense
                and not links.is_repeat
            order by {{ seeded_order('links') }}
            limit {{ count }}
        ) as first_links
    ) as sampled
    cross join lateral (
        {{ paragraph_of('sampled') }}
    ) as paragraph
{%- endmacro %}
