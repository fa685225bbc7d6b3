-- Grain: one row per lang.
select
    wikis.lang,
    wikis.base_url,
    files.page_count,
    counts.link_count,
    counts.word_count,
    counts.sense_count,
    counts.example_count,
    counts.kept_link_count::double precision / nullif(counts.link_count, 0) as kept_link_share,
    counts.loaded_sense_count::double precision / nullif(counts.sense_count, 0) as loaded_sense_share,
    files.loaded_at
from {{ ref('int_visible_wikis') }} as wikis
cross join lateral (
    select
        coalesce(sum(files.main_namespace_pages - files.main_namespace_redirects), 0)::bigint as page_count,
        max(files.loaded_at) as loaded_at
    from {{ source('raw', 'files') }} as files
    where files.lang = wikis.lang and files.version is not null
) as files
cross join lateral (
    select
        coalesce(sum(counts.link_count), 0)::bigint as link_count,
        {%- for name, column in [
            ('word_count', 'word_count'),
            ('sense_count', 'sense_count'),
            ('example_count', 'example_count'),
            ('kept_link_count', 'link_count'),
            ('loaded_sense_count', 'loaded_sense_count'),
        ] %}
            coalesce(max(counts.{{ column }}) filter (where counts.outcome = 'kept'), 0)
                as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('int_current_filter_counts') }} as counts
    where counts.lang = wikis.lang
) as counts
