-- Grain: one row per (experiment, corpus, lang, system, series, x).
select
    experiment,
    corpus,
    lang,
    grain,
    system,
    series,
    x,
    x_label,
    macro_accuracy,
    micro_accuracy,
    mfs_macro_accuracy,
    mfs_micro_accuracy,
    word_count,
    example_count,
    run_id,
    cardinality(run_ids) as run_count,
    data_fingerprint,
    experiment_id,
    finished_at
from {{ ref('experiment_results') }}
where is_latest and x_label is not null
