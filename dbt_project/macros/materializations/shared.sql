{# The steps that start every materialization. #}
{% macro start_model() %}
    {# A second copy of the models would share their watermarks, and leave the first copy stale. #}
    {% if project_name != 'wikisense' %}
        {% do exceptions.raise_compiler_error(
            "wikisense builds its own models, and is not a dbt package. Remove it from packages.yml, and "
            ~ "declare the relations that you read as sources."
        ) %}
    {% endif %}
    {% if pre_hooks %}{{ run_hooks(pre_hooks) }}{% endif %}
{% endmacro %}


{# Creates the query's table, or adds the columns it lacks. Returns the column list. #}
{% macro ensure_table(relation, sql) %}
    {% do run_query('create temporary view requested as ' ~ sql) %}
    {% set columns = run_query(
        "select attname, format_type(atttypid, atttypmod),
            coalesce('collate ' || nullif(attcollation, 0)::regcollation, ''),
            attname in (select attname from pg_attribute where attrelid = to_regclass(%s))
        from pg_attribute
        where attrelid = 'pg_temp.requested'::regclass
        order by attnum" % literal(relation)
    ) %}
    {% do run_query('drop view pg_temp.requested') %}

    {% set is_new = run_query('select to_regclass(%s) is null' % literal(relation))[0][0] %}
    {% if is_new %}
        {% do run_query('create table %s ()' % relation) %}
        {% do run_query('delete from wikisense_meta.watermarks where model = ' ~ literal(relation.identifier)) %}
    {% endif %}
    {% set names = [] %}
    {% for name, type, collation, is_present in columns %}
        {% do names.append(adapter.quote(name)) %}
        {% if not is_present %}
            {% do run_query('alter table %s add %s %s %s' % (relation, names[-1], type, collation)) %}
        {% endif %}
    {% endfor %}
    {{ return(names | join(', ')) }}
{% endmacro %}


{# Creates the indexes that the table lacks. That is much faster after the insert than before it. #}
{% macro ensure_indexes(relation) %}
    {% for index in config.get('indexes', default=[]) %}
        {% if not run_query(
            "select 1 from pg_index where indrelid = to_regclass(%s) and pg_get_indexdef(indexrelid) like %s"
            % (literal(relation), literal('%% (%s)' % index.columns | join(', ')))
        ) | length %}
            {% do run_query(get_create_index_sql(relation, index)) %}
        {% endif %}
    {% endfor %}
{% endmacro %}


{# Runs `last_sql`, stores the descriptions as comments, and commits. Grants that users made are never revoked. #}
{% macro finish_model(relation, outcome, last_sql='') %}
    {# dbt's persist_docs would cost three more statements for each model, one of them slow. #}
    {% call statement('finish') %}
        {{ last_sql }};
        comment on {{ relation.type }} {{ relation }} is {{ literal(model.description | trim) }};
        {% for name, column in model.columns.items() %}
            comment on column {{ relation }}.{{ adapter.quote(name) }} is {{ literal(column.description | trim) }};
        {% endfor %}
    {% endcall %}
    {% do apply_grants(relation, config.get('grants'), should_revoke=false) %}
    {% if post_hooks %}{{ run_hooks(post_hooks) }}{% endif %}
    {% do adapter.commit() %}
    {% do store_raw_result('main', message=outcome, code=outcome, rows_affected=-1) %}
    {{ return({'relations': [relation]}) }}
{% endmacro %}
