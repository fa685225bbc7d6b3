-- Grain: one row per (lang, page_id, paragraph_no, char_start).
select
    links.lang,
    links.page_id,
    links.paragraph_no,
    links.char_start,
    links.char_end,
    links.file_id,
    files.version as file_version,
    links.paragraph_hash,
    links.form,
    links.lemma,
    links.is_lowercase,
    coalesce(redirects.sense, links.target) as sense
from {{ ref('stg_links') }} as links
inner join {{ ref('stg_files') }} as files on links.file_id = files.file_id
left join {{ ref('int_redirects') }} as redirects
    on links.lang = redirects.lang and links.target = redirects.title
where
    (redirects.title is null or redirects.sense is not null)
    -- A disambiguation page lists titles: its links are not uses of a word.
    and not exists (
        select 1
        from {{ ref('stg_pages') }} as pages
        where pages.lang = links.lang and pages.page_id = links.page_id and pages.is_disambiguation
    )
