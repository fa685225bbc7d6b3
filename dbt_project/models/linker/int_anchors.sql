-- Grain: one row per (lang, form, sense).
{{ config(
    schema='intermediate',
    materialized='per_wiki',
    meta={'upstream_model': 'int_entities'},
    indexes=[{'columns': ['lang', 'form', 'sense'], 'unique': true}, {'columns': ['lang', 'sense']}],
) }}

with entities as not materialized (
    select sense from {{ ref('int_entities') }}
    where lang = {{ this_wiki() }}
),

redirects as not materialized (
    select
        title,
        sense
    from {{ ref('int_redirects') }}
    where lang = {{ this_wiki() }}
),

-- An entry is the first link of a line. Later links are part of its description.
disambiguation_entries as (
    select distinct on (links.page_id, links.paragraph_no)
        pages.title,
        coalesce(redirects.sense, links.target) as sense
    from {{ ref('stg_pages') }} as pages
    inner join {{ ref('stg_links') }} as links
        on pages.lang = links.lang and pages.page_id = links.page_id
    left join redirects on links.target = redirects.title
    where pages.lang = {{ this_wiki() }} and pages.is_disambiguation
    order by links.page_id, links.paragraph_no, links.char_start
),

titles as (
    select
        sense as title,
        sense,
        'title' as source
    from entities
    union all
    select
        title,
        sense,
        'redirect' as source
    from redirects
    union all
    select
        title,
        sense,
        'disambiguation' as source
    from disambiguation_entries
    union all
    select
        redirects.title,
        entries.sense,
        'disambiguation' as source
    from disambiguation_entries as entries
    inner join redirects on entries.title = redirects.sense
),

names as (
    select
        sense,
        regexp_replace(title, ' [(][^(]+[)]$', '') as name,
        case when source <> 'disambiguation' and title like '% (%)' then 'qualified' else source end
            as source
    from titles
),

occurrences as (
    select
        form,
        sense,
        null as name,
        'link' as source
    from {{ ref('int_resolved_links') }}
    where lang = {{ this_wiki() }} and file_version <= {{ this_version() }}
    union all
    select
        replace(lower(name collate "und-x-icu"), '’', '''') collate "C" as form,
        sense,
        name,
        source
    from names
)

select
    {{ this_wiki() }}::text collate "C" as lang,
    occurrences.form,
    occurrences.sense,
    (count(*) filter (where occurrences.source = 'link'))::integer as link_count,
    min(occurrences.name) as name,
    bool_or(occurrences.source = 'title') as is_title,
    bool_or(occurrences.source = 'redirect') as is_redirect,
    bool_or(occurrences.source = 'qualified') as is_qualified_title,
    bool_or(occurrences.source = 'disambiguation') as is_disambiguation_entry
from occurrences
inner join entities on occurrences.sense = entities.sense
group by occurrences.form, occurrences.sense
