-- Grain: one row per lang.
with wikis as (
    select
        wikis.lang,
        wikis.base_url,
        letter_case.cased_share,
        coalesce(letter_case.cased_share, 1) >= 0.5
        and wikis.content_lang not in (
            {%- for code in var('noun_capitalising_languages') %}
                {{ literal(code) }}{{ ',' if not loop.last }}
            {%- endfor %}
        ) as marks_case
    from {{ ref('int_visible_wikis') }} as wikis
    left join {{ ref('int_letter_case') }} as letter_case on wikis.lang = letter_case.lang
)

select
    wikis.lang,
    wikis.base_url,
    wikis.cased_share,
    wikis.marks_case,
    coalesce(
        nullif(coalesce(overrides.common_noun_test, defaults.common_noun_test), 'auto'),
        case when wikis.marks_case then 'case' else 'case_free' end
    ) as common_noun_test
    {%- for name in [
        'min_examples', 'min_qualified_examples', 'min_lowercase_share', 'min_senses',
        'drop_disambiguation_pages', 'use_other_languages', 'use_own_signals',
    ] %},
        coalesce(overrides.{{ name }}, defaults.{{ name }}) as {{ name }}
    {%- endfor %}
from wikis
inner join {{ ref('thresholds') }} as defaults on defaults.lang = '*'
left join {{ ref('thresholds') }} as overrides on wikis.lang = overrides.lang
