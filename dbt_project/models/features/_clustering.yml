models:
  - name: sense_profiles
    description: >
      What automatic clustering knows of a sense, apart from its contexts. One row per (lang, word,
      sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}
      - holds:
          name: the_words_own_links_are_left_out
          arguments:
            condition: anchors -> word is null
    columns:
      - name: anchors
        description: The 100 commonest other words that link to the sense, with their link counts.
      - name: linked_articles
        description: What the sense's article links to, by other anchors than the word.
      - name: titles
        description: Its title in each other language.
