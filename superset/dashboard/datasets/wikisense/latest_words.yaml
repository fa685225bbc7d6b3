table_name: latest_words
description: The words of the latest runs.
schema: reports
sql: |
  select
      runs.test_set_name,
      runs.competitor,
      words.*,
      row_number() over (
          partition by runs.test_set_name, runs.competitor order by words.accuracy, words.word
      ) as place
  from reports.runs
  inner join reports.accuracy_by_word as words using (run_id)
  where runs.is_latest and words.skipped_because is null
columns:
- {column_name: test_set_name, verbose_name: Test set, type: TEXT}
- {column_name: competitor, verbose_name: System, type: TEXT}
- {column_name: place, verbose_name: Place, type: BIGINT}
- {column_name: word, verbose_name: Word, type: TEXT}
- {column_name: sense_count, verbose_name: Senses, type: BIGINT}
- {column_name: example_count, verbose_name: Examples, type: BIGINT}
- {column_name: accuracy, verbose_name: Accuracy, type: DOUBLE PRECISION}
- {column_name: mfs_accuracy, verbose_name: Baseline, type: DOUBLE PRECISION}
metrics: []
uuid: aef5a918-5447-5e40-b06e-2f135e2f7ee6
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
