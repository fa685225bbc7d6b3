-- Grain: one row per (lang, word, sense).
-- No column uses the word's own links, as those are its examples.
select
    kept.lang,
    kept.word,
    kept.sense,
    kept.example_count,
    (
        select coalesce(jsonb_object_agg(most_frequent.word, most_frequent.link_count), '{}')
        from (
            select
                counts.word,
                counts.link_count
            from {{ ref('int_link_counts') }} as counts
            where counts.lang = kept.lang and counts.sense = kept.sense and counts.word <> kept.word
            order by counts.link_count desc, counts.word asc
            limit 100
        ) as most_frequent
    ) as anchors,
    array(
        select categories.category
        from {{ ref('stg_categories') }} as categories
        where categories.lang = kept.lang and categories.page_id = kept.page_id
    ) as categories,
    array(
        select distinct links.sense
        from {{ ref('int_resolved_links') }} as links
        where
            links.lang = kept.lang
            and links.file_id = kept.file_id
            and links.page_id = kept.page_id
            and kept.word not in (links.form, coalesce(links.lemma, ''))
    ) as linked_articles,
    (
        select coalesce(jsonb_object_agg(titles.to_lang, titles.to_title), '{}')
        from {{ ref('titles') }} as titles
        where titles.lang = kept.lang and titles.sense = kept.sense
    ) as titles
from {{ ref('int_kept_senses') }} as kept
