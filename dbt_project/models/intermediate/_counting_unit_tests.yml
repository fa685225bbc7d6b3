unit_tests:
  - name: redirects_resolve_through_chains_but_not_loops
    description: Bank is also an article; Away leaves the articles; Cove repeats.
    model: int_redirects
    overrides: &english
      macros: {this_wiki: "'en'", other_wiki: "'fr'", this_version: "5"}
    given:
      - input: ref('stg_redirects')
        format: csv
        rows: |
          lang,title,target
          en,Taproom,Tavern
          en,Tavern,Inn
          en,Inn,Pub
          en,Ping,Pong
          en,Pong,Ping
          en,Into loop,Ping
          en,Self,Self
          en,Away,
          en,Via,Away
          en,Bank,Shore
          en,Cove,Bay
          en,Cove,Inlet
          fr,Pub,Publicité
      - input: ref('stg_pages')
        rows: [{lang: en, title: Bank}]
    expect:
      format: csv
      rows: |
        title,sense
        Taproom,Pub
        Tavern,Pub
        Inn,Pub
        Ping,
        Pong,
        Into loop,
        Self,
        Away,
        Via,
        Cove,Bay

  - name: links_into_loops_and_from_disambiguation_pages_do_not_count
    model: int_resolved_links
    given:
      - input: ref('stg_links')
        format: csv
        rows: |
          lang,file_id,page_id,target
          en,1,1,Inn
          en,1,2,Missing
          en,1,3,Ping
          en,1,4,Pub
      - input: ref('stg_files')
        rows: [{file_id: 1, version: 1}]
      - input: ref('int_redirects')
        rows: [{lang: en, title: Inn, sense: Pub}, {lang: en, title: Ping}]
      - input: ref('stg_pages')
        rows:
          - {lang: en, page_id: 1, is_disambiguation: false}
          - {lang: en, page_id: 4, is_disambiguation: true}
    expect:
      rows: [{page_id: 1, sense: Pub}, {page_id: 2, sense: Missing}]

  - name: a_form_joins_its_lemma_only_with_an_article_in_common
    description: >
      "led" shares nothing with "lead". "datas" joins "data", which so stays a word. Most links
      leave "windows" as its own lemma. The only "bank" link is in a file newer than the count.
    model: int_inflections
    overrides: *english
    given:
      - input: ref('int_resolved_links')
        format: csv
        rows: |
          lang,file_version,form,lemma,sense
          en,5,bars,bar,Pub
          en,5,bars,bar,Prison
          en,5,bar,bar,Pub
          en,5,led,lead,Light-emitting diode
          en,5,lead,lead,Lead
          en,5,datas,data,Data
          en,5,data,datum,Data
          en,5,datum,datum,Data
          en,5,windows,windows,Microsoft Windows
          en,5,windows,windows,Microsoft Windows
          en,5,windows,window,Window
          en,5,window,window,Window
          en,5,banks,bank,Bank
          en,6,bank,bank,Bank
    expect:
      rows: [{form: bars, word: bar}, {form: datas, word: data}]

  - name: forms_are_counted_together_and_a_repeated_paragraph_once
    model: int_link_counts
    overrides: *english
    given:
      - {input: ref('stg_unloaded_pages'), rows: []}
      - input: ref('int_resolved_links')
        format: csv
        rows: |
          lang,file_version,page_id,paragraph_hash,char_start,form,is_lowercase,sense
          en,5,1,100,0,bar,true,Pub
          en,5,2,100,0,bar,true,Pub
          en,5,2,100,9,bar,false,Pub
          en,5,3,200,0,bars,true,Pub
          en,6,4,300,0,bar,true,Pub
          fr,5,4,300,0,bar,true,Pub
          en,5,5,400,0,bar,,Bar
      - input: ref('int_inflections')
        rows: [{lang: en, form: bars, word: bar}]
      - input: ref('stg_pages')
        rows: [{lang: en, page_id: 7, title: Bar, is_disambiguation: true}]
      - input: ref('stg_categories')
        rows: [{lang: en, page_id: 7, category: 1879 births}]
    expect:
      format: csv
      rows: |
        word,sense,link_count,cased_count,lowercase_count,example_count,page_id,is_disambiguation,has_dated_category
        bar,Pub,4,4,3,3,,false,false
        bar,Bar,1,0,0,1,7,true,true

  - name: a_title_is_qualified_only_if_it_is_the_word_and_a_bracket
    model: int_link_counts
    overrides: *english
    given:
      - {input: ref('stg_unloaded_pages'), rows: []}
      - input: ref('int_resolved_links')
        format: csv
        rows: |
          lang,file_version,form,sense
          en,5,bar,Bar (music)
          en,5,bar,Bar
          en,5,bar,Barre (ballet)
          en,5,bar,Bar (music) notation
          en,5,été,Été (saison)
          en,5,inci,İnci (mücevher)
      - {input: ref('int_inflections'), rows: []}
      - {input: ref('stg_pages'), rows: []}
      - {input: ref('stg_categories'), rows: []}
    expect:
      format: csv
      rows: |
        sense,is_qualified
        Bar (music),true
        Bar,false
        Barre (ballet),false
        Bar (music) notation,false
        Été (saison),true
        İnci (mücevher),true

  - name: senses_with_the_same_counts_are_one_class_and_numbers_another
    model: int_count_classes
    overrides: *english
    given:
      - input: ref('int_link_counts')
        format: sql
        rows: |
          select 'en' as lang, 2 as link_count, 2 as example_count, false as is_disambiguation,
              false as is_qualified, *
          from (values
              ('bass', 'Bass', 2, 0, null), ('bar', 'Pub', 1, 0, 7), ('bar', 'Bar', 2, 1, null),
              ('1984', '1984', 0, 0, null)
          ) as counts (word, sense, cased_count, lowercase_count, page_id)
    expect:
      format: csv
      rows: |
        word,sense,is_number,sense_count,loaded_sense_count,link_count,cased_count
        bar,Pub,false,2,1,4,3
        bar,Bar,false,1,0,2,2
        1984,1984,true,1,0,2,0

  - name: numbers_say_nothing_of_a_script
    model: int_letter_case
    overrides: *english
    given:
      - input: ref('int_count_classes')
        format: csv
        rows: |
          lang,is_number,link_count,cased_count
          en,false,3,3
          en,false,1,0
          en,true,90,0
    expect:
      rows: [{lang: en, cased_share: 0.75}]
