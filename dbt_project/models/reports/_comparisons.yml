models:
  - name: runs
    description: >
      The finished evaluations, and which of them can be ranked together. It reads no prediction, so it
      is quick at any size. One row per run_id.
    data_tests:
      - has_grain: {arguments: {columns: [run_id]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - {name: variant, description: '{{ doc("variant") }}'}
      - {name: competitor, description: '{{ doc("competitor") }}'}
      - {name: test_set, description: '{{ doc("test_set") }}'}
      - {name: test_set_name, description: '{{ doc("test_set_name") }}'}
      - {name: is_main_test_set, description: '{{ doc("is_main_test_set") }}'}
      - name: is_latest
        description: Whether it is its competitor's last run on the test set.
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: data_fingerprint, description: '{{ doc("data_fingerprint") }}'}
      - name: settings
        description: All the system's settings, as JSON.
      - {name: finished_at, description: '{{ doc("finished_at") }}'}
      - name: is_curve_point
        description: >
          Whether it is a variant that only serves as a point of an experiment's curve, short of the curve's
          end. reports.latest_runs leaves these out.
      - {name: protocol, description: '{{ doc("protocol") }}'}

  - name: latest_runs
    description: >
      Each competitor's last run on each test set, ranked within the test set, with the columns of
      reports.accuracy and reports.error_reduction. One row per (test_set, competitor).
    data_tests:
      - has_grain: {arguments: {columns: [test_set, competitor]}}
    columns:
      - {name: test_set, description: '{{ doc("test_set") }}'}
      - {name: test_set_name, description: '{{ doc("test_set_name") }}'}
      - {name: is_main_test_set, description: '{{ doc("is_main_test_set") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: competitor, description: '{{ doc("competitor") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - {name: variant, description: '{{ doc("variant") }}'}
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - name: rank
        description: By macro accuracy, within the test set. Equal scores share a rank.
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - {name: macro_accuracy, description: '{{ doc("macro_accuracy") }}'}
      - {name: macro_accuracy_low, description: '{{ doc("interval_low") }}'}
      - {name: macro_accuracy_high, description: '{{ doc("interval_high") }}'}
      - {name: micro_accuracy, description: '{{ doc("micro_accuracy") }}'}
      - {name: mfs_macro_accuracy, description: '{{ doc("mfs_macro_accuracy") }}'}
      - {name: mfs_micro_accuracy, description: '{{ doc("mfs_micro_accuracy") }}'}
      - {name: error_reduction, description: '{{ doc("error_reduction") }}'}
      - {name: error_reduction_low, description: '{{ doc("interval_low") }}'}
      - {name: error_reduction_high, description: '{{ doc("interval_high") }}'}
      - {name: p_value, description: '{{ doc("p_value") }}'}
      - {name: win_count, description: '{{ doc("win_count") }}'}
      - {name: loss_count, description: '{{ doc("loss_count") }}'}
      - {name: tie_count, description: '{{ doc("tie_count") }}'}
      - {name: coverage, description: '{{ doc("coverage") }}'}
      - {name: precision, description: '{{ doc("precision") }}'}
      - {name: f1, description: '{{ doc("f1") }}'}
      - {name: calibration_error, description: '{{ doc("calibration_error") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}
      - {name: protocol, description: '{{ doc("protocol") }}'}

  - name: error_reduction
    description: >
      Each run against the most-frequent-sense baseline on the same folds. Columns that end in _low and
      _high bound a 95% jackknife interval over words. One row per run_id.
    data_tests:
      - has_grain: {arguments: {columns: [run_id]}}
      - holds:
          name: the_interval_holds_the_error_reduction
          arguments:
            condition: >
              error_reduction_low is null
              or error_reduction between error_reduction_low and error_reduction_high
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: macro_accuracy, description: '{{ doc("macro_accuracy") }}'}
      - {name: macro_accuracy_low, description: '{{ doc("interval_low") }}'}
      - {name: macro_accuracy_high, description: '{{ doc("interval_high") }}'}
      - {name: mfs_macro_accuracy, description: '{{ doc("mfs_macro_accuracy") }}'}
      - {name: error_reduction, description: '{{ doc("error_reduction") }}'}
      - {name: error_reduction_low, description: '{{ doc("interval_low") }}'}
      - {name: error_reduction_high, description: '{{ doc("interval_high") }}'}
      - {name: p_value, description: '{{ doc("p_value") }}'}
      - {name: win_count, description: '{{ doc("win_count") }}'}
      - {name: loss_count, description: '{{ doc("loss_count") }}'}
      - {name: tie_count, description: '{{ doc("tie_count") }}'}

  - name: comparisons
    description: >
      Each run against each other run, over the words that both tested on the same examples, senses
      and folds. One row per (run_id, other_run_id).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, other_run_id]}}
      - holds:
          name: every_word_is_won_lost_or_tied
          arguments:
            condition: win_count + loss_count + tie_count = word_count
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: other_run_id, description: '{{ doc("other_run_id") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - {name: variant, description: '{{ doc("variant") }}'}
      - name: other_system
        description: The other run's system.
      - name: other_variant
        description: The other run's variant.
      - name: word_count
        description: The words that both runs tested on the same examples, senses and folds.
      - name: macro_accuracy
        description: This run's macro accuracy on the shared words.
      - {name: macro_accuracy_low, description: '{{ doc("interval_low") }}'}
      - {name: macro_accuracy_high, description: '{{ doc("interval_high") }}'}
      - name: other_macro_accuracy
        description: The other run's macro accuracy on the shared words.
      - name: difference
        description: macro_accuracy minus other_macro_accuracy.
      - {name: difference_low, description: '{{ doc("interval_low") }}'}
      - {name: difference_high, description: '{{ doc("interval_high") }}'}
      - name: error_reduction
        description: The fraction of the other run's macro error that this run removes.
      - {name: error_reduction_low, description: '{{ doc("interval_low") }}'}
      - {name: error_reduction_high, description: '{{ doc("interval_high") }}'}
      - {name: p_value, description: '{{ doc("p_value") }}'}
      - {name: win_count, description: '{{ doc("win_count") }}'}
      - {name: loss_count, description: '{{ doc("loss_count") }}'}
      - {name: tie_count, description: '{{ doc("tie_count") }}'}

  - name: comparisons_by_word
    description: >
      Each word that two runs tested on the same examples, senses and folds.
      One row per (run_id, other_run_id, word).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, other_run_id, word]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: other_run_id, description: '{{ doc("other_run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - name: sense_count
        description: The word's senses.
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - name: accuracy
        description: This run's accuracy on the word.
      - name: other_accuracy
        description: The other run's accuracy on the word.
      - name: difference
        description: accuracy minus other_accuracy.
      - name: outcome
        description: win, loss or tie, for run_id.
