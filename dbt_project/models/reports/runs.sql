-- Grain: one row per run_id.
with runs as (
    select
        runs.*,
        words.word_count,
        words.requested_count,
        -- Systems that skip different words of the same data were not scored on the same test set.
        left(md5(concat_ws(
            ' ', runs.corpus, runs.lang, runs.grain, runs.data_fingerprint, words.skipped
        )), 12) as test_set,
        concat_ws(' ', runs.system, nullif(runs.variant, '')) as competitor,
        runs.data_version = first_value(runs.data_version) over (
            -- The linker's data version does not depend on the thresholds.
            partition by runs.corpus, runs.lang, runs.grain, runs.system = 'linker'
            order by runs.finished_at desc, runs.run_id desc
        ) as is_on_newest_data
    from {{ ref('stg_evaluations') }} as runs
    cross join lateral (
        select
            count(*) as requested_count,
            count(*) - count(words.skipped_because) as word_count,
            array_agg(words.word order by words.word collate "C")  -- noqa: RF03
                filter (where words.skipped_because is not null) as skipped
        from {{ ref('stg_run_words') }} as words
        where words.run_id = runs.run_id
    ) as words
),

curve_points as (
    select
        run_id,
        x < max(x) over (partition by experiment_id, system, series) as is_before_the_end
    from {{ source('experiments', 'experiment_runs') }}
),

-- A quick run on a few words must not displace the full comparison.
main_test_sets as (
    select distinct on (corpus, lang, grain) test_set
    from runs
    group by corpus, lang, grain, test_set
    order by
        corpus asc,
        lang asc,
        grain asc,
        bool_or(system = 'linker') asc,
        count(*) filter (where is_on_newest_data) > 0 desc,
        max(requested_count) desc,
        count(distinct competitor) desc,
        max(run_id) desc
)

select
    runs.run_id,
    runs.corpus,
    runs.lang,
    runs.grain,
    runs.system,
    runs.variant,
    runs.competitor,
    runs.test_set,
    format(
        '%s, %s, %s: %s word%s (%s)',
        runs.corpus, runs.lang, runs.grain, runs.word_count,
        case when runs.word_count <> 1 then 's' end, left(runs.test_set, 6)
    ) as test_set_name,
    main_test_sets.test_set is not null as is_main_test_set,
    row_number() over (
        partition by runs.test_set, runs.competitor order by runs.finished_at desc, runs.run_id desc
    ) = 1 as is_latest,
    runs.word_count,
    runs.data_fingerprint,
    runs.settings,
    runs.finished_at,
    runs.variant <> '' and coalesce((
        select bool_and(curve_points.is_before_the_end is true)
        from curve_points
        where curve_points.run_id = runs.run_id
    ), false) as is_curve_point,
    runs.protocol
from runs
left join main_test_sets on runs.test_set = main_test_sets.test_set
