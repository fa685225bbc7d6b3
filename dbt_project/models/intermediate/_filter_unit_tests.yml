unit_tests:
  - name: a_sense_needs_ten_examples_or_five_if_qualified
    model: int_filtered_senses
    given:
      - input: ref('int_link_counts')
        format: sql
        rows: |
          select
              *, 'en' as lang, 'bar' as word, 99 as link_count, 99 as lowercase_count, 1 as page_id,
              1 as file_id, false as is_disambiguation, false as has_dated_category
          from (values ('A', 10, false), ('B', 9, false), ('C', 5, true), ('D', 4, true))
              as counts (sense, example_count, is_qualified)
      - &settings
        input: ref('wiki_settings')
        format: csv
        rows: |
          lang,marks_case,common_noun_test,min_examples,min_qualified_examples,min_lowercase_share,drop_disambiguation_pages,use_other_languages,use_own_signals
          en,true,case,10,5,0.2,true,true,true
          fr,true,case,10,5,0.28,false,true,true
          de,false,case_free,10,5,0.2,true,true,true
          zh,false,case_free,10,5,0.2,true,false,false
          lb,false,case_free,10,5,0,true,true,true
      - &no_counterparts {input: ref('counterparts'), rows: []}
    expect:
      format: csv
      rows: |
        sense,is_frequent
        A,true
        B,false
        C,true
        D,false

  - name: a_sense_needs_a_fifth_of_its_anchors_in_lower_case
    description: In floating point, 0.28 * 25 is more than 7.
    model: int_filtered_senses
    given:
      - input: ref('int_link_counts')
        format: sql
        rows: |
          select
              *, 'bar' as word, 10 as example_count, 1 as page_id, 1 as file_id,
              false as is_qualified, false as is_disambiguation, false as has_dated_category
          from (values ('en', 'A', 20, 100), ('en', 'B', 19, 100), ('fr', 'C', 7, 25), ('fr', 'D', 6, 25))
              as counts (lang, sense, lowercase_count, link_count)
      - *settings
      - *no_counterparts
    expect:
      format: csv
      rows: |
        sense,is_common_noun,common_noun_evidence
        A,true,letter case
        B,false,letter case
        C,true,letter case
        D,false,letter case

  - name: a_disambiguation_page_is_no_sense_unless_the_filter_is_off
    model: int_filtered_senses
    given:
      - input: ref('int_link_counts')
        format: sql
        rows: |
          select
              *, 'bar' as word, 10 as example_count, 10 as link_count, 10 as lowercase_count,
              1 as page_id, 1 as file_id, false as is_qualified, false as has_dated_category
          from (values ('en', 'A', true), ('en', 'B', false), ('fr', 'C', true))
              as counts (lang, sense, is_disambiguation)
      - *settings
      - *no_counterparts
    expect:
      rows: [{sense: A, is_article: false}, {sense: B, is_article: true}, {sense: C, is_article: true}]

  - name: without_case_other_wikis_decide_then_own_signals
    description: zh has both kinds of evidence turned off, and lb the whole test.
    model: int_filtered_senses
    given:
      - input: ref('int_link_counts')
        format: sql
        rows: |
          select
              *, 'w' as word, 10 as example_count, 10 as link_count, 0 as lowercase_count,
              1 as page_id, 1 as file_id, false as is_qualified, false as is_disambiguation,
              sense = 'Goethe' as has_dated_category
          from (values
              ('de', 'Vitamin B12'), ('de', 'Essen'), ('de', 'Ufer'), ('de', 'Apollo 11'),
              ('de', 'أبولو ١١'), ('de', 'Paris, Texas'), ('de', 'Goethe'), ('de', 'NATO'),
              ('de', 'Édouard Manet (Film)'), ('de', 'Chemisches Element'), ('de', 'Bank (Möbel)'),
              ('zh', '阿波罗11号'), ('lb', 'Apollo 8')
          ) as counts (lang, sense)
      - *settings
      - input: ref('counterparts')
        format: csv
        rows: |
          lang,sense,to_lang,to_sense,to_lowercase_count,to_link_count
          de,Vitamin B12,en,Cobalamin,20,100
          de,Essen,en,Essen,19,100
          de,Essen,fr,Essen,50,50
          de,Ufer,zh,岸,0,100
          de,Ufer,en,Shore,0,0
          zh,阿波罗11号,en,Apollo 11,0,100
    expect:
      format: csv
      rows: |
        sense,is_common_noun,common_noun_evidence
        Vitamin B12,true,letter case in en: Cobalamin
        Essen,false,letter case in en: Essen
        Ufer,true,none
        Apollo 11,false,digit in title
        أبولو ١١,false,digit in title
        "Paris, Texas",false,comma in title
        Goethe,false,category with a year
        NATO,false,capital inside a word
        Édouard Manet (Film),false,several capitalised words
        Chemisches Element,true,none
        Bank (Möbel),true,none
        阿波罗11号,true,none
        Apollo 8,true,none

  - name: a_word_needs_two_senses_that_pass_the_other_filters
    description: A sense that fails several filters is blamed on the first.
    model: int_candidates
    given:
      - input: ref('int_filtered_senses')
        format: csv
        rows: |
          lang,word,sense,min_senses,is_article,is_common_noun,is_frequent
          en,bar,A,2,true,true,true
          en,bar,B,2,true,true,true
          en,bank,C,2,true,true,true
          en,bank,D,2,false,false,false
          en,bank,E,2,true,false,false
          en,bank,F,2,true,true,false
          en,bank,G,2,true,false,true
          en,bank,H,2,false,true,true
          fr,bank,I,1,true,true,true
    expect:
      format: csv
      rows: |
        sense,dropped_because
        A,
        B,
        C,too few senses
        D,disambiguation page
        E,not a common noun
        F,too few examples
        G,not a common noun
        H,disambiguation page
        I,
