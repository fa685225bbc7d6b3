slice_name: Baseline's errors removed, by system
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  metrics: [error_reduction_of_one_run]
  x_axis_sort: error_reduction_of_one_run
  show_legend: false
  x_axis: competitor
  show_value: true
  y_axis_format: .1%
  row_limit: 100
  x_axis_sort_asc: false
  xAxisLabelInterval: '0'
uuid: ae6e11f0-9e9b-5cf9-854c-35fd91cf2c95
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
