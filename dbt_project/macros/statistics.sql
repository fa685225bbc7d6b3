{# Compares two systems word by word. `pairs` selects accuracy and other_accuracy, a row for each word.

   Gives one row. Intervals are 95% jackknife intervals, which leave out one word at a time. For a
   mean, that is Student's interval, so the interval of the difference agrees with p_value. #}
{% macro paired_statistics(pairs) %}
    with pairs as materialized (
        {{ pairs }}
    ),

    totals as (
        select
            count(*) as word_count,
            avg(accuracy order by accuracy) as macro_accuracy,
            avg(other_accuracy order by other_accuracy) as other_macro_accuracy,
            avg(accuracy - other_accuracy) as difference,
            stddev_samp(accuracy) / sqrt(count(*)) as accuracy_error,
            stddev_samp(accuracy - other_accuracy) / sqrt(count(*)) as difference_error,
            sum(1 - accuracy) as errors,
            sum(1 - other_accuracy) as other_errors,
            count(*) filter (where accuracy > other_accuracy) as win_count,
            count(*) filter (where accuracy < other_accuracy) as loss_count,
            count(*) filter (where accuracy = other_accuracy) as tie_count
        from pairs
    ),

    leave_one_out as (
        select
            (totals.errors - (1 - pairs.accuracy))
            / nullif(totals.other_errors - (1 - pairs.other_accuracy), 0) as error_ratio
        from pairs
        cross join totals
    ),

    jackknife as (
        select
            case
                when count(error_ratio) = count(*) then sqrt((count(*) - 1) * var_pop(error_ratio))
            end as reduction_error
        from leave_one_out
    ),

    estimates as (
        select
            totals.*,
            jackknife.reduction_error,
            1 - totals.errors / nullif(totals.other_errors, 0) as error_reduction,
            case when totals.word_count > 1 then totals.word_count - 1 end as freedom
        from totals
        cross join jackknife
    )

    select
        estimates.word_count,
        estimates.macro_accuracy,
        {{ bounds('macro_accuracy', 'accuracy_error', 0, 1) }},
        estimates.other_macro_accuracy,
        estimates.difference,
        {{ bounds('difference', 'difference_error', -1, 1) }},
        estimates.error_reduction,
        {{ bounds('error_reduction', 'reduction_error', "'-infinity'", 1) }},
        {{ t_test('estimates.difference', 'estimates.difference_error', 'estimates.freedom') }} as p_value,
        estimates.win_count,
        estimates.loss_count,
        estimates.tie_count
    from estimates
    cross join lateral (select {{ t_quantile('estimates.freedom') }} as t) as student
{% endmacro %}


{# An estimate's interval, within what the estimate can be. Null if its standard error is. #}
{% macro bounds(name, error, lowest, highest) -%}
    float8larger(estimates.{{ name }} - student.t * estimates.{{ error }}, {{ lowest }}) as {{ name }}_low,
    float8smaller(estimates.{{ name }} + student.t * estimates.{{ error }}, {{ highest }}) as {{ name }}_high
{%- endmacro %}


{# The 97.5% point of Student's t: exact for 1 and 2 degrees of freedom, else the Cornish-Fisher
   expansion about the normal's, which is within 0.2%. #}
{% macro t_quantile(freedom) -%}
    case {{ freedom }}
        when 1 then tan(0.475 * pi())
        when 2 then 0.95 * sqrt(2 / (1 - 0.95 ^ 2))
        else 1.959964 + (2.372271 + (2.822499 + (2.555850 + 1.589534 / {{ freedom }})
            / {{ freedom }}) / {{ freedom }}) / {{ freedom }}
    end::double precision
{%- endmacro %}


{# The two-sided p-value of a mean, to ten decimals. PostgreSQL has no distribution functions, but for
   whole degrees of freedom Student's is a finite series in the cosine of atan(t / sqrt(freedom)). #}
{% macro t_test(mean, error, freedom) -%}
    (
        select round(abs(1 - case
            when {{ freedom }} % 2 = 0 then sin(angles.angle) * series.total
            else (angles.angle + sin(angles.angle) * series.total) * 2 / pi()
        end)::numeric, 10)::double precision
        from (select atan2(abs({{ mean }}), {{ error }} * sqrt({{ freedom }})) as angle) as angles
        cross join lateral (
            -- exp() fails where it would underflow.
            select coalesce(sum(exp(greatest(terms.logarithm, -700))), 0) as total
            from (
                select
                    powers.k * ln(cos(angles.angle))
                    + sum(case when powers.k > 1 then ln(1 - 1 / powers.k::double precision) else 0 end)
                        over (order by powers.k) as logarithm
                from generate_series({{ freedom }} % 2, {{ freedom }} - 2, 2) as powers (k)
            ) as terms
        ) as series
    )
{%- endmacro %}
