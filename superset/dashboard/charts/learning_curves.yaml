slice_name: Learning curves
viz_type: echarts_timeseries_line
params:
  viz_type: echarts_timeseries_line
  x_axis: x
  metrics: [macro_accuracy_of_one_run]
  groupby: [corpus, lang, system]
  adhoc_filters:
  - {expressionType: SIMPLE, clause: WHERE, subject: experiment, operator: ==, comparator: learning-curve}
  y_axis_format: .0%
  truncateYAxis: true
  markerEnabled: true
  show_legend: true
  x_axis_title: Training examples used (%)
  x_axis_title_margin: 30
  row_limit: 1000
uuid: c144b2b6-2cb3-5f5a-a9d9-6bb708820dab
dataset_uuid: c7844257-2b02-54d9-8552-932e6bcb6b26
version: 1.0.0
