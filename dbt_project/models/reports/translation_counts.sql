-- Grain: one row per (experiment_id, system).
select
    experiments.experiment_id,
    experiments.experiment,
    experiments.corpus,
    experiments.lang,
    counts.system,
    string_agg(distinct counts.support_lang, ',' order by counts.support_lang) as support,
    count(distinct counts.word) as word_count,
    sum(counts.translation_count) as translation_count,
    experiments.is_latest,
    experiments.finished_at
from {{ ref('experiments') }} as experiments
inner join {{ source('experiments', 'experiment_translations') }} as counts
    on experiments.experiment_id = counts.experiment_id
group by
    experiments.experiment_id, experiments.experiment, experiments.corpus, experiments.lang,
    counts.system, experiments.is_latest, experiments.finished_at
