slice_name: Examples tested
viz_type: big_number_total
params: {viz_type: big_number_total, metric: example_count_of_one_run, y_axis_format: ',d', header_font_size: 0.6}
uuid: f19f3001-7412-5bf3-8411-7e98887bf171
dataset_uuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
version: 1.0.0
