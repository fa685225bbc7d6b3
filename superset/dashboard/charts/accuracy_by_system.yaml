slice_name: Macro accuracy by system
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  metrics: [macro_accuracy_of_one_run, mfs_macro_accuracy_of_one_run]
  x_axis_sort: macro_accuracy_of_one_run
  show_legend: true
  x_axis: competitor
  show_value: true
  y_axis_format: .1%
  row_limit: 100
  x_axis_sort_asc: false
  xAxisLabelInterval: '0'
uuid: 11a747cd-9da1-5f42-ad15-b1f069105f83
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
