sources:
  - name: experiments
    description: What `wikisense experiment` stored.
    schema: ml
    tables:
      - name: experiments
      - name: experiment_runs
      - name: experiment_translations

models:
  - name: experiments
    description: >
      Each finished experiment on one language. One row per experiment_id.
    data_tests:
      - has_grain: {arguments: {columns: [experiment_id]}}
    columns:
      - {name: experiment_id, description: '{{ doc("experiment_id") }}'}
      - {name: experiment, description: '{{ doc("experiment") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: x_label, description: '{{ doc("x_label") }}'}
      - {name: is_latest, description: '{{ doc("is_latest") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}

  - name: experiment_results
    description: >
      The accuracies of every finished experiment, curve or not. One row per (experiment_id, system,
      series, x).
    data_tests:
      - has_grain: {arguments: {columns: [experiment_id, system, series, "coalesce(x, -1)"]}}
      - holds:
          name: only_curves_have_an_x
          arguments:
            condition: (x is null) = (x_label is null)
    columns:
      - {name: experiment_id, description: '{{ doc("experiment_id") }}'}
      - {name: experiment, description: '{{ doc("experiment") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - name: series
        description: The condition that the system ran under, such as fine or coarse.
      - name: x
        description: The point's position on the curve. Null if the experiment draws none.
      - {name: x_label, description: '{{ doc("x_label") }}'}
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - {name: macro_accuracy, description: '{{ doc("macro_accuracy") }}'}
      - {name: micro_accuracy, description: '{{ doc("micro_accuracy") }}'}
      - {name: mfs_macro_accuracy, description: '{{ doc("mfs_macro_accuracy") }}'}
      - {name: mfs_micro_accuracy, description: '{{ doc("mfs_micro_accuracy") }}'}
      - name: run_id
        description: The first of run_ids.
      - name: run_ids
        description: The runs whose accuracies are averaged. They saw the same examples and folds.
      - {name: data_fingerprint, description: '{{ doc("data_fingerprint") }}'}
      - name: position
        description: Orders the rows of one experiment.
      - {name: is_latest, description: '{{ doc("is_latest") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}

  - name: curves
    description: >
      The points of the latest experiment of each name, corpus and language that draws curves. A line
      joins the rows that share a system and a series. One row per (experiment, corpus, lang, system,
      series, x).
    data_tests:
      - has_grain: {arguments: {columns: [experiment, corpus, lang, system, series, x]}}
      - holds:
          name: curve_accuracies_are_fractions
          arguments:
            condition: word_count = 0 or (macro_accuracy between 0 and 1 and micro_accuracy between 0 and 1)
    columns:
      - name: experiment
        description: learning-curve, languages or support-data.
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - name: series
        description: What is varied. It tells a system's lines apart, if it has several.
      - name: x
        description: A percentage or a count, as x_label says.
      - {name: x_label, description: '{{ doc("x_label") }}'}
      - {name: macro_accuracy, description: '{{ doc("macro_accuracy") }}'}
      - {name: micro_accuracy, description: '{{ doc("micro_accuracy") }}'}
      - {name: mfs_macro_accuracy, description: '{{ doc("mfs_macro_accuracy") }}'}
      - {name: mfs_micro_accuracy, description: '{{ doc("mfs_micro_accuracy") }}'}
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - name: run_id
        description: The point's run, or the first of them.
      - name: run_count
        description: Runs averaged into the point, one for each combination of supporting languages.
      - {name: data_fingerprint, description: '{{ doc("data_fingerprint") }}'}
      - {name: experiment_id, description: '{{ doc("experiment_id") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}

  - name: translation_counts
    description: >
      The sentences that a multilingual system translates to train. One row per (experiment_id, system).
    data_tests:
      - has_grain: {arguments: {columns: [experiment_id, system]}}
    columns:
      - {name: experiment_id, description: '{{ doc("experiment_id") }}'}
      - {name: experiment, description: '{{ doc("experiment") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - name: support
        description: The supporting languages, over which the count is summed.
      - name: word_count
        description: The words that the system was planned for.
      - name: translation_count
        description: The sentences to translate, over all words and languages.
      - {name: is_latest, description: '{{ doc("is_latest") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}

unit_tests:
  - name: runs_of_one_point_are_averaged_unless_their_data_differs
    model: experiment_results
    given:
      - input: ref('experiments')
        rows:
          - {experiment_id: 1, experiment: languages}
      - input: source('experiments', 'experiment_runs')
        format: csv
        rows: |
          experiment_id,position,system,series,x,run_id
          1,0,mu,s,1,7
          1,1,mu,s,1,8
          1,2,mu,s,1,9
          1,3,mu,s,2,10
      - input: ref('accuracy')
        format: csv
        rows: |
          run_id,macro_accuracy,data_fingerprint
          7,0.5,a
          8,0.75,a
          9,0.25,b
          10,1,a
    expect:
      format: csv
      rows: |
        x,run_id,macro_accuracy
        1,7,0.625
        1,9,0.25
        2,10,1
