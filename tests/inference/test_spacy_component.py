"""`nlp.add_pipe("wikisense")`."""

import pytest
import spacy
from spacy.tokens import Doc

from tests.inference.test_disambiguator import BEER, MELODY
from wikisense import InvalidArgumentError


@pytest.fixture
def nlp(model_file):
    pipeline = spacy.blank("en")
    pipeline.add_pipe("wikisense", config={"model": str(model_file), "threshold": 0.0, "top_k": 1})
    return pipeline


def test_saved_pipeline_needs_no_database(trained, tmp_path, monkeypatch):
    nlp = spacy.blank("en")
    nlp.add_pipe("wikisense")
    doc = nlp(BEER)
    [span] = doc.spans["wikisense"]
    assert (span.text, span.label_, span._.word) == ("bar", "Bar (establishment)", "bar")
    assert span.kb_id_ == (span._.wikidata_id or span.label_)
    assert doc[-2:-1]._.sense == span.label_
    assert [token._.sense for token in doc[-2:]] == ["Bar (establishment)", None]

    nlp.to_disk(tmp_path)
    monkeypatch.setenv("WIKISENSE_DATABASE_URL", f"host={tmp_path}")
    docs = spacy.load(tmp_path).pipe([MELODY, BEER])
    assert [doc.spans["wikisense"][0]._.sense for doc in docs] == ["Bar (music)", span.label_]


def test_two_words_in_one_token_keep_separate_answers(nlp):
    doc = nlp(Doc(nlp.vocab, words=["a", "bass-bar"]))
    for copy in (doc, Doc(nlp.vocab).from_bytes(doc.to_bytes())):
        spans = copy.spans["wikisense"]
        assert [(span._.word, span._.sense) for span in spans] == [
            ("bass", spans[0].label_),
            ("bar", spans[1].label_),
        ]


def test_retokenizer_must_come_first(nlp):
    nlp.add_pipe("entity_ruler", first=True).add_patterns([{"label": "X", "pattern": "a beer"}])
    nlp.add_pipe("merge_entities")
    with pytest.raises(InvalidArgumentError, match="'merge_entities', before='wikisense'"):
        nlp(BEER)
    nlp.remove_pipe("merge_entities")
    nlp.add_pipe("merge_entities", before="wikisense")
    doc = nlp(BEER)
    assert [span.text for span in doc.spans["wikisense"]] == ["bar"]
