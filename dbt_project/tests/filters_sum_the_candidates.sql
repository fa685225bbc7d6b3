-- The report filters rare senses by class. That must equal filtering each one.
with filtered_singly as (
    select
        lang,
        coalesce(dropped_because, 'kept') as outcome,
        count(*) as sense_count,
        sum(link_count) as link_count,
        sum(example_count) as example_count
    from {{ ref('candidates') }}
    group by lang, dropped_because
),

reported as (
    select lang, outcome, sense_count, link_count, example_count from {{ ref('filters') }}
)

(table filtered_singly except table reported)
union all
(table reported except table filtered_singly)
