{# An incremental table that is partitioned by wiki, or with `pairs` by ordered pair of wikis.

   The model selects one partition, written as this_wiki() and other_wiki(). It runs once for each
   partition whose data or SQL has changed, with literals substituted so that PostgreSQL prunes the
   partitions of raw. New rows and their watermark commit together. `--full-refresh` refreshes every
   partition, in place. The keys of `meta`:

   upstream_model  Take the versions from this model's watermarks, not from raw.wikis. A file that is
                   loaded during a run then waits for the next run, in every table.
   cache_key_view  A view of (lang, inputs). A partition is also refreshed when its inputs change.
   append_only     Run for unchanged partitions too. The model must select only the missing rows. #}
{% materialization per_wiki, adapter='postgres' %}
    {% set relation = this.incorporate(type='table') %}
    {% set pairs = config.meta_get('pairs', false) %}
    {% set append_only = config.meta_get('append_only', false) %}
    {% set name = literal(this.identifier) %}
    {% do start_model() %}

    {% call statement('main') %}
        {{ acquire_lock(this.identifier) }};
        {# These statements read whole wikis, whose statistics may be missing just after a load. #}
        set local enable_nestloop = off;
        set local jit = off;
        set local statement_timeout = 0;
    {% endcall %}
    {% set columns = ensure_table(relation, sql) %}
    {# Without the database's name, so that a copied or restored database is not counted again. #}
    {% set text = model.checksum.checksum if append_only else sql | replace(adapter.quote(this.database), '') %}
    {% set partitions = run_query(list_partitions(name, local_md5(text ~ list_view_checksums(model)))) %}
    {% if config.meta_get('cache_key_view') %}
        {# Such a model reads the inventory's views, which are written for index look-ups. #}
        {% do run_query('set local enable_nestloop = on') %}
    {% endif %}

    {% set refreshed = [] %}
    {% for lang, to_lang, version, inputs, is_changed in partitions if is_changed or append_only %}
        {% set partition = 'lang = %s and to_lang = %s' % (literal(lang), literal(to_lang)) %}
        {% call statement('refresh') %}
            {% if is_changed %}
                delete from {{ relation }} where {{ partition if pairs else 'lang = ' ~ literal(lang) }};
                delete from wikisense_meta.watermarks where model = {{ name }} and {{ partition }};
                {% do refreshed.append(lang) %}
            {% endif %}
            {% if version is not none %}
                insert into {{ relation }} ({{ columns }})
                {{
                    sql
                    | replace(this_version(), version)
                    | replace(this_wiki(), literal(lang))
                    | replace(other_wiki(), literal(to_lang))
                }}
                ;
                insert into wikisense_meta.watermarks (model, lang, to_lang, version, inputs)
                values ({{ name }}, {{ literal(lang) }}, {{ literal(to_lang) }}, {{ version }}, '{{ inputs }}')
                on conflict do nothing;
            {% endif %}
        {% endcall %}
    {% endfor %}
    {% if refreshed %}
        {% do run_query('analyze %s, wikisense_meta.watermarks' % relation) %}
    {% endif %}
    {% do ensure_indexes(relation) %}

    {% set langs = refreshed | unique | join(', ') %}
    {{ return(finish_model(relation, 'refreshed ' ~ langs if langs else 'appended' if append_only else 'unchanged')) }}
{% endmaterialization %}


{# The checksums of the views that a model reads, directly or not. #}
{% macro list_view_checksums(node) -%}
    {%- for id in node.depends_on.nodes | sort if id in graph.nodes -%}
        {%- set parent = graph.nodes[id] -%}
        {%- if parent.config.materialized == 'replace_view' -%}
            {{ parent.checksum.checksum }}{{ list_view_checksums(parent) }}
        {%- endif -%}
    {%- endfor -%}
{%- endmacro %}


{# Each partition, and whether it must be refreshed. That of a dropped wiki has no version. #}
{% macro list_partitions(name, config_hash) %}
    with upstream as (
        {% if config.meta_get('upstream_model') %}
            select lang, version, extract(epoch from refreshed_at)::text as state
            from wikisense_meta.watermarks
            where model = {{ literal(config.meta_get('upstream_model')) }}
        {% else %}
            select lang, version, version::text as state from raw.wikis
        {% endif %}
    ),

    requested as (
        {% if config.meta_get('pairs') %}
            select
                upstream.lang,
                others.lang as to_lang,
                greatest(upstream.version, others.version) as version,
                md5(concat_ws(' ', upstream.state, others.state, '{{ config_hash }}')) as inputs
            from upstream
            inner join upstream as others on upstream.lang <> others.lang
        {% elif config.meta_get('cache_key_view') %}
            select lang, '' as to_lang, version, md5(concat_ws(' ', state, inputs, '{{ config_hash }}')) as inputs
            from upstream
            left join {{ ref(config.meta_get('cache_key_view')) }} using (lang)
        {% else %}
            select lang, '' as to_lang, version, md5(state || ' {{ config_hash }}') as inputs
            from upstream
        {% endif %}
    )

    select
        lang, to_lang, requested.version, requested.inputs,
        requested.inputs is distinct from stored.inputs or {{ should_full_refresh() }} as is_changed
    from requested
    full join (select * from wikisense_meta.watermarks where model = {{ name }}) as stored using (lang, to_lang)
    order by lang, to_lang
{% endmacro %}
