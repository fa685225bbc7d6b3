{# A value as an SQL string literal, whatever the server's standard_conforming_strings. #}
{% macro literal(value) -%}
    E'{{ value | string | replace('\\', '\\\\') | replace("'", "''") }}'
{%- endmacro %}


{# A list as an SQL array of text. #}
{% macro text_array(values) -%}
    array[{% for value in values %}{{ literal(value) }}{{ ', ' if not loop.last }}{% endfor %}]::text[]
{%- endmacro %}


{# Identifies a link by its location in its wiki. #}
{% macro example_id(link) -%}
    concat_ws(':', {{ link }}.lang, {{ link }}.page_id, {{ link }}.paragraph_no, {{ link }}.char_start)
{%- endmacro %}


{# Identifies an occurrence by its text and offsets, wherever and whenever it was loaded. #}
{% macro content_key(text, char_start, char_end) -%}
    md5({{ char_start }} || ':' || {{ char_end }} || ':' || {{ text }})::uuid
{%- endmacro %}


{# A title as it appears in an article's URL. Letters outside ASCII stay as they are. #}
{% macro url_path(title) -%}
    {%- set path = namespace(sql=title) -%}
    {%- for character, escape in [
        ('%', '%25'), ('?', '%3F'), ('"', '%22'), ('\\', '%5C'), ('^', '%5E'), ('`', '%60'), (' ', '_')
    ] -%}
        {%- set path.sql = 'replace(%s, %s, %s)' % (path.sql, literal(character), literal(escape)) -%}
    {%- endfor -%}
    {{ path.sql }}
{%- endmacro %}


{# Text in a form that compares equal to its folded self, in any language and database locale. #}
{% macro caseless(text) -%}
    upper(translate({{ text }}, 'İ’', 'I''') collate "und-x-icu")
{%- endmacro %}


{# A regular expression test whose character classes cover every script, in any database locale. #}
{% macro matches(text, pattern) -%}
    ({{ text }} collate "und-x-icu" ~ {{ literal(pattern) }})
{%- endmacro %}
