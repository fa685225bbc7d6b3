-- Grain: one row per (lang, word, sense).
select
    counts.lang,
    counts.word,
    counts.sense,
    counts.link_count,
    counts.lowercase_count,
    counts.example_count,
    counts.page_id,
    counts.file_id,
    settings.min_senses,
    not counts.is_disambiguation or not settings.drop_disambiguation_pages as is_article,
    -- The range is implied. It lets PostgreSQL find the few frequent senses by their index.
    counts.example_count between least(settings.min_examples, settings.min_qualified_examples) and 2147483647
    and (
        counts.example_count >= settings.min_examples
        or (counts.is_qualified and counts.example_count >= settings.min_qualified_examples)
    ) as is_frequent,
    case
        when settings.min_lowercase_share = 0 then true
        when settings.common_noun_test = 'case'
            then counts.lowercase_count >= settings.min_lowercase_share * counts.link_count
        when reference_wiki.to_lang is not null
            then reference_wiki.to_lowercase_count
            >= settings.min_lowercase_share * reference_wiki.to_link_count
        else title_evidence.sign_of_name is null
    end as is_common_noun,
    case
        when settings.min_lowercase_share = 0 then 'none'
        when settings.common_noun_test = 'case' then 'letter case'
        when reference_wiki.to_lang is not null
            then 'letter case in ' || reference_wiki.to_lang || ': ' || reference_wiki.to_sense
        else coalesce(title_evidence.sign_of_name, 'none')
    end as common_noun_evidence
from {{ ref('int_link_counts') }} as counts
inner join {{ ref('wiki_settings') }} as settings on counts.lang = settings.lang
-- The same article in the case-marking wiki that links to it most.
left join lateral (
    select
        counterparts.to_lang,
        counterparts.to_sense,
        counterparts.to_link_count,
        counterparts.to_lowercase_count
    from {{ ref('counterparts') }} as counterparts
    inner join {{ ref('wiki_settings') }} as others on counterparts.to_lang = others.lang
    where
        settings.common_noun_test = 'case_free'
        and settings.use_other_languages
        and counterparts.lang = counts.lang
        and counterparts.sense = counts.sense
        and counterparts.to_link_count > 0
        and others.marks_case
    order by counterparts.to_link_count desc, counterparts.to_lang asc
    limit 1
) as reference_wiki on true
cross join lateral (
    select
        case
            when not settings.use_own_signals then null
            when {{ matches('counts.sense', '[[:digit:]]') }} then 'digit in title'
            when counts.sense like '%, %' then 'comma in title'
            when counts.has_dated_category then 'category with a year'
            when {{ matches('counts.sense', '^[[:alpha:]]+[[:upper:]]') }} then 'capital inside a word'
            -- "Cary Grant", but not a German adjective and its noun: "Chemisches Element".
            when
                {{ matches('counts.sense', '^[[:upper:]][^ ]*(?<!e|er|es)( [[:upper:]][^ ]*)+($| [(])') }}
                then 'several capitalised words'
        end as sign_of_name
) as title_evidence
