-- Grain: one row per (lang, page_id, paragraph_no, char_start).
-- A sense's rows do not depend on the thresholds, so a new threshold only adds the senses that it admits.
{{ config(
    materialized='per_wiki',
    meta={'upstream_model': 'int_link_counts', 'append_only': true},
    indexes=[{'columns': ['lang', 'word', 'sense', 'counted_at']}],
) }}

select
    wikis.counted_at,
    texts.*
from {{ ref('int_kept_senses') }} as kept
inner join {{ ref('int_visible_wikis') }} as wikis on kept.lang = wikis.lang
cross join lateral (
    {{ rows_of_sense(ref('int_linked_texts'), 'kept') }}
) as texts
where
    kept.lang = {{ this_wiki() }}
    -- Fewer are fetched in about 10 ms, even from the disk.
    and kept.example_count >= 200
    {% if execute and adapter.get_columns_in_relation(this) -%}
        and not exists ({{ rows_of_sense(this, 'kept') }})
    {%- endif %}
