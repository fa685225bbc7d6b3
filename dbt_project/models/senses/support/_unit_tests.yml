unit_tests:
  - name: the_thesis_table_4_2
    description: English "argument", supported by German.
    model: support_counts
    given:
      - input: ref('support_senses')
        format: csv
        rows: |
          lang,word,support_lang,sense,reference_count,support_count
          en,argument,de,Logical argument,289,139
          en,argument,de,Argument (linguistics),61,26
          en,argument,de,Argument (computer science),54,101
          en,argument,de,Argument (complex analysis),22,0
          en,argument,de,Argument of a function,8,0
    expect:
      format: csv
      rows: |
        sense,reference_count,support_count,sample_count,translation_count
        Logical argument,289,139,139,0
        Argument (linguistics),61,26,29,3
        Argument (computer science),54,101,25,0
        Argument (complex analysis),22,0,10,10
        Argument of a function,8,0,3,3

  - name: samples_stop_at_500_and_each_language_is_balanced_apart
    model: support_counts
    given:
      - input: ref('support_senses')
        format: csv
        rows: |
          lang,word,support_lang,sense,reference_count,support_count
          en,bar,de,A,30,9000
          en,bar,de,B,10,9000
          en,bar,fr,A,30,0
          en,bar,fr,B,10,9000
    expect:
      format: csv
      rows: |
        support_lang,sense,sample_count,translation_count
        de,A,500,0
        de,B,166,0
        fr,A,27,27
        fr,B,9,0

  - name: senses_with_one_counterpart_are_both_gaps
    description: Another word's sense may have the same counterpart.
    model: support_senses
    given:
      - input: ref('int_kept_senses')
        format: csv
        rows: |
          lang,word,sense,example_count
          en,bar,Bar (law),10
          en,bar,Bar association,10
          en,bar,Bar (music),10
          en,bar,Bar (unit),10
          en,bar,Medal bar,10
          en,bar,Shoal,10
          en,measure,Bar (music),10
      - input: ref('int_visible_wikis')
        rows: [{lang: en}, {lang: fr}]
      - input: ref('counterparts')
        format: csv
        rows: |
          lang,sense,to_lang,to_sense,to_example_count
          en,Bar (law),fr,Barreau,9
          en,Bar association,fr,Barreau,9
          en,Bar (music),fr,Mesure,7
          en,Bar (unit),fr,Bar,5
          en,Shoal,fr,Haut-fond,0
      - input: ref('int_link_counts')
        format: sql
        rows: select 'fr' as lang, 'Bar' as sense, true as is_disambiguation
    expect:
      format: csv
      rows: |
        word,sense,support_count,gap_because
        bar,Bar (law),0,shared counterpart
        bar,Bar association,0,shared counterpart
        bar,Bar (music),7,
        bar,Bar (unit),0,disambiguation page
        bar,Medal bar,0,no language link
        bar,Shoal,0,no links to the counterpart
        measure,Bar (music),7,
