table_name: latest_runs
description: Each system's latest run. The metrics are empty unless a filter or a dimension leaves one row, so runs
  are never mixed.
schema: reports
columns:
- {column_name: test_set_name, verbose_name: Test set, type: TEXT}
- {column_name: competitor, verbose_name: System, type: TEXT}
- {column_name: rank, verbose_name: Rank, type: BIGINT}
- {column_name: macro_accuracy, verbose_name: Macro accuracy, type: DOUBLE PRECISION}
- {column_name: macro_accuracy_low, verbose_name: From, type: DOUBLE PRECISION}
- {column_name: macro_accuracy_high, verbose_name: To, type: DOUBLE PRECISION}
- {column_name: micro_accuracy, verbose_name: Micro accuracy, type: DOUBLE PRECISION}
- {column_name: mfs_macro_accuracy, verbose_name: Baseline, type: DOUBLE PRECISION}
- {column_name: coverage, verbose_name: Answered, type: DOUBLE PRECISION}
- {column_name: error_reduction, verbose_name: Errors removed, type: DOUBLE PRECISION}
- {column_name: error_reduction_low, verbose_name: At least, type: DOUBLE PRECISION}
- {column_name: error_reduction_high, verbose_name: At most, type: DOUBLE PRECISION}
- {column_name: win_count, verbose_name: Words won, type: BIGINT}
- {column_name: loss_count, verbose_name: Words lost, type: BIGINT}
metrics:
- {metric_name: macro_accuracy_of_one_run, verbose_name: Macro accuracy, expression: case when count(*) = 1 then
    max(macro_accuracy) end, d3format: .1%}
- {metric_name: mfs_macro_accuracy_of_one_run, verbose_name: Most frequent sense, expression: case when count(*)
    = 1 then max(mfs_macro_accuracy) end, d3format: .1%}
- {metric_name: error_reduction_of_one_run, verbose_name: Errors removed, expression: case when count(*) = 1 then
    max(error_reduction) end, d3format: .1%}
- {metric_name: example_count_of_one_run, verbose_name: Examples, expression: case when count(*) = 1 then max(example_count)
    end, d3format: ',d'}
- {metric_name: prominence, verbose_name: Prominence, expression: 'max(macro_accuracy / 2 + word_count + 1e7 *
    is_main_test_set::integer + 1e6 * (corpus = ''wikipedia'' and grain = ''fine'')::integer)', d3format: ',d'}
uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
