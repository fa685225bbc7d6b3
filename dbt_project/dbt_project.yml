name: wikisense
config-version: 2
profile: wikisense
require-dbt-version: ">=1.12.0"

flags:
  send_anonymous_usage_stats: false
  skip_nodes_if_on_run_start_fails: true

on-run-start:
  - "{{ store_threshold_vars() }}"
on-run-end:
  - "{{ record_build(results) }}"

vars:
  # Cross-validation folds for each word. Python reads this value too.
  fold_count: 10
  # Content languages that capitalise every noun: German, its dialects and its close neighbours.
  noun_capitalising_languages: [als, bar, de, gsw, ksh, lb, nds, pdc, pfl, stq]

models:
  wikisense:
    +materialized: replace_view
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate
    senses:
      +schema: senses
    linker:
      +schema: senses
    features:
      +schema: features
    reports:
      +schema: reports
