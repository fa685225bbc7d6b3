unit_tests:
  - name: anchors_of_up_to_255_bytes_count
    model: stg_links
    given:
      - input: source('raw', 'links')
        format: sql
        rows: |
          select
              'en' as lang, page_id, 0 as paragraph_no, 0 as char_start, 1 as char_end,
              1 as file_id, 0 as paragraph_hash, 'A' as target, form, null as lemma,
              true as is_lowercase
          from (values (1, repeat('é', 127) || 'a'), (2, repeat('é', 128))) as links (page_id, form)
    expect:
      rows: [{page_id: 1}]

  - name: georgian_anchors_have_no_case
    model: stg_links
    given:
      - input: source('raw', 'links')
        rows:
          - {form: თბილისი, is_lowercase: true}
          - {form: город, is_lowercase: true}
    expect:
      rows:
        - {form: თბილისი, is_lowercase: null}
        - {form: город, is_lowercase: true}

  - name: any_gold_sense_is_correct_and_an_abstention_is_an_error
    model: stg_predictions
    given:
      - input: source('ml', 'predictions')
        format: sql
        rows: |
          select
              1 as run_id, 'bar' as word, 0.5 as confidence, '{A,B}'::text[] as gold_senses,
              0 as fold, 1 as page_id, null::uuid as content_key, *
          from (values ('1', 'B', 'C'), ('2', 'C', 'A'), ('3', null, null))
              as answers (example_id, predicted_sense, mfs_sense)
    expect:
      format: csv
      rows: |
        example_id,is_right,is_mfs_right,confidence
        1,true,false,0.5
        2,false,true,0.5
        3,false,false,

  - name: only_finished_evaluations_are_reported
    model: stg_evaluations
    given:
      - input: source('ml', 'runs')
        format: csv
        rows: |
          run_id,kind,finished_at
          1,evaluate,2026-01-01
          2,evaluate,
          3,train,2026-01-01
    expect:
      rows: [{run_id: 1}]
