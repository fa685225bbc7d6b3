sources:
  - name: coarse
    description: What `wikisense cluster` stored.
    tables:
      - name: members
      - name: studied_articles

models:
  - name: clusters
    description: >
      The coarse sense of each kept sense of the wikis, and of each sense of the imported corpora. One
      row per (corpus, lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, lang, word, sense]}}
      - holds:
          name: unclustered_senses_stand_alone
          arguments:
            condition: source in ('file', 'automatic') or (source is null and cluster = sense)
    columns:
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: cluster
        description: Its name, which is unique within the word.
      - name: source
        description: >
          `file` or `automatic`. Null if the sense was never clustered, and so is its own cluster.
      - name: example_count
        description: The sense's examples. 0 if it is only ever a secondary gold sense.

  - name: coarse_words
    description: >
      What clustering leaves of each word. One row per (corpus, lang, word).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, lang, word]}}
      - holds:
          name: clusters_are_no_more_than_senses
          arguments:
            condition: cluster_count between 1 and sense_count
    columns:
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - name: sense_count
        description: The word's senses that have examples.
      - name: cluster_count
        description: Their distinct clusters.
      - name: is_ambiguous
        description: False if one cluster is left, so that the word drops out at the coarse grain.
      - name: source
        description: file or automatic. Null if the word was never clustered.
