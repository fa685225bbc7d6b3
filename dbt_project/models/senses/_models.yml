models:
  - name: thresholds
    description: >
      The stored thresholds, which `wikisense thresholds` changes. A null takes its value from
      the row whose lang is '*'. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
      - holds:
          name: defaults_are_complete
          arguments:
            condition: lang <> '*' or thresholds is not null
    columns:
      - name: lang
        description: The wiki's code, or * for all wikis.
      - {name: min_examples, description: '{{ doc("min_examples") }}'}
      - {name: min_qualified_examples, description: '{{ doc("min_qualified_examples") }}'}
      - {name: min_lowercase_share, description: '{{ doc("min_lowercase_share") }}'}
      - {name: min_senses, description: '{{ doc("min_senses") }}'}
      - {name: drop_disambiguation_pages, description: '{{ doc("drop_disambiguation_pages") }}'}
      - name: common_noun_test
        description: auto, case or case_free.
      - {name: use_other_languages, description: '{{ doc("use_other_languages") }}'}
      - {name: use_own_signals, description: '{{ doc("use_own_signals") }}'}

  - name: counted_wikis
    description: >
      Whether each wiki's counts are up to date. A dropped wiki stays until its counts are removed.
      One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
      - holds:
          name: current_wikis_are_visible
          arguments:
            condition: is_visible or not is_current
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - name: version
        description: The wiki's version in raw.wikis. Null if it was dropped.
      - name: counted_version
        description: The version from which the counts were derived.
      - name: counted_at
        description: When they were derived.
      - name: is_visible
        description: Whether the senses views show the wiki.
      - name: is_current
        description: False if `dbt run` has work to do for the wiki.

  - name: wiki_settings
    description: >
      The thresholds in force for each visible wiki. One row per lang.
    data_tests:
      - has_grain: {arguments: {columns: [lang]}}
      - holds:
          name: auto_is_resolved
          arguments:
            condition: common_noun_test in ('case', 'case_free')
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: base_url, description: '{{ doc("base_url") }}'}
      - name: cased_share
        description: The fraction of anchors, other than numbers, in a script with letter case.
      - name: marks_case
        description: Whether a capital letter marks a name in this wiki.
      - name: common_noun_test
        description: >
          The test in force: `case` or `case_free`.
      - {name: min_examples, description: '{{ doc("min_examples") }}'}
      - {name: min_qualified_examples, description: '{{ doc("min_qualified_examples") }}'}
      - {name: min_lowercase_share, description: '{{ doc("min_lowercase_share") }}'}
      - {name: min_senses, description: '{{ doc("min_senses") }}'}
      - {name: drop_disambiguation_pages, description: '{{ doc("drop_disambiguation_pages") }}'}
      - {name: use_other_languages, description: '{{ doc("use_other_languages") }}'}
      - {name: use_own_signals, description: '{{ doc("use_own_signals") }}'}

  - name: candidates
    description: >
      Every article that a word links to, kept or dropped. One row per (lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}
      - holds:
          name: reasons_are_known
          arguments:
            condition: >
              coalesce(dropped_because, 'kept') in
              ('kept', 'disambiguation page', 'not a common noun', 'too few examples', 'too few senses')
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: example_count
        description: Links, with those of a repeated paragraph counted once.
      - name: dropped_because
        description: The first filter that the sense fails. Null if it is kept.
      - name: link_count
        description: Links from the word to the sense.
      - name: lowercase_count
        description: Those whose anchor is in lower case.
      - name: common_noun_evidence
        description: What decided the common-noun test.
      - name: page_id
        description: The id of the sense's article. Null if it is not loaded.
      - name: is_loaded
        description: Whether the sense's article is in the loaded files.

  - name: inventory
    description: >
      The kept senses of each ambiguous word. One row per (lang, word, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word, sense]}}
      - holds:
          name: only_loaded_senses_have_a_gloss
          arguments:
            condition: is_loaded or gloss is null
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: example_count
        description: The sense's rows in senses.examples.
      - name: prior
        description: The sense's fraction of the word's examples.
      - name: cluster
        description: The coarse sense's name. A sense that was never clustered is its own.
      - name: gloss
        description: The lead paragraph of the sense's article, if it is loaded.
      - name: page_id
        description: The id of the sense's article. Null if it is not loaded.
      - name: is_loaded
        description: Whether the sense's article is in the loaded files.
      - {name: url, description: '{{ doc("url") }}'}
      - {name: wikidata_id, description: '{{ doc("wikidata_id") }}'}
      - {name: description, description: '{{ doc("description") }}'}

  - name: words
    description: >
      The ambiguous words. One row per (lang, word).
    data_tests:
      - has_grain: {arguments: {columns: [lang, word]}}
      - holds:
          name: entropy_is_bounded
          arguments:
            condition: entropy between 0 and ln(sense_count) / ln(2) + 1e-9
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - name: sense_count
        description: The kept senses.
      - name: example_count
        description: Their examples.
      - name: mfs_share
        description: The prior of the most frequent sense.
      - name: entropy
        description: Of the senses' priors, in bits.

  - name: forms
    description: >
      The case-folded anchors of each ambiguous word. One row per (lang, form).
    data_tests:
      - has_grain: {arguments: {columns: [lang, form]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: form, description: '{{ doc("form") }}'}
      - name: link_count
        description: Links with this anchor, to kept and dropped senses alike.

  - name: links
    description: >
      Every counted link, whether its sense is kept or dropped. One row per (lang, page_id,
      paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: form, description: '{{ doc("form") }}'}
      - name: file_id
        description: Join raw.paragraphs on it too, so that only one partition is read.
      - {name: page_id, description: '{{ doc("page_id") }}'}
      - {name: paragraph_no, description: '{{ doc("paragraph_no") }}'}
      - {name: char_start, description: '{{ doc("char_start") }}'}
      - {name: char_end, description: '{{ doc("char_end") }}'}
      - name: paragraph_hash
        description: A hash of the paragraph's text.
      - name: is_repeat
        description: Whether a preceding paragraph has the same text and link.

  - name: examples
    description: >
      The sense-tagged examples of the wikis and of imported corpora. One row per (corpus,
      example_id).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, example_id]}}
      - holds:
          name: offsets_are_inside_the_text
          arguments:
            condition: 0 <= char_start and char_start < char_end and char_end <= length(text)
      - holds:
          name: only_official_training_rows_lack_a_fold
          arguments:
            condition: coalesce(fold >= 0, split = 'train')
    columns:
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: example_id, description: '{{ doc("example_id") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: word, description: '{{ doc("word") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: page_id
        description: The article or document. Its examples of a word share a fold.
      - {name: text, description: '{{ doc("text") }}'}
      - {name: char_start, description: '{{ doc("char_start") }}'}
      - {name: char_end, description: '{{ doc("char_end") }}'}
      - name: fold
        description: 0 to 9. With an official split, 0 for test rows and null for training rows.
      - name: gold_senses
        description: All correct senses. The first is `sense`.
      - name: split
        description: >
          `train` or `test` in a corpus with an official split, else null.
      - {name: paragraph_no, description: '{{ doc("paragraph_no") }}'}
      - {name: content_key, description: '{{ doc("content_key") }}'}
      - name: file_id
        description: The dump file in raw.files. Null for an imported example.

  - name: counterparts
    description: >
      The same article in each other loaded wiki, by a language link in either direction. One row
      per (lang, sense, to_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense, to_lang]}}
      - holds:
          name: counterparts_are_in_other_wikis
          arguments:
            condition: lang <> to_lang
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: to_lang, description: '{{ doc("to_lang") }}'}
      - name: to_sense
        description: Its title there, after redirects.
      - name: to_link_count
        description: Links to it there, whatever their anchor.
      - name: to_lowercase_count
        description: Those whose anchor is in lower case.
      - name: to_example_count
        description: Those links, with a repeated paragraph counted once.

  - name: titles
    description: >
      Each kept sense's titles in other languages, loaded or not. One row per (lang, sense,
      to_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense, to_lang]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - {name: to_lang, description: '{{ doc("to_lang") }}'}
      - name: to_title
        description: The title in that language.

  - name: data_versions
    description: >
      A hash that changes with the examples and their labels, so that an outdated model can be
      detected. One row per (corpus, lang, grain).
    data_tests:
      - has_grain: {arguments: {columns: [corpus, lang, grain]}}
      - holds:
          name: every_dataset_has_a_version
          arguments:
            condition: data_version is not null
    columns:
      - {name: corpus, description: '{{ doc("corpus") }}'}
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: grain, description: '{{ doc("grain") }}'}
      - name: data_version
        description: Of the loaded files and the thresholds; at the coarse grain, of the clusters too.
