sources:
  - name: support
    description: What multilingual systems stored of their runs.
    schema: ml
    tables:
      - name: run_support

models:
  - name: translations_by_word
    description: >
      The examples that a finished multilingual run needed translated, whether or not the cache had
      them. One row per (run_id, word, support_lang).
    data_tests:
      - has_grain: {arguments: {columns: [run_id, word, support_lang]}}
      - holds:
          name: only_translated_examples_are_unaligned
          arguments: {condition: unaligned_count <= translated_count}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - name: least_support_count
        description: Supporting links of the word's least supported sense; 0 if it has a gap.
      - name: training_translation_count
        description: Translations that `train` needs with the run's settings.
      - name: translated_count
        description: Translations that this run read. An evaluation translates what it tests too.
      - name: unaligned_count
        description: Of those, the ones in which the word's translation was not found.

  - name: translations
    description: The sums of translations_by_word. One row per run_id.
    data_tests:
      - has_grain: {arguments: {columns: [run_id]}}
    columns:
      - {name: run_id, description: '{{ doc("run_id") }}'}
      - name: kind
        description: train or evaluate.
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: system, description: '{{ doc("system") }}'}
      - {name: variant, description: '{{ doc("variant") }}'}
      - name: support
        description: The supporting languages.
      - name: word_count
        description: The run's words.
      - name: training_translation_count
        description: Translations that `train` needs with the run's settings.
      - name: translated_count
        description: Translations that this run read.
      - name: unaligned_count
        description: Those in which the word's translation was not found.
