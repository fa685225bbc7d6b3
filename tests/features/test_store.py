"""The feature store: caching, invalidation and consistency with prediction."""

import json

import numpy as np

import wikisense
from tests.dumps import Page, write_xml
from wikisense.corpora.dataset import open_dataset
from wikisense.features.extractor import Occurrence
from wikisense.features.matrices import hash_features
from wikisense.features.store import ensure_extractor, open_extractor
from wikisense.inventory.thresholds import set_thresholds
from wikisense.nlp.tokens import tokenize

TOPIC_ROWS = """
    select extractor_id, content_key, article_id
    from features.contexts join features.extractors using (extractor_id)
    where (lang, name) = ('en', 'topics')
"""


def open_current_extractor(db, name, lang="en"):
    return open_extractor(ensure_extractor(open_dataset(db, "wikipedia", lang, None), name, 1))


def test_only_missing_features_are_computed(mini, query):
    counts = dict(query("select word, example_count from senses.words where lang = 'en'"))
    options = {"systems": "mono", "jobs": 1}
    assert wikisense.featurize("en", words="bar", **options)["thesis"] == counts.pop("bar")
    assert wikisense.featurize("en", **options)["thesis"] == sum(counts.values())
    assert set(wikisense.featurize("en", **options).values()) == {0}


def test_a_missing_tagger_is_logged_once_and_recorded(mini, query, cli):
    result = cli("evaluate", "--lang=it", "--system=mono,mfs")
    assert result.stderr.count("No spaCy pipeline for it") == 1
    [(versions,)] = query("select versions from ml.runs where system = 'mono'")
    assert versions["extractors"]["thesis"]["tagger"] is None
    names = query("select distinct split_part(unnest(local), '=', 1) from features.contexts")
    assert {name for (name,) in names} == {"word", *(f"word{n:+}" for n in (-3, -2, -1, 1, 2, 3))}


def test_stored_features_are_those_of_plain_text(trained, query):
    rows = query(
        """
        select text, char_start, char_end, local, context, vector, (
            select string_agg(text, ' ' order by paragraph_no) from raw.paragraphs
            where lang = 'en' and page_id = article_id
        )
        from features.training_rows where lang = 'en' and extractor = 'topics' and word = 'bass'
        """
    )
    assert len(rows) > 20
    topics = open_current_extractor(trained, "topics")
    for text, start, end, local, context, vector, article in rows:
        [features] = topics.extract([Occurrence(tokenize(text, "en"), start, end, article or text)])
        assert (features.local, features.context) == (local, context)
        np.testing.assert_allclose(features.vector, np.frombuffer(vector, "<f2"), atol=1e-3)


def load_articles(directory, count, first_id):
    text = "A quokka drank in the [[Bar (establishment)|bar]].\n\nA wombat dug a [[burrow]]."
    pages = [Page(f"Zoo {first_id + index}", text) for index in range(count)]
    path = write_xml(directory / f"enwiki-{first_id}.xml", pages, first_id=first_id)
    wikisense.load(path, jobs=1)


def test_a_small_addition_keeps_the_features_and_a_large_one_refits(trained, query, tmp_path):
    stored_rows = set(query(TOPIC_ROWS))
    load_articles(tmp_path, 1, 9000)
    assert 0 < wikisense.featurize("en", systems="linear", jobs=1)["topics"] < 10
    assert stored_rows < set(query(TOPIC_ROWS))

    load_articles(tmp_path, 30, 9100)
    space = open_current_extractor(trained, "topics")._embeddings
    assert (space.find(hash_features(["quokka", "wombat"])) >= 0).tolist() == [False, True]
    assert query("select count(*) from features.extractors where name = 'topics'") == [(1,)]


def test_lower_thresholds_keep_the_stored_features(trained, query):
    stored_rows = set(query(TOPIC_ROWS))
    lowest = {"min_examples": 1, "min_qualified_examples": 1, "min_lowercase_share": 0}
    set_thresholds(lowest, "en")
    wikisense.train("en", systems="linear", jobs=1)
    assert stored_rows < set(query(TOPIC_ROWS))


def test_the_scan_counts_links_and_samples_unlinked_occurrences(trained, query):
    [(occurrences, links)] = query(
        "select occurrence_count, link_count from features.form_counts"
        " where (lang, form) = ('en', 'bass')"
    )
    texts = query("select text from raw.paragraphs where lang = 'en'")
    assert occurrences == sum(tokenize(text, "en").normalized.count("bass") for (text,) in texts)
    assert [(links,)] == query("select count(*) from raw.links where (lang, form) = ('en', 'bass')")

    unlinked = query(
        """
        select lower(substr(text, u.char_start + 1, u.char_end - u.char_start)), exists (
            select from raw.links
            where (lang, page_id, paragraph_no) = (u.lang, u.page_id, u.paragraph_no)
                and char_start < u.char_end and u.char_start < char_end
        )
        from features.unlinked as u join raw.paragraphs using (lang, page_id, paragraph_no)
        where word = 'bar'
        """
    )
    assert set(unlinked) == {("bar", False), ("bars", False)}


def test_an_imported_document_is_read_whole_by_every_task(trained, query, tmp_path, monkeypatch):
    documents = {
        "music": ["The bar has four beats.", "She played the last bar of the song."],
        "law": ["The lawyer joined the bar.", "The bar admits judges.", "A bar exam is hard."],
    }
    rows = [
        {"id": f"{name}.{n}", "word": "bar", "sense": name, "text": text, "document": name}
        for name, texts in documents.items()
        for n, text in enumerate(texts)
    ]
    (path := tmp_path / "texts.jsonl").write_text("\n".join(map(json.dumps, rows)))
    wikisense.import_corpus("jsonl", path, corpus="texts", lang="en")
    monkeypatch.setattr("wikisense.features.store.CONTEXTS_PER_TASK", 2)
    wikisense.featurize(corpus="texts", systems="linear", jobs=1)

    stored = query(
        "select sense, text, char_start, char_end, vector from features.training_rows"
        " where corpus = 'texts' and extractor = 'topics'"
    )
    assert len(stored) == 5
    for name, text, start, end, vector in stored:
        occurrence = Occurrence(tokenize(text, "en"), start, end, " ".join(documents[name]))
        [features] = open_current_extractor(trained, "topics").extract([occurrence])
        np.testing.assert_allclose(features.vector, np.frombuffer(vector, "<f2"), atol=1e-3)
