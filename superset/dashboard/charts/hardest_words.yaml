slice_name: Hardest words
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [word, sense_count, example_count, accuracy, mfs_accuracy]
  order_by_cols: ['["place", true]']
  row_limit: 100
  allow_render_html: false
  show_cell_bars: false
  adhoc_filters:
  - {expressionType: SIMPLE, clause: WHERE, subject: place, operator: <=, comparator: 20}
  column_config:
    accuracy: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    mfs_accuracy: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
uuid: 53e8a148-1c82-5875-9023-f518af18bdff
dataset_uuid: aef5a918-5447-5e40-b06e-2f135e2f7ee6
version: 1.0.0
