models:
  - name: support_senses
    description: >
      Each kept sense's counterpart in every other loaded wiki.
      One row per (lang, word, sense, support_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, support_lang]}}
      - holds:
          name: a_gap_is_a_sense_without_supporting_links
          arguments: {condition: (gap_because is null) = (support_count > 0)}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: support_sense, description: '{{ doc("support_sense") }}'}
      - {name: reference_count, description: '{{ doc("reference_count") }}'}
      - {name: support_count, description: '{{ doc("support_count") }}'}
      - {name: gap_because, description: '{{ doc("gap_because") }}'}

  - name: sense_gaps
    description: >
      Senses that a wiki cannot support, and why. One row per (lang, word, sense, support_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, support_lang]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: support_sense, description: '{{ doc("support_sense") }}'}
      - {name: reference_count, description: '{{ doc("reference_count") }}'}
      - {name: gap_because, description: '{{ doc("gap_because") }}'}

  - name: support_counts
    description: >
      The thesis's balanced sample: what `train` uses. One row per (lang, word, sense, support_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense, support_lang]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: reference_count, description: '{{ doc("reference_count") }}'}
      - {name: support_count, description: '{{ doc("support_count") }}'}
      - name: sample_count
        description: Examples to train on (MRD), in proportion to reference_count.
      - name: translation_count
        description: Those of them that are translated reference examples (NT).
      - {name: support_sense, description: '{{ doc("support_sense") }}'}
      - {name: gap_because, description: '{{ doc("gap_because") }}'}

  - name: support_plans
    description: >
      support_counts for training and for each fold of an evaluation, with and without translation.
      One row per (lang, word, sense, support_lang, fills_gaps, fold).
    data_tests:
      - has_grain:
          name: one_plan_for_each_sense_and_fold
          arguments: {columns: [lang, word, sense, support_lang, fills_gaps, "coalesce(fold, -1)"]}
      - holds:
          name: plans_translate_only_what_they_may
          arguments: {condition: "translation_count <= reference_count * fills_gaps::integer"}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: support_sense, description: '{{ doc("support_sense") }}'}
      - {name: fills_gaps, description: '{{ doc("fills_gaps") }}'}
      - {name: purpose, description: '{{ doc("purpose") }}'}
      - name: fold
        description: The fold that is tested; null for training.
      - name: reference_count
        description: The sense's examples outside that fold.
      - {name: support_count, description: '{{ doc("support_count") }}'}
      - name: sample_count
        description: Examples to train on, in proportion to reference_count.
      - name: translation_count
        description: Those that are translated reference examples.

  - name: support_ranks
    description: >
      A word's supporting languages, by the translations that they need, then by the size of their
      sample. One row per (lang, word, support_lang, fills_gaps, fold).
    data_tests:
      - has_grain:
          name: one_language_has_each_rank
          arguments: {columns: [lang, word, fills_gaps, "coalesce(fold, -1)", place]}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: fills_gaps, description: '{{ doc("fills_gaps") }}'}
      - {name: purpose, description: '{{ doc("purpose") }}'}
      - name: fold
        description: The fold that is tested; null for training.
      - name: translation_count
        description: The translations that the word needs in this language.
      - name: sample_count
        description: The size of its sample in this language.
      - name: place
        description: 1 for the language that `--support auto` takes first.

  - name: support_examples
    description: >
      Up to 500 links to each counterpart. One row per (lang, word, support_lang, example_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, support_lang, example_id]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - name: turn
        description: The link's rank in a seeded random order. The first n are a random sample too.
      - {name: example_id, description: '{{ doc("example_id") }}'}
      - {name: page_id, description: '{{ doc("page_id") }}'}
      - name: text
        description: The paragraph, in the supporting language.
      - {name: char_start, description: '{{ doc("char_start") }}'}
      - {name: char_end, description: '{{ doc("char_end") }}'}
      - {name: content_key, description: '{{ doc("content_key") }}'}

  - name: support_samples
    description: >
      The examples that support_plans asks for: supporting links first, then reference examples of
      the training folds. One row per (lang, word, support_lang, fills_gaps, fold, example_id).
    data_tests:
      - holds:
          name: samples_without_gap_filling_translate_nothing
          arguments: {condition: fills_gaps or not is_translated}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: support_lang, description: '{{ doc("support_lang") }}'}
      - {name: fills_gaps, description: '{{ doc("fills_gaps") }}'}
      - {name: purpose, description: '{{ doc("purpose") }}'}
      - name: fold
        description: The fold that is tested; null for training.
      - name: reference_count
        description: The sense's examples outside that fold.
      - name: sample_count
        description: The size of the sense's sample.
      - name: is_translated
        description: Whether this is a reference example, whose text is still to be translated.
      - name: turn
        description: The example's rank in its sense's sample, from 1 to sample_count.
      - {name: example_id, description: '{{ doc("example_id") }}'}
      - {name: page_id, description: '{{ doc("page_id") }}'}
      - {name: text, description: '{{ doc("text") }}'}
      - {name: char_start, description: '{{ doc("char_start") }}'}
      - {name: char_end, description: '{{ doc("char_end") }}'}
      - {name: content_key, description: '{{ doc("content_key") }}'}
