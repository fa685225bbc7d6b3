table_name: runs
description: The finished evaluations, for the list of test sets.
schema: reports
columns:
- {column_name: test_set_name, verbose_name: Test set, type: TEXT}
- {column_name: competitor, verbose_name: System, type: TEXT}
- {column_name: word_count, verbose_name: Words, type: BIGINT}
- {column_name: is_curve_point, verbose_name: Curve point, type: BOOLEAN}
metrics:
- {metric_name: prominence, verbose_name: Prominence, expression: 'max(word_count + 1e7 * is_main_test_set::integer
    + 1e6 * (corpus = ''wikipedia'' and grain = ''fine'')::integer)', d3format: ',d'}
uuid: fa9e061c-e6e0-573f-b3dc-723414cc2854
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
