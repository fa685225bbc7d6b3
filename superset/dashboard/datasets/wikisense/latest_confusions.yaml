table_name: latest_confusions
description: The confusions of the latest runs.
schema: reports
sql: |
  select
      runs.test_set_name,
      runs.competitor,
      confusions.*,
      row_number() over (
          partition by runs.test_set_name, runs.competitor order by confusions.example_count desc, confusions.word
      ) as place
  from reports.runs
  inner join reports.confusions as confusions using (run_id)
  where runs.is_latest
columns:
- {column_name: test_set_name, verbose_name: Test set, type: TEXT}
- {column_name: competitor, verbose_name: System, type: TEXT}
- {column_name: place, verbose_name: Place, type: BIGINT}
- {column_name: word, verbose_name: Word, type: TEXT}
- {column_name: sense, verbose_name: Sense, type: TEXT}
- {column_name: predicted_sense, verbose_name: Taken for, type: TEXT}
- {column_name: example_count, verbose_name: Times, type: BIGINT}
metrics: []
uuid: 760bd4a6-727a-5c8a-9ff7-2df848407a3f
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
