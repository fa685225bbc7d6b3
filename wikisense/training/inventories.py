"""Read the inventory data that a model stores: its word's forms and its senses' details."""

from collections import defaultdict

from wikisense.corpora.dataset import DATASET_ROWS, WORD_ROWS, DatasetSpec
from wikisense.models.format.word_model import SenseDetails
from wikisense.nlp.words import normalize_form

_SENSES = f"""
    select word, sense, gloss, url, (
        select coalesce(json_object_agg(to_lang, to_title order by to_lang), '{{}}')
        from senses.titles where titles.lang = %(lang)s and titles.sense = inventory.sense
    ), wikidata_id, description
    from senses.inventory where {WORD_ROWS} order by example_count, sense
"""
_WIKI_FORMS = f"select word, form from senses.forms where {WORD_ROWS}"
_CORPUS_FORMS = f"""
    select distinct word, substr(text, char_start + 1, char_end - char_start)
    from corpora.examples where {DATASET_ROWS}
"""


def read_forms(dataset: DatasetSpec) -> dict[str, list[str]]:
    forms = defaultdict(set)
    with dataset.db.connect() as connection:
        query = _WIKI_FORMS if dataset.is_wikipedia else _CORPUS_FORMS
        for word, form in connection.execute(query, dataset.parameters):
            forms[word].add(normalize_form(form, dataset.language))
    return {word: sorted(forms[word]) for word in dataset.words}


def read_senses(dataset: DatasetSpec) -> dict[str, dict[str, SenseDetails]]:
    """Return sense details by word and label. They are empty for an imported corpus."""
    senses: dict[str, dict[str, SenseDetails]] = {word: {} for word in dataset.words}
    if dataset.is_wikipedia:
        labels = dataset.read_labels()
        with dataset.db.connect() as connection:
            for word, sense, *details in connection.execute(_SENSES, dataset.parameters):
                senses[word][labels.get_label(word, sense)] = SenseDetails(*details)
    return senses
