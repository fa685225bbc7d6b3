-- Grain: one row per lang.
select
    versions.lang,
    settings.common_noun_test = 'case' as is_decided_by_counts,
    md5(concat_ws(' ', versions.data_version, (
        select max(extract(epoch from watermarks.refreshed_at))
        from {{ source('state', 'watermarks') }} as watermarks
        where
            watermarks.lang = versions.lang
            and watermarks.model in (
                'int_link_counts', 'int_count_classes', 'int_letter_case', 'int_counterparts'
            )
    ))) as inputs
from {{ ref('data_versions') }} as versions
inner join {{ ref('wiki_settings') }} as settings on versions.lang = settings.lang
where versions.corpus = 'wikipedia' and versions.grain = 'fine'
