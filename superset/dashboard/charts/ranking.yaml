slice_name: Latest runs, with 95% intervals over words
viz_type: table
params:
  viz_type: table
  query_mode: raw
  all_columns: [rank, competitor, macro_accuracy, macro_accuracy_low, macro_accuracy_high, micro_accuracy, coverage,
    error_reduction, error_reduction_low, error_reduction_high, win_count, loss_count]
  order_by_cols: ['["test_set_name", true]', '["rank", true]']
  row_limit: 100
  allow_render_html: false
  show_cell_bars: false
  column_config:
    macro_accuracy: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    macro_accuracy_low: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    macro_accuracy_high: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    micro_accuracy: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    coverage: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    error_reduction: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    error_reduction_low: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
    error_reduction_high: {d3NumberFormat: .1%, d3SmallNumberFormat: .1%}
uuid: 2bd3de09-bb13-59aa-9e99-5ee15566cd3a
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
