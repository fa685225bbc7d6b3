-- Grain: one row per (lang, word, sense).
select
    kept.lang,
    kept.word,
    kept.sense,
    kept.example_count,
    kept.prior,
    coalesce((
        select members.cluster
        from {{ source('coarse', 'members') }} as members
        where
            members.corpus = 'wikipedia'
            and members.lang = kept.lang
            and members.word = kept.word
            and members.sense = kept.sense
    ), kept.sense) as cluster,
    (
        select paragraphs.text
        from {{ ref('stg_paragraphs') }} as paragraphs
        where
            paragraphs.lang = kept.lang
            and paragraphs.file_id = kept.file_id
            and paragraphs.page_id = kept.page_id
            and paragraphs.is_lead
        order by paragraphs.paragraph_no
        limit 1
    ) as gloss,
    kept.page_id,
    kept.page_id is not null as is_loaded,
    wikis.base_url || {{ url_path('kept.sense') }} as url,
    properties.wikidata_id,
    properties.description
from {{ ref('int_kept_senses') }} as kept
inner join {{ ref('stg_wikis') }} as wikis on kept.lang = wikis.lang
left join lateral (
    select
        page_props.wikidata_id,
        page_props.description
    from {{ ref('stg_page_props') }} as page_props
    where
        page_props.lang = kept.lang
        and page_props.page_id = coalesce(kept.page_id, (
            select max(unloaded.page_id)
            from {{ ref('stg_unloaded_pages') }} as unloaded
            where unloaded.lang = kept.lang and unloaded.title = kept.sense
        ))
    -- Keeps this an index look-up for each sense, whatever the planner's estimates.
    limit 1
) as properties on true
