slice_name: Baseline
viz_type: big_number_total
params: {viz_type: big_number_total, metric: mfs_macro_accuracy_of_one_run, y_axis_format: .1%, header_font_size: 0.6}
uuid: 796b182b-8e07-5272-a8b7-21bfad37a21c
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
