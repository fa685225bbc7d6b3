models:
  - name: knowledge_articles
    description: >
      The order in which articles enter the knowledge graph, which holds only so many. One row per
      (lang, page_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id]}}
    columns:
      - name: turn
        description: >
          0 for a sense of an ambiguous word, 1 to 20 for a seeded sample of the articles that link
          to each, and null for the rest.

  - name: knowledge_links
    description: >
      The links from which the knowledge graph is made: followed through redirects, and neither
      from nor to a disambiguation page. One row per (lang, page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}
    columns:
      - name: form
        description: The folded anchor.

  - name: corpus_documents
    description: >
      The documents of imported corpora, as far as they are known: the distinct texts of their
      examples. One row per (corpus, article_id).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, article_id]}}
    columns:
      - name: article_id
        description: As in training_contexts.
