unit_tests:
  - name: the_test_follows_the_script_and_language_unless_it_is_set
    model: wiki_settings
    given:
      - input: ref('int_visible_wikis')
        format: csv
        rows: |
          lang,content_lang
          sr,sr
          zh,zh
          als,gsw
          de,de
      - input: ref('int_letter_case')
        format: csv
        rows: |
          lang,cased_share
          sr,0.5
          zh,0.499
          als,1
          de,1
      - input: ref('thresholds')
        format: csv
        rows: |
          lang,common_noun_test,min_examples
          *,auto,10
          de,case,
          zh,,3
    expect:
      format: csv
      rows: |
        lang,marks_case,common_noun_test,min_examples
        sr,true,case,10
        zh,false,case_free,3
        als,false,case_free,10
        de,false,case,10

  - name: entropy_is_in_bits
    model: words
    given:
      - input: ref('int_kept_senses')
        format: csv
        rows: |
          lang,word,example_count,prior
          en,bar,10,0.5
          en,bar,10,0.5
          fr,bar,7,1
    expect:
      format: csv
      rows: |
        lang,sense_count,example_count,mfs_share,entropy
        en,2,20,0.5,1
        fr,1,7,1,0

  - name: an_article_has_one_fold_and_official_splits_hold
    description: Article 1 stands for its rarer sense, B, so it is ranked after article 2.
    model: examples
    given:
      - {input: ref('int_kept_senses'), rows: []}
      - input: ref('stg_corpus_examples')
        format: sql
        rows: &examples |
          select
              *, 'en' as lang, 'bar' as word, array[sense] as gold_senses, 1 as file_id,
              0 as paragraph_no, 'bar' as text, 0 as char_start, 3 as char_end,
              page_id as article_order, null::uuid as content_key
          from (values
              ('mine', 'a', 1, 'A', null), ('mine', 'b', 1, 'B', null), ('mine', 'c', 2, 'A', null),
              ('official', 'd', 1, 'A', 'train'), ('official', 'e', 2, 'A', 'test'),
              ('official', 'f', 3, 'B', 'test')
          ) as examples (corpus, example_id, page_id, sense, split)
      - {input: ref('int_occurrences'), format: sql, rows: *examples}
    expect:
      format: csv
      rows: |
        example_id,fold
        a,1
        b,1
        c,0
        d,
        e,0
        f,0

  - name: an_unloaded_sense_has_an_escaped_url_and_a_wikidata_id
    model: inventory
    given:
      - input: source('coarse', 'members')
        rows: []
      - input: ref('int_kept_senses')
        rows: [{lang: en, sense: "100% Été?"}]
      - input: ref('stg_wikis')
        rows: [{lang: en, base_url: "https://en.wikipedia.org/wiki/"}]
      - {input: ref('stg_paragraphs'), rows: []}
      - input: ref('stg_page_props')
        rows: [{lang: en, page_id: 7, wikidata_id: Q1}]
      - input: ref('stg_unloaded_pages')
        rows: [{lang: en, page_id: 7, title: "100% Été?"}]
    expect:
      rows:
        - {url: "https://en.wikipedia.org/wiki/100%25_Été%3F", is_loaded: false, gloss: null, wikidata_id: Q1}
