{# Stores the thresholds that --vars names: for the wikis in `lang`, or else for all wikis.
   wikisense_meta.set_thresholds validates the names and values. #}
{% macro store_threshold_vars() %}
    {% set changes = dict(invocation_args_dict.get('vars', {})) %}
    {% if changes and execute and project_name == 'wikisense' and flags.WHICH in ['run', 'build'] %}
        {% do changes.pop('noun_capitalising_languages', none) %}
        {% set requested = changes.pop('lang', '*') %}
        {% set is_list = requested and requested is sequence and requested is not string %}
        {% set langs = [] %}
        {% for lang in (requested if is_list else [requested]) %}
            {# YAML reads Norwegian's code, no, as false. #}
            {% do langs.append('no' if lang is false else lang) %}
        {% endfor %}
        select wikisense_meta.set_thresholds(
            {{ 'null' if requested == '*' else text_array(langs) }}, {{ literal(tojson(changes)) }}
        )
    {% endif %}
{% endmacro %}
