models:
  - name: coverage
    description: >
      What each wiki yields. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: base_url, description: '{{ doc("base_url") }}'}
      - name: page_count
        description: Articles and disambiguation pages.
      - name: link_count
        description: The links that were counted, whether their sense was kept or not.
      - name: word_count
        description: The ambiguous words.
      - name: sense_count
        description: The kept senses.
      - name: example_count
        description: Their examples.
      - name: kept_link_share
        description: The fraction of links that lead to a kept sense.
      - name: loaded_sense_share
        description: The fraction of kept senses whose article is loaded.
      - name: loaded_at
        description: When the wiki's last file was loaded.

  - name: filters
    description: >
      What each filter dropped, and what was kept. One row per (lang, outcome).
    data_tests:
      - has_grain: {arguments: {columns: [lang, outcome]}}
      - holds:
          name: every_outcome_has_a_step
          arguments:
            condition: step is not null
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - name: outcome
        description: kept, or the first filter that a sense failed.
      - name: step
        description: The order in which the filters apply.
      - name: sense_count
        description: Pairs of a word and an article.
      - name: link_count
        description: Their links.
      - name: example_count
        description: Their examples.
      - name: link_share
        description: link_count as a fraction of the wiki's links.
