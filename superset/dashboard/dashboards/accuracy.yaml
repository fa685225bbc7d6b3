dashboard_title: wikisense accuracy
slug: wikisense
published: true
position:
  DASHBOARD_VERSION_KEY: v2
  ROOT_ID:
    id: ROOT_ID
    type: ROOT
    children: [GRID_ID]
  GRID_ID:
    id: GRID_ID
    type: GRID
    parents: [ROOT_ID]
    children: [ROW-1, ROW-2, ROW-3, ROW-4, ROW-5]
  ROW-1:
    id: ROW-1
    type: ROW
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-macro_accuracy, CHART-baseline, CHART-error_reduction, CHART-examples]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-macro_accuracy:
    id: CHART-macro_accuracy
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 1, uuid: 12961314-a10e-59b3-aca1-bd50c8158b6e, width: 3, height: 16}
  CHART-baseline:
    id: CHART-baseline
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 2, uuid: 796b182b-8e07-5272-a8b7-21bfad37a21c, width: 3, height: 16}
  CHART-error_reduction:
    id: CHART-error_reduction
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 3, uuid: 30e32d51-6a10-57d4-9798-24401704fdda, width: 3, height: 16}
  CHART-examples:
    id: CHART-examples
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-1]
    children: []
    meta: {chartId: 4, uuid: f19f3001-7412-5bf3-8411-7e98887bf171, width: 3, height: 16}
  ROW-2:
    id: ROW-2
    type: ROW
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-accuracy_by_system, CHART-error_reduction_by_system]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-accuracy_by_system:
    id: CHART-accuracy_by_system
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-2]
    children: []
    meta: {chartId: 5, uuid: 11a747cd-9da1-5f42-ad15-b1f069105f83, width: 6, height: 42}
  CHART-error_reduction_by_system:
    id: CHART-error_reduction_by_system
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-2]
    children: []
    meta: {chartId: 6, uuid: ae6e11f0-9e9b-5cf9-854c-35fd91cf2c95, width: 6, height: 42}
  ROW-3:
    id: ROW-3
    type: ROW
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-ranking]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-ranking:
    id: CHART-ranking
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-3]
    children: []
    meta: {chartId: 7, uuid: 2bd3de09-bb13-59aa-9e99-5ee15566cd3a, width: 12, height: 30}
  ROW-4:
    id: ROW-4
    type: ROW
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-hardest_words, CHART-confusions]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-hardest_words:
    id: CHART-hardest_words
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 8, uuid: 53e8a148-1c82-5875-9023-f518af18bdff, width: 6, height: 44}
  CHART-confusions:
    id: CHART-confusions
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-4]
    children: []
    meta: {chartId: 9, uuid: d54f3fcd-61e2-5468-89e5-5f0c67fdd731, width: 6, height: 44}
  ROW-5:
    id: ROW-5
    type: ROW
    parents: [ROOT_ID, GRID_ID]
    children: [CHART-learning_curves, CHART-filters]
    meta: {background: BACKGROUND_TRANSPARENT}
  CHART-learning_curves:
    id: CHART-learning_curves
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-5]
    children: []
    meta: {chartId: 10, uuid: c144b2b6-2cb3-5f5a-a9d9-6bb708820dab, width: 6, height: 42}
  CHART-filters:
    id: CHART-filters
    type: CHART
    parents: [ROOT_ID, GRID_ID, ROW-5]
    children: []
    meta: {chartId: 11, uuid: 97643796-22ba-5faf-8502-c29e57da3417, width: 6, height: 42}
metadata:
  filter_bar_orientation: VERTICAL
  cross_filters_enabled: false
  native_filter_configuration:
  - id: NATIVE_FILTER-test_set
    name: Test set
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: fa9e061c-e6e0-573f-b3dc-723414cc2854
      column: {name: test_set_name}
    sortMetric: prominence
    controlValues: {enableEmptyFilter: true, defaultToFirstItem: true, multiSelect: false, sortAscending: false}
    requiredFirst: true
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: []
    scope:
      rootPath: [ROOT_ID]
      excluded: [10, 11]
    adhoc_filters:
    - {expressionType: SQL, clause: WHERE, sqlExpression: word_count > 0 and not is_curve_point}
  - id: NATIVE_FILTER-system
    name: System
    type: NATIVE_FILTER
    filterType: filter_select
    targets:
    - datasetUuid: 23738061-5a80-5d08-84fa-4ab7a6e15c6f
      column: {name: competitor}
    # Superset takes the first item before it applies the test set, so this sorts by both.
    sortMetric: prominence
    controlValues: {enableEmptyFilter: true, defaultToFirstItem: true, multiSelect: false, sortAscending: false}
    requiredFirst: true
    defaultDataMask:
      extraFormData: {}
      filterState: {}
    cascadeParentIds: [NATIVE_FILTER-test_set]
    scope:
      rootPath: [ROOT_ID]
      excluded: [10, 11, 5, 6, 7]
uuid: cda9193e-e5e2-5408-81d6-e6954a6eacfe
version: 1.0.0
