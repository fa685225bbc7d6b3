-- Grain: one row per experiment_id.
select
    experiment_id,
    name as experiment,
    corpus,
    lang,
    x_label,
    row_number() over (
        partition by name, corpus, lang order by finished_at desc, experiment_id desc
    ) = 1 as is_latest,
    finished_at
from {{ source('experiments', 'experiments') }}
