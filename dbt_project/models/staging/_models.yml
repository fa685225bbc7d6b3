models:
  - name: stg_wikis
    description: >
      The loaded wikis. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
      - holds:
          name: versions_are_ordered
          arguments:
            condition: first_version <= version
    columns:
      - name: version
        description: Rises whenever a file becomes visible.
      - name: first_version
        description: The version of the oldest file. It rises when the wiki is replaced.

  - name: stg_files
    description: >
      The files whose load has finished. One row per file_id.
    data_tests:
      - has_grain: {arguments: {columns: [file_id]}}

  - name: stg_unloaded_pages
    description: >
      Articles that the page table lists, and that the loaded parts of the dump lack.
      One row per (lang, page_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id]}}

  - name: stg_pages
    description: >
      Articles and disambiguation pages. A title may repeat. One row per (lang, page_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id]}}

  - name: stg_redirects
    description: Redirects, not yet followed. One row per redirect page; a title may repeat.
    columns:
      - name: title
        data_tests: [not_null]
      - name: target
        description: Null if it is not an article of this wiki.

  - name: stg_paragraphs
    description: >
      The paragraphs that have a link, and each lead. One row per (lang, page_id, paragraph_no).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no]}}

  - name: stg_links
    description: >
      Links in running text whose anchor has at most 255 bytes. One row per (lang, page_id,
      paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}
      - holds:
          name: anchors_are_not_empty
          arguments:
            condition: char_start < char_end
    columns:
      - name: form
        description: The anchor, case-folded.
      - name: lemma
        description: The anchor, lemmatised and then case-folded.
      - name: is_lowercase
        description: Null if the anchor's script does not mark names by case.

  - name: stg_categories
    description: The categories written in an article's text. One row per category link.
    columns:
      - name: category
        data_tests: [not_null]

  - name: stg_langlinks
    description: >
      Links to a whole article in another language. One row per language link in each loaded file.
    columns:
      - name: to_title
        data_tests: [not_null]

  - name: stg_page_props
    description: >
      The pages that have a Wikidata item or a short description. One row per (lang, page_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id]}}
    columns:
      - name: wikidata_id
        description: The page property wikibase_item, such as Q22687.
      - name: description
        description: The page property wikibase-shortdesc.

  - name: stg_corpus_examples
    description: >
      The examples of imported corpora. One row per (corpus, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, example_id]}}
      - holds:
          name: first_gold_sense_is_the_sense
          arguments:
            condition: sense = gold_senses[1]

  - name: stg_evaluations
    description: >
      The evaluations that ran to their end. One row per run_id.
    data_tests:
      - has_grain: {arguments: {columns: [run_id]}}

  - name: stg_run_words
    description: >
      The words that each run was asked for. One row per (run_id, word).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word]}}

  - name: stg_predictions
    description: >
      Held-out predictions, marked right or wrong. One row per (run_id, word, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, example_id]}}
      - holds:
          name: confidence_is_a_probability
          arguments:
            condition: confidence is null or confidence between 0 and 1
