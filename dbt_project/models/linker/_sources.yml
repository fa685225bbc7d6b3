sources:
  - name: linker
    schema: features
    tables:
      - name: form_frequencies
        description: For each form, the articles that contain it and those that link it, counted when the linker is trained.
