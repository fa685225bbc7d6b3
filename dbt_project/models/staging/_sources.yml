sources:
  - name: raw
    description: What `wikisense load` read from dumps.
    tables:
      - name: wikis
      - name: files
      - name: pages
      - name: unloaded_pages
      - name: redirects
      - name: paragraphs
      - name: links
      - name: categories
      - name: langlinks
      - name: page_props
  - name: corpora
    description: What `wikisense import` read from sense-tagged corpora.
    tables:
      - name: corpora
      - name: examples
  - name: ml
    description: What `wikisense evaluate` and `wikisense train` stored.
    tables:
      - name: runs
      - name: run_words
      - name: predictions
  - name: state
    description: Thresholds and build state, in tables that Alembic creates.
    schema: wikisense_meta
    tables:
      - name: thresholds
        description: What `wikisense thresholds` and `dbt run --vars` stored.
      - name: watermarks
        description: >
          The version of a wiki from which a per_wiki model's rows were derived.
          One row per (model, lang, to_lang); to_lang is empty unless the model holds pairs.
      - name: build
        description: The last run that built every model. At most one row.
