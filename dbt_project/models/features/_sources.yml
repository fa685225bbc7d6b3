sources:
  - name: features
    description: What `wikisense featurize` stored.
    tables:
      - name: extractors
      - name: contexts
      - name: unlinked
