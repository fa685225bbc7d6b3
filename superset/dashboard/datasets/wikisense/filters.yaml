table_name: filters
description: What each filter dropped.
schema: reports
columns:
- {column_name: lang, verbose_name: Wiki, type: TEXT}
- {column_name: outcome, verbose_name: Outcome, type: TEXT}
- {column_name: step, verbose_name: Step, type: BIGINT}
metrics:
- {metric_name: links, verbose_name: Links, expression: sum(link_count), d3format: ',d'}
uuid: 5fad69d5-2d64-5429-a739-6d7665133216
database_uuid: 2b5a5a21-606b-54d2-9fca-43d4208a07a0
version: 1.0.0
