slice_name: Links by outcome of the filters
viz_type: echarts_timeseries_bar
params:
  viz_type: echarts_timeseries_bar
  x_axis: outcome
  metrics: [links]
  groupby: [lang]
  orientation: horizontal
  y_axis_format: SMART_NUMBER
  show_legend: true
  row_limit: 1000
uuid: 97643796-22ba-5faf-8502-c29e57da3417
dataset_uuid: 5fad69d5-2d64-5429-a739-6d7665133216
version: 1.0.0
