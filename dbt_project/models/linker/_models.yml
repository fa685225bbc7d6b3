models:
  - name: int_entities
    description: >
      Every article and every link target, except disambiguation pages. One row per (lang, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense]}}

  - name: int_anchors
    description: >
      Each form with each entity that it is linked to or is a name of. `name` keeps a title's
      spelling. One row per (lang, form, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, form, sense]}}

  - name: entities
    description: >
      What the linker can answer: every article and every link target, except disambiguation
      pages. No threshold applies. One row per (lang, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense]}}
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: page_id
        description: The page id. Null if neither the loaded articles nor the page table have the page.
      - {name: wikidata_id, description: '{{ doc("wikidata_id") }}'}
      - {name: description, description: '{{ doc("description") }}'}
      - {name: url, description: '{{ doc("url") }}'}
      - name: link_count
        description: The links to it from any form, directly or through a redirect.

  - name: anchors
    description: >
      The linker's candidates for every form, from links, titles, redirects and disambiguation
      pages. No threshold applies. One row per (lang, form, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, form, sense]}}
      - holds:
          name: every_anchor_has_a_source
          arguments:
            condition: >
              link_count > 0 or is_title or is_redirect or is_qualified_title
              or is_disambiguation_entry
    columns:
      - {name: lang, description: '{{ doc("lang") }}'}
      - name: form
        description: The lowercased anchor, or title without its qualifier.
      - {name: sense, description: '{{ doc("sense") }}'}
      - name: link_count
        description: The links from this form to this entity.
      - name: prior
        description: The fraction of the form's links that go to this entity. 0 if it has none.
      - name: link_probability
        description: >
          Of the articles that contain the form, the fraction that link it. Null until the linker
          is trained, and for a form that no counted article contains.
      - name: is_title
        description: The form is the entity's whole title.
      - name: is_redirect
        description: The form is the title of a redirect to the entity.
      - name: is_qualified_title
        description: The form is such a title without its qualifier, as bar is of Bar (music).
      - name: is_disambiguation_entry
        description: The form's disambiguation page lists the entity.

  - name: linker_articles
    description: >
      The articles that have text, each in one fold. The linker is tested on fold 0. One row per
      (lang, page_id).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id]}}

  - name: linker_links
    description: >
      The links to entities, after redirects. One row per (lang, page_id, paragraph_no, char_start).
    data_tests:
      - has_grain: {arguments: {columns: [lang, page_id, paragraph_no, char_start]}}

  - name: linker_names
    description: The forms that the linker indexes. One row per (lang, form, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, form, sense]}}

  - name: linker_entities
    description: What a linker stores of each entity. One row per (lang, sense).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense]}}

  - name: linker_counterparts
    description: >
      The language links that end at an entity of another loaded wiki. One row per
      (lang, sense, to_lang).
    data_tests:
      - has_grain: {arguments: {columns: [lang, sense, to_lang]}}
