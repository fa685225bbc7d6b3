-- Grain: one row per (experiment_id, system, series, x).
with points as (
    select
        members.experiment_id,
        members.system,
        members.series,
        members.x,
        min(members.position) as position,
        min(scores.grain) as grain,
        min(scores.word_count) as word_count,
        min(scores.example_count) as example_count,
        avg(scores.macro_accuracy) as macro_accuracy,
        avg(scores.micro_accuracy) as micro_accuracy,
        min(scores.mfs_macro_accuracy) as mfs_macro_accuracy,
        min(scores.mfs_micro_accuracy) as mfs_micro_accuracy,
        array_agg(members.run_id order by members.position) as run_ids,
        scores.data_fingerprint
    from {{ source('experiments', 'experiment_runs') }} as members
    cross join lateral (
        select accuracy.*
        from {{ ref('accuracy') }} as accuracy
        where accuracy.run_id = members.run_id
        -- Scores only the runs that are asked for, whatever the planner's estimates.
        offset 0
    ) as scores
    -- With the fingerprint here, runs on other words, folds or senses are never averaged.
    group by members.experiment_id, members.system, members.series, members.x, scores.data_fingerprint
)

select
    experiments.experiment_id,
    experiments.experiment,
    experiments.corpus,
    experiments.lang,
    points.grain,
    points.system,
    points.series,
    points.x,
    experiments.x_label,
    points.word_count,
    points.example_count,
    points.macro_accuracy,
    points.micro_accuracy,
    points.mfs_macro_accuracy,
    points.mfs_micro_accuracy,
    points.run_ids[1] as run_id,
    points.run_ids,
    points.data_fingerprint,
    points.position,
    experiments.is_latest,
    experiments.finished_at
from {{ ref('experiments') }} as experiments
cross join lateral (
    select points.*
    from points
    where points.experiment_id = experiments.experiment_id
    offset 0
) as points
