slice_name: Errors removed
viz_type: big_number_total
params: {viz_type: big_number_total, metric: error_reduction_of_one_run, y_axis_format: .1%, header_font_size: 0.6}
uuid: 30e32d51-6a10-57d4-9798-24401704fdda
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
