{# A view that is never dropped. dbt's `view` ends in DROP ... CASCADE, which drops users' views too.
   The price of CREATE OR REPLACE: a view's columns can only be added to, at the end. #}
{% materialization replace_view, adapter='postgres' %}
    {% set relation = this.incorporate(type='view') %}
    {% do start_model() %}

    {% call statement('main', fetch_result=true) %}
        {{ acquire_lock(this.identifier) }};
        create temporary view requested as (
            {{ sql }}
        );
        select pg_get_viewdef('pg_temp.requested') = pg_get_viewdef(to_regclass({{ literal(relation) }}))
    {% endcall %}
    {% set is_unchanged = load_result('main').data[0][0] %}
    {% set replacement %}
        drop view pg_temp.requested;
        {# Replacing waits for every open transaction that has read the view. #}
        {% if not is_unchanged %}
            create or replace view {{ relation }} as {{ sql }}
        {% endif %}
    {% endset %}

    {{ return(finish_model(relation, 'unchanged' if is_unchanged else 'replaced', replacement)) }}
{% endmaterialization %}
