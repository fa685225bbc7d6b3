models:
  - name: accuracy
    description: >
      The scores of each finished evaluation. No reload or new threshold changes them. One row per
      run_id.
    data_tests:
      - has_grain: {arguments: {columns: [run_id]}}
      - holds:
          name: accuracies_are_fractions
          arguments:
            condition: word_count = 0 or (macro_accuracy between 0 and 1 and micro_accuracy between 0 and 1)
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - {name: word_count, description: '{{ doc("word_count") }}'}
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - {name: macro_accuracy, description: '{{ doc("macro_accuracy") }}'}
      - {name: micro_accuracy, description: '{{ doc("micro_accuracy") }}'}
      - {name: mfs_macro_accuracy, description: '{{ doc("mfs_macro_accuracy") }}'}
      - {name: mfs_micro_accuracy, description: '{{ doc("mfs_micro_accuracy") }}'}
      - {name: calibration_error, description: '{{ doc("calibration_error") }}'}
      - name: skipped_word_count
        description: Words that could not be evaluated. accuracy_by_word gives the reasons.
      - {name: data_fingerprint, description: '{{ doc("data_fingerprint") }}'}
      - {name: finished_at, description: '{{ doc("finished_at") }}'}
      - {name: variant, description: '{{ doc("variant") }}'}
      - {name: coverage, description: '{{ doc("coverage") }}'}
      - {name: precision, description: '{{ doc("precision") }}'}
      - {name: f1, description: '{{ doc("f1") }}'}
      - {name: protocol, description: '{{ doc("protocol") }}'}

  - name: accuracy_by_word
    description: >
      The scores of each word in each finished evaluation. One row per (run_id, word).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word]}}
      - holds:
          name: unscored_words_have_a_reason
          arguments:
            condition: (accuracy is null) = (skipped_because is not null)
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - name: sense_count
        description: The word's senses in the run.
      - {name: example_count, description: '{{ doc("example_count") }}'}
      - name: accuracy
        description: >
          A prediction is correct if it matches any gold sense, and an abstention counts as an error. Null
          if the word was not evaluated.
      - {name: mfs_accuracy, description: '{{ doc("mfs_accuracy") }}'}
      - name: skipped_because
        description: Why the word was not evaluated.
      - {name: right_count, description: '{{ doc("right_count") }}'}
      - name: mfs_right_count
        description: The examples that the baseline answered correctly.
      - name: answered_count
        description: The examples that got an answer.
      - name: data_fingerprint
        description: A hash of the word's examples, senses and folds.

  - name: calibration
    description: >
      Accuracy against confidence, in ten bins of equal width. Empty bins and examples without an
      answer are left out. One row per (run_id, bin).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, bin]}}
      - holds:
          name: bins_are_0_to_9
          arguments:
            condition: bin between 0 and 9
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - name: bin
        description: From 0 to 9.
      - name: confidence_from
        description: The bin's lower bound, inclusive.
      - name: confidence_to
        description: The bin's upper bound, exclusive unless it is 1.
      - name: example_count
        description: The answers in the bin.
      - name: mean_confidence
        description: Their mean confidence.
      - name: accuracy
        description: The fraction of them that are correct.
