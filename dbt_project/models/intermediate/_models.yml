models:
  - name: int_redirects
    description: >
      Where each redirect finally leads. One row per (lang, title).
    data_tests:
      - has_grain: {arguments: {columns: [lang, title]}}
    columns:
      - name: sense
        description: Null for a loop, or a redirect out of the articles.

  - name: int_resolved_links
    description: >
      Links from articles, with redirects followed. One row per (lang, page_id, paragraph_no,
      char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}

  - name: int_inflections
    description: >
      The anchors that join their lemma, because the two link to some article in common. One row per
      (lang, form).
    data_tests:
      - has_grain: {arguments: {columns: [lang, form]}}
      - holds:
          name: inflections_differ_from_their_word
          arguments:
            condition: form <> word

  - name: int_link_counts
    description: >
      How often each word links to each article. It depends on no threshold. One row per (lang,
      word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}
      - holds:
          name: link_counts_add_up
          arguments:
            condition: link_count = cardinality(links) and example_count between 1 and link_count
    columns:
      - name: example_count
        description: Links, with those of a repeated paragraph counted once.
      - name: cased_count
        description: Links whose anchor could have had a capital.
      - name: page_id
        description: The sense's article, if it is loaded.
      - name: links
        description: Where each link is. senses.links unpacks this.
      - name: is_qualified
        description: Whether the title is "Word (qualifier)".

  - name: int_count_classes
    description: >
      Senses with the same counts, summed, so that a report on the filters need not filter each of
      the millions of rare ones. One row per (lang, word, sense), which stands for its class.
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}

  - name: int_letter_case
    description: >
      How far a wiki is written in a script with letter case. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
      - holds:
          name: cased_share_is_a_fraction
          arguments:
            condition: cased_share between 0 and 1

  - name: int_counterparts
    description: >
      The same article in each other loaded wiki. Read it through senses.counterparts. One row per
      (lang, sense, to_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense, to_lang]}}

  - name: int_filter_inputs
    description: >
      The cache key of each wiki's rows in int_filter_counts. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
    columns:
      - name: inputs
        description: A hash of the counts and thresholds from which the wiki's inventory is derived.

  - name: int_live_filter_counts
    description: >
      The totals of each filter, computed from the senses. One row per (lang, outcome).
    data_tests:
      - has_grain: {arguments: {columns: [lang, outcome]}}

  - name: int_filter_counts
    description: >
      A cache of int_live_filter_counts, as of the last dbt run. One row per (lang, outcome).
    data_tests:
      - has_grain: {arguments: {columns: [lang, outcome]}}

  - name: int_current_filter_counts
    description: >
      A wiki's cached totals if they are valid, else its live ones. One row per (lang, outcome).
    data_tests:
      - has_grain: {arguments: {columns: [lang, outcome]}}

  - name: int_comparable_runs
    description: >
      Ordered pairs of runs that tested some word on the same examples, senses and folds.
      One row per (run_id, other_run_id).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, other_run_id]}}

  - name: int_training_counts
    description: >
      A sense's examples outside each fold of its word. One row per (lang, word, sense, fold).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, fold]}}

  - name: int_visible_wikis
    description: >
      The wikis whose counts come from files that are still loaded. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}

  - name: int_filtered_senses
    description: >
      The results of the filters that depend on one sense only. One row per (lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}
      - holds:
          name: every_filter_has_a_result
          arguments:
            condition: num_nulls(is_article, is_common_noun, is_frequent) = 0

  - name: int_candidates
    description: >
      Each sense with the first filter that it fails, the ambiguity filter included. One row per
      (lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}

  - name: int_kept_senses
    description: >
      The senses that pass every filter. One row per (lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}

  - name: int_linked_texts
    description: >
      Every counted link with its paragraph, but for repeats. One row per (lang, page_id, paragraph_no,
      char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}

  - name: int_frequent_texts
    description: >
      A copy of int_linked_texts for the kept senses with 200 examples or more, whose paragraphs would
      be slow to fetch one by one. One row per (lang, page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}

  - name: int_occurrences
    description: >
      The examples of any word and sense, kept or not, from wikis and from imported corpora. One row per
      (corpus, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, example_id]}}
