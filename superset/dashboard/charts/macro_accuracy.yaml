slice_name: Macro accuracy
viz_type: big_number_total
params: {viz_type: big_number_total, metric: macro_accuracy_of_one_run, y_axis_format: .1%, header_font_size: 0.6}
uuid: 12961314-a10e-59b3-aca1-bd50c8158b6e
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
