-- Grain: one row per (corpus, lang, grain).
-- noqa: disable=RF03
with sources as (
    select
        'wikipedia'::text collate "C" as corpus,
        settings.lang,
        concat_ws(' ', to_jsonb(settings.*), (
            -- Without letter case, other wikis help to decide which senses are kept.
            select string_agg(wikis.fingerprint, ' ' order by wikis.lang)
            from {{ source('raw', 'wikis') }} as wikis
            where
                wikis.lang = settings.lang
                or (settings.common_noun_test = 'case_free' and settings.use_other_languages)
        )) as inputs
    from {{ ref('wiki_settings') }} as settings
    union all
    select
        corpus,
        lang,
        fingerprint as inputs
    from {{ source('corpora', 'corpora') }}
)

select
    sources.corpus,
    sources.lang,
    grains.grain,
    md5(sources.inputs || case grains.grain
        when 'fine' then ''
        else (
            select coalesce(json_agg(
                array[members.word, members.sense, members.cluster] order by members.word, members.sense
            )::text, '')
            from {{ source('coarse', 'members') }} as members
            where members.corpus = sources.corpus and members.lang = sources.lang
        ) || (
            select coalesce(json_agg(articles.* order by articles.word)::text, '')
            from {{ source('coarse', 'studied_articles') }} as articles
            where sources.corpus = 'wikipedia' and articles.lang = sources.lang
        )
    end) as data_version
from sources
cross join (values ('fine'), ('coarse')) as grains (grain)
