models:
  - name: held_out_paragraphs
    description: >
      The paragraphs that topic vectors must not be learned from. One row per link of a sense that
      has examples, or would have with somewhat lower thresholds.
    data_tests:
      - holds:
          name: held_out_links_have_a_paragraph
          arguments: {condition: page_id is not null and paragraph_no is not null}

  - name: related_links
    description: >
      A seeded sample of other words' links to each kept sense, from paragraphs that do not link the
      word itself. One row per (lang, word, sense, page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, page_id, paragraph_no, char_start]}}

  - name: dropped_links
    description: >
      A seeded sample of each ambiguous word's links to dropped senses. One row per (lang, word,
      page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, page_id, paragraph_no, char_start]}}

  - name: unlinked_rows
    description: >
      The part of the sample of unlinked occurrences that trainers read. The sense is empty. One row
      per (lang, word, page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, page_id, paragraph_no, char_start]}}

  - name: descriptions
    description: >
      Texts about each kept sense: its title and, if its article is loaded, its lead with its
      categories. One row per (lang, word, sense, part).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, part]}}

  - name: training_contexts
    description: >
      All that a word's models can learn from. One row per (corpus, lang, word, role, example_id, sense).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, lang, word, role, example_id, sense]}}
      - holds:
          name: only_examples_have_folds
          arguments: {condition: role = 'example' or fold is null}
    columns:
      - name: role
        description: example, related, description, dropped or unlinked.
      - name: article_id
        description: The article around the text, a negative number for an imported document, or 0.

  - name: training_rows
    description: >
      What trainers read: each context with its label, its fold and an extractor's stored features,
      which are null until computed. One row per (extractor_id, corpus, word, role, example_id, sense).
    data_tests:
      - has_grain: {arguments: {columns: [extractor_id, corpus, word, role, example_id, sense]}}
    columns:
      - name: local
        description: Named features of the word and its neighbours.
      - name: context
        description: The words around it.
      - name: vector
        description: Little-endian 16-bit floats.
