models:
  - name: relative_links
    description: >
      The links of each sense's monosemous relatives: other anchors that lead to its article and to
      no other. One row per (lang, word, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, example_id]}}
      - holds:
          name: a_word_is_not_its_own_relative
          arguments:
            condition: relative <> word
    columns:
      - name: relative
        description: The unambiguous anchor, folded and joined with its inflections like any word.
      - name: example_id
        description: The link's location, as in training_contexts, which holds a sample of these links.
