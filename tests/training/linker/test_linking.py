import json
import multiprocessing
import pickle
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import wikisense

TEXT = "Ada Quill went to Port Selby to discuss inflation."
ANSWERS = [("Ada Quill", "Ada Quill"), ("Port Selby", "Port Selby"), ("inflation", "Inflation")]


def list_answers(mentions):
    return [(mention.text, mention.sense) for mention in mentions]


def test_names_phrases_and_words_are_linked_without_overlap(linker):
    mentions = linker(TEXT)
    assert list_answers(mentions) == ANSWERS
    assert (mentions[0].wikidata_id, mentions[0].description) == ("Q101", "Harbour minister")
    assert mentions[0].url == "https://en.wikipedia.org/wiki/Ada_Quill"
    assert (mentions[2].gloss, mentions[2].titles) == (
        "Inflation is a rise in prices.",
        {"de": "Teuerung"},
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The astronomer saw mercury through a telescope.", "Mercury (planet)"),
        ("The chemist said that mercury is a toxic liquid.", "Mercury (element)"),
    ],
)
def test_the_context_chooses_among_candidates(linker_file, text, expected):
    [mention] = wikisense.link_text(text, model=linker_file, threshold=0, top_k=2, explain=True)
    assert mention.sense == mention.candidates[0].sense == expected
    assert mention.candidates[0].probability > 2 * mention.candidates[1].probability
    assert set(mention.evidence) & {"telescope", "astronomer", "chemist", "toxic"}


def test_a_short_name_takes_the_entity_of_the_full_name(linker):
    full_name, short_name = linker("Ada Quill spoke. We thanked Quill.")
    assert (short_name.text, short_name.sense) == ("Quill", "Ada Quill")
    assert short_name.confidence == full_name.confidence
    assert all(alone.confidence < full_name.confidence for alone in linker("We thanked Quill."))


def test_a_known_word_inside_an_unknown_name_is_no_mention(linker):
    assert list_answers(linker("We went to Selby.")) == [("Selby", "Selby")]
    assert linker("We went to Selby Brewing Company.") == []


def test_given_spans_are_answered_in_their_order(linker):
    text = "lighthouses, quicksilver and zeppelins"
    mentions = linker(text, spans=[(29, 38), (0, 11), (13, 24)])
    assert [mention.sense for mention in mentions] == [None, "Lighthouse", "Mercury (element)"]


def test_min_link_probability_leaves_the_forms_that_editors_link(linker_file):
    text = "We saw a lighthouse and inflation."
    all_mentions = wikisense.link_text(text, model=linker_file, threshold=0)
    topics = wikisense.link_text(text, model=linker_file, threshold=0, min_link_probability=0.5)
    assert [mention.text for mention in all_mentions] == ["lighthouse", "inflation"]
    assert [mention.text for mention in topics] == ["inflation"]


@pytest.mark.parametrize(
    "text", ["", " \n\n", "...", "zeppelin", "\0\ud800", "http://a.org/inflation"]
)
def test_a_text_without_mentions_gives_none(linker, text):
    assert linker(text) == []


@settings(max_examples=30)
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                ["Ada", "Quill", "Port", "Selby", "mercury", "orbit", "toxic", ".", "\n\n", "é\xad"]
            ),
            max_size=12,
        ).map(" ".join),
        max_size=5,
    )
)
def test_a_batch_gives_each_text_the_mentions_that_it_has_alone(linker, texts):
    for text, mentions in zip(texts, linker.pipe(texts), strict=True):
        alone = linker(text)
        assert list_answers(mentions) == list_answers(alone)
        confidences = [mention.confidence for mention in alone]
        assert [mention.confidence for mention in mentions] == pytest.approx(confidences, abs=2e-3)
        assert all(text[mention.start : mention.end] == mention.text for mention in mentions)


def test_a_linker_works_after_a_fork_in_threads_and_when_pickled(linker):
    expected = list(linker(TEXT))
    context = multiprocessing.get_context("fork")
    queue = context.SimpleQueue()
    child = context.Process(target=lambda: queue.put(list(linker(TEXT))))
    child.start()
    assert queue.get() == expected
    child.join()
    with ThreadPoolExecutor(4) as executor:
        assert list(executor.map(linker, [TEXT] * 20)) == [expected] * 20
    assert len(pickle.dumps(linker)) < 1_000
    assert pickle.loads(pickle.dumps(linker))(TEXT) == expected


def test_the_command_needs_no_database_with_a_model_file(cli, linker_file):
    record = json.dumps(
        {"text": TEXT, "places": [{"start": 23, "end": 28}, {"start": 10, "end": 14}]}
    )
    options = ["link", "--model", linker_file, "--json"]
    records = list(map(json.loads, cli(*options, TEXT).stdout.splitlines()))
    assert [(record["text"], record["sense"]) for record in records] == ANSWERS
    assert records[0]["wikidata_id"] == "Q101"
    assert records[0]["link_probability"] > 0.9
    result = cli(*options, "--format", "jsonl", "--spans", "places", input=record)
    assert [json.loads(line)["sense"] for line in result.stdout.splitlines()] == ["Selby", None]


def test_the_spacy_component_sets_spans_with_wikidata_ids(linker_file):
    nlp = spacy.blank("en")
    nlp.add_pipe("wikisense_linker", config={"model": str(linker_file)})
    doc = nlp(TEXT)
    spans = doc.spans["wikisense_linker"]
    assert [(span.text, span.label_) for span in spans] == ANSWERS
    assert spans[0].kb_id_ == "Q101"


def test_a_damaged_file_is_rejected(linker_file, tmp_path):
    content = bytearray(linker_file.read_bytes())
    member = zipfile.ZipFile(linker_file).getinfo("components/entities-0.safetensors")
    content[member.header_offset + member.file_size] ^= 1
    (path := tmp_path / "damaged.wikisense").write_bytes(content)
    with pytest.raises(wikisense.InvalidArgumentError, match=r"entities-0.* checksum"):
        wikisense.Linker(model=path)


def test_a_stemmer_with_other_output_is_refused(linker_file, monkeypatch):
    monkeypatch.setattr("wikisense.features.linker.vocabulary.get_stemmer", lambda language: list)
    with pytest.raises(wikisense.MissingDependencyError, match="stemmer"):
        wikisense.Linker(model=linker_file)


def test_a_linker_is_no_set_of_per_word_models(linker_file):
    with pytest.raises(wikisense.InvalidArgumentError, match="wikisense link"):
        wikisense.Disambiguator(model=linker_file)
