-- Grain: one row per (lang, form).
{{ config(
    materialized='per_wiki',
    meta={'upstream_model': 'int_redirects'},
    indexes=[{'columns': ['lang', 'form'], 'unique': true}],
) }}

with inflected as (
    select distinct
        form,
        lemma
    from {{ ref('int_resolved_links') }}
    where lang = {{ this_wiki() }} and form <> lemma
),

-- Few anchors are inflected or a lemma, and grouping all the others would take long.
relevant_forms as (
    select form from inflected
    union
    select lemma as form from inflected
),

uses as (
    select
        lang,
        form,
        lemma,
        sense,
        count(*) as link_count
    from {{ ref('int_resolved_links') }}
    where
        lang = {{ this_wiki() }}
        and file_version <= {{ this_version() }}
        and form in (select relevant_forms.form from relevant_forms)
    group by lang, form, lemma, sense
),

-- Anchors are lemmatised as written, so "Bars" and "bars" may disagree.
majority_lemmas as (
    select distinct on (form)
        lang,
        form,
        lemma
    from uses
    group by lang, form, lemma
    order by form asc, sum(link_count) desc, lemma asc
),

-- A lemmatiser alone would make "led" a form of "lead".
confirmed as (
    select distinct
        lemmas.lang,
        lemmas.form,
        lemmas.lemma
    from majority_lemmas as lemmas
    inner join uses as form_uses on lemmas.form = form_uses.form
    where
        lemmas.form <> lemmas.lemma
        and exists (
            select 1 from uses as lemma_uses
            where lemma_uses.form = lemmas.lemma and lemma_uses.sense = form_uses.sense
        )
)

select
    confirmed.lang,
    confirmed.form,
    confirmed.lemma as word
from confirmed
-- A form that others join stays a word, so there are no chains.
where not exists (
    select 1 from confirmed as others
    where others.lemma = confirmed.form
)
