table_name: curves
description: The latest experiments. The metrics are empty unless a filter or a dimension leaves one row, so runs
  are never mixed.
schema: reports
columns:
- {column_name: experiment, verbose_name: Experiment, type: TEXT}
- {column_name: corpus, verbose_name: Corpus, type: TEXT}
- {column_name: lang, verbose_name: Wiki, type: TEXT}
- {column_name: system, verbose_name: System, type: TEXT}
- {column_name: series, verbose_name: Series, type: TEXT}
- {column_name: x, verbose_name: x, type: DOUBLE PRECISION}
metrics:
- {metric_name: macro_accuracy_of_one_run, verbose_name: Macro accuracy, expression: case when count(*) = 1 then
    max(macro_accuracy) end, d3format: .1%}
uuid: c7844257-2b02-54d9-8552-932e6bcb6b26
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
