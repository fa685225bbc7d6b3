slice_name: Most frequent confusions
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [word, sense, predicted_sense, example_count]
  order_by_cols: ['["place", true]']
  row_limit: 100
  allow_render_html: false
  show_cell_bars: false
  adhoc_filters:
  - {expressionType: SIMPLE, clause: WHERE, subject: place, operator: <=, comparator: 20}
  column_config: {}
uuid: d54f3fcd-61e2-5468-89e5-5f0c67fdd731
dataset_uuid: 760bd4a6-727a-5c8a-9ff7-2df848407a3f
version: 1.0.0
