unit_tests:
  - name: a_word_that_was_not_evaluated_is_listed_without_a_score
    model: accuracy_by_word
    given:
      - &finished {input: ref('stg_evaluations'), rows: [{run_id: 1}]}
      - input: ref('stg_run_words')
        format: csv
        rows: |
          run_id,word,skipped_because
          1,bar,
          1,bass,one article
          2,bar,
      - input: ref('stg_predictions')
        format: csv
        rows: |
          run_id,word,is_right,is_mfs_right
          1,bar,true,false
          1,bar,false,false
          2,bar,true,true
    expect:
      format: csv
      rows: |
        run_id,word,example_count,accuracy,mfs_accuracy,skipped_because
        1,bar,2,0.5,0,
        1,bass,0,,,one article

  - name: macro_averages_words_and_micro_pools_examples
    model: accuracy
    given:
      - *finished
      - input: ref('accuracy_by_word')
        format: csv
        rows: |
          run_id,example_count,right_count,accuracy,mfs_right_count,mfs_accuracy,answered_count
          1,2,2,1,1,0.5,2
          1,6,3,0.5,0,0,3
          1,0,0,,0,,0
      - input: ref('calibration')
        format: csv
        rows: |
          run_id,example_count,mean_confidence,accuracy
          1,6,0.75,0.5
          1,2,0.5,1
    expect:
      rows:
        - word_count: 2
          skipped_word_count: 1
          example_count: 8
          macro_accuracy: 0.75
          micro_accuracy: 0.625
          mfs_macro_accuracy: 0.25
          mfs_micro_accuracy: 0.125
          calibration_error: 0.3125
          coverage: 0.625
          precision: 1
          f1: 0.7692307692307693

  - name: a_bin_includes_its_lower_edge_and_the_last_includes_1
    model: calibration
    given:
      - *finished
      - input: ref('stg_predictions')
        format: csv
        rows: |
          run_id,confidence,is_right
          1,0.4999,false
          1,0.5,true
          1,0.9375,false
          1,1,true
          1,,false
    expect:
      format: csv
      rows: |
        bin,example_count,mean_confidence,accuracy
        4,1,0.4999,0
        5,1,0.5,1
        9,2,0.96875,0.5
