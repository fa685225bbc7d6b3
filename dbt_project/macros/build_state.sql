{# After a successful run of every model, records the relations and the hash of the project.
   wikisense reads the record to decide, without starting dbt, whether dbt must run. #}
{% macro record_build(results) %}
    {% if execute and project_name == 'wikisense' %}
        {% set models = graph.nodes.values() | selectattr('resource_type', 'eq', 'model') | list %}
        {% set built = results | selectattr('status', 'eq', 'success') | map(attribute='node.unique_id') | list %}
        {% if not models | rejectattr('unique_id', 'in', built) | list %}
            {% set relations, per_wiki_models = [], [] %}
            {% for model in models if model.config.materialized != 'ephemeral' %}
                {% do relations.append(model.schema ~ '.' ~ model.alias) %}
                {% if model.config.materialized == 'per_wiki' and not model.config.meta.get('pairs') %}
                    {% do per_wiki_models.append(model.alias) %}
                {% endif %}
            {% endfor %}
            {{ acquire_lock('build') }};
            delete from wikisense_meta.build;
            insert into wikisense_meta.build values (
                {{ literal(env_var('WIKISENSE_DBT_PROJECT_HASH', '')) }},
                {{ text_array(relations) }},
                {{ text_array(per_wiki_models) }}
            );
            analyze wikisense_meta.build
        {% endif %}
    {% endif %}
{% endmacro %}


{# An advisory lock that lasts until the transaction ends. The key is that of wikisense.db.locks. #}
{% macro acquire_lock(name) -%}
    select pg_advisory_xact_lock(hashtextextended({{ literal('wikisense dbt ' ~ name) }}, 0))
{%- endmacro %}
