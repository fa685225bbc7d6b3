{# The thesis's equations 5 to 9: how many examples of each sense a supporting classifier gets, so
   that they have the reference language's distribution, and how many of them must be translated.

   `counts` has reference_count (NR, above 0) and support_count (NS) for each sense; `group` names
   the columns that one classifier's senses share. `usable_tenths` of NR may be translated, or
   none if it is null.

   MRD = floor(min(1, min of T / PD) * PD), and PD is proportional to NR. So MRD is the lesser of
   floor(PD) and floor(NR * T / NR of the scarcest sense), which integer division gives exactly. #}
{% macro balanced_counts(counts, group, usable_tenths) -%}
    select
        scarcest.*,
        sizes.sample_count,
        greatest(0, sizes.sample_count - scarcest.support_count) as translation_count
    from (
        select
            supplies.*,
            max(reference_count) over scarcest_first as most_reference_count,
            first_value(supply) over scarcest_first as scarcest_supply,
            first_value(reference_count) over scarcest_first as scarcest_reference_count
        from (
            select
                *,
                coalesce(
                    case
                        when support_count < least(reference_count, 50)
                            then reference_count::bigint * ({{ usable_tenths }}) / 10
                    end,
                    support_count
                ) as supply
            from {{ counts }}
        ) as supplies
        window scarcest_first as (
            partition by {{ group }}
            -- Two unequal ratios of 32-bit integers differ within 20 decimals.
            order by supply::numeric(40, 20) / reference_count
            rows between unbounded preceding and unbounded following
        )
    ) as scarcest
    cross join lateral (
        select least(
            500::bigint * scarcest.reference_count / scarcest.most_reference_count,
            scarcest.scarcest_supply * scarcest.reference_count / scarcest.scarcest_reference_count
        )::integer as sample_count
    ) as sizes
{%- endmacro %}
