-- Grain: one row per (lang, form, sense).
select
    anchors.lang,
    anchors.form,
    anchors.sense,
    anchors.link_count,
    coalesce(anchors.link_count::double precision / nullif((
        select sum(candidates.link_count)
        from {{ ref('int_anchors') }} as candidates
        where candidates.lang = anchors.lang and candidates.form = anchors.form
    ), 0), 0) as prior,
    frequencies.linking_article_count::double precision / frequencies.article_count as link_probability,
    anchors.is_title,
    anchors.is_redirect,
    anchors.is_qualified_title,
    anchors.is_disambiguation_entry
from {{ ref('int_anchors') }} as anchors
inner join {{ ref('int_visible_wikis') }} as wikis on anchors.lang = wikis.lang
left join {{ source('linker', 'form_frequencies') }} as frequencies
    on anchors.lang = frequencies.lang and anchors.form = frequencies.form
