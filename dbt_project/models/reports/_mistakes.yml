models:
  - name: predictions
    description: >
      The held-out answers of each finished evaluation. One row per (run_id, word, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, example_id]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: example_id, description: '{{ doc("example_id") }}'}
      - {name: sense, description: '{{ doc("gold_sense") }}'}
      - {name: gold_senses, description: '{{ doc("gold_senses") }}'}
      - {name: predicted_sense, description: '{{ doc("predicted_sense") }}'}
      - {name: confidence, description: '{{ doc("confidence") }}'}
      - name: is_right
        description: Whether the answer is a gold sense.
      - name: is_mfs_right
        description: Whether the most-frequent-sense baseline's answer is a gold sense.
      - name: fold
        description: The fold in which the example was tested.
      - {name: page_id, description: '{{ doc("page_id") }}'}
      - {name: content_key, description: '{{ doc("content_key") }}'}

  - name: accuracy_by_sense
    description: >
      The scores of each sense that was right or was answered. One row per (run_id, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, sense]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: example_count
        description: The test examples of this sense. One with several gold senses counts under the first.
      - {name: right_count, description: '{{ doc("right_count") }}'}
      - name: accuracy
        description: >
          The fraction of those that were answered correctly: the sense's recall.
      - {name: mfs_accuracy, description: '{{ doc("mfs_accuracy") }}'}
      - name: answer_count
        description: How often this sense was the answer.
      - name: precision
        description: The fraction of those answers that were correct.

  - name: confusions
    description: >
      How often each sense was mistaken for another. One row per (run_id, word, sense, predicted_sense).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, sense, "coalesce(predicted_sense, '')"]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("gold_sense") }}'}
      - {name: predicted_sense, description: '{{ doc("predicted_sense") }}'}
      - name: example_count
        description: How often this error was made.

  - name: mistakes
    description: >
      The wrong and missing answers, with their paragraphs. One row per (run_id, word, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, example_id]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: example_id, description: '{{ doc("example_id") }}'}
      - {name: sense, description: '{{ doc("gold_sense") }}'}
      - {name: gold_senses, description: '{{ doc("gold_senses") }}'}
      - {name: predicted_sense, description: '{{ doc("predicted_sense") }}'}
      - {name: confidence, description: '{{ doc("confidence") }}'}
      - {name: page_id, description: '{{ doc("page_id") }}'}
      - name: text
        description: The paragraph, as it was evaluated. Null once its wiki or corpus no longer has it.
      - {name: char_start, description: '{{ doc("char_start") }}'}
      - {name: char_end, description: '{{ doc("char_end") }}'}
