"""The Python API, on the miniature wiki's models."""

import pickle
import time
import unicodedata
from dataclasses import replace

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wikisense
from tests.nlp.test_normalization import INVISIBLE
from wikisense import InvalidArgumentError, NotFoundError, WikisenseError
from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS
from wikisense.inference.explain import WINDOW_TOKENS
from wikisense.inference.predictor import Predictor
from wikisense.inference.sections import split_paragraphs, split_sections
from wikisense.nlp.normalization import normalize_text

BEER = "He ordered a beer at the bar."
MELODY = "The violins repeat the melody in the last bars of the piece."


def test_mention_has_offsets_sense_and_metadata(disambiguator):
    [mention] = disambiguator(BEER)
    assert (mention.start, mention.end, mention.text, mention.word) == (25, 28, "bar", "bar")
    assert mention.sense == mention.best_sense == "Bar (establishment)"
    assert mention.url == "https://en.wikipedia.org/wiki/Bar_(establishment)"
    assert mention.gloss.startswith("A bar is a business")
    assert set(mention.titles) == {"de", "es", "fr", "it"}


def test_inflections_capitals_and_phrases_are_detected_as_whole_words(disambiguator):
    mentions = disambiguator("🎻 BARS, a Black\r\n box, barred crowbars and the bar's door")
    assert [(m.start, m.text, m.word) for m in mentions] == [
        (2, "BARS", "bar"),
        (10, "Black\r\n box", "black box"),
        (47, "bar", "bar"),
    ]


def test_each_line_that_ends_a_sentence_is_a_context(disambiguator):
    mentions = disambiguator(f"{BEER}\n{MELODY}")
    assert [m.best_sense for m in mentions] == ["Bar (establishment)", "Bar (music)"]


def test_it_abstains_below_the_threshold_unless_asked_for_the_word(model_file, disambiguator):
    name = "The report was signed by Bar and Smith."
    [abstained], [answered] = disambiguator.pipe([name, BEER])
    assert (abstained.sense, abstained.url, abstained.titles) == (None, None, {})
    assert abstained.confidence < disambiguator.threshold <= answered.confidence
    for options in ({"threshold": 0}, {"word": "Bars"}):
        assert (
            wikisense.disambiguate(name, model=model_file, **options)[0].sense
            == abstained.best_sense
        )
    assert wikisense.disambiguate(BEER, model=model_file, threshold=1)[0].sense is None


def test_explain_names_the_word_that_decided(model_file):
    [mention] = wikisense.disambiguate(BEER, model=model_file, explain=True)
    assert next(iter(mention.evidence)) in ("beer", "ordered")
    assert all(odds > 0 for odds in mention.evidence.values())


@settings(max_examples=40)
@given(
    st.lists(
        st.lists(
            st.sampled_from([" bar", " black box", "\n\n", " beer"])
            | st.text(st.characters(), max_size=4)
        ).map("".join),
        max_size=4,
    )
)
def test_any_text_gives_exact_offsets_alone_or_in_a_batch(disambiguator, texts):
    for text, mentions in zip(texts, disambiguator.pipe(texts), strict=True):
        assert [text[m.start : m.end] for m in mentions] == [m.text for m in mentions]
        alone = disambiguator(text)
        assert [m.start for m in alone] == [m.start for m in mentions]
        assert [m.confidence for m in alone] == pytest.approx(
            [m.confidence for m in mentions], abs=1e-3
        )


@pytest.mark.parametrize("unit", [f"{BEER}\n\n", f"{BEER} ", "bar ", "x" * 40_000 + " bar "])
def test_a_long_text_is_cut_between_words_and_loses_none(disambiguator, unit):
    count = 2 + MAX_DOCUMENT_CHARACTERS // len(unit)
    starts = [unit.index("bar") + n * len(unit) for n in range(count)]
    assert [m.start for m in disambiguator(unit * count)] == starts


@given(st.integers(1_000, 70_000))
def test_sections_do_not_depend_on_the_blocks(size):
    text = f"{BEER} {MELODY}\n" * 1_000
    actual = list(split_sections(text[start : start + size] for start in range(0, len(text), size)))
    assert actual == list(split_sections([text]))
    assert "".join(section for _, section in actual) == text


def test_wrapped_lines_stay_in_their_paragraph():
    text = "One that is\r\nwrapped.\r\nTwo\r\n \r\nThree"
    assert list(split_paragraphs(text)) == [
        (0, "One that is\r\nwrapped."),
        (23, "Two"),
        (31, "Three"),
    ]


def test_frame_has_a_row_for_each_mention(disambiguator):
    texts = pd.DataFrame(
        {"body": [f"{BEER}\n{MELODY}", None, "Nothing.", BEER]}, index=list("abcd")
    )
    table = disambiguator.frame(texts, "body")
    assert list(texts.join(table).dropna(subset="text").text.items()) == [
        ("a", "bar"),
        ("a", "bars"),
        ("d", "bar"),
    ]
    for row_count in (0, 2):
        empty = disambiguator.frame(texts[1 : 1 + row_count], "body")
        assert (len(empty), list(empty.columns)) == (0, list(table.columns))
    with pytest.raises(NotFoundError, match=r"no column 'text'.*body"):
        disambiguator.frame(texts)


def test_frame_joins_by_position_when_the_index_repeats(disambiguator):
    texts = pd.concat([pd.DataFrame({"text": [text]}) for text in (BEER, "Nothing.", MELODY)])
    table = disambiguator.frame(texts, join=True)
    assert list(table.index) == [0, 0, 0]
    assert table[["text", "mention_text", "sense"]].fillna("").to_numpy().tolist() == [
        [BEER, "bar", "Bar (establishment)"],
        ["Nothing.", "", ""],
        [MELODY, "bars", "Bar (music)"],
    ]
    assert table.start.dtype == "Int64"
    with pytest.raises(InvalidArgumentError, match=r"repeats 0.*join=True"):
        disambiguator.frame(texts)


def test_pickled_copy_gives_the_same_mentions(disambiguator):
    assert pickle.loads(pickle.dumps(disambiguator))(BEER) == disambiguator(BEER)


def test_word_option_does_not_change_the_meaning_of_confidence(model_file, disambiguator):
    text = "They will bar him from the meeting."
    [selected], [default] = (
        wikisense.disambiguate(text, model=model_file, word="bar"),
        disambiguator(text),
    )
    assert selected.confidence == default.confidence < default.sense_probability


def test_top_k_lists_candidates_in_descending_order(model_file):
    [mention] = wikisense.disambiguate(BEER, model=model_file, top_k=2)
    first, second = mention.candidates
    assert (first.sense, first.probability, first.url) == (
        mention.sense,
        mention.sense_probability,
        mention.url,
    )
    assert second.probability < first.probability


@settings(max_examples=30, deadline=None)
@given(st.sampled_from(["NFC", "NFD", "NFKC", "NFKD"]), st.data())
def test_invisible_characters_and_normalization_forms_change_no_mention(disambiguator, form, data):
    text = "At the café's bar, Zoë had a beer.\nThe black box of the naïve pilot lay on the bank."
    variant = unicodedata.normalize(form, text)
    insertions = st.tuples(st.integers(0, len(variant)), st.sampled_from(INVISIBLE))
    for index, character in data.draw(st.lists(insertions, max_size=40)):
        # A soft hyphen at a line end is visible.
        if character != "\xad" or not variant[index:].lstrip(INVISIBLE).startswith("\n"):
            variant = variant[:index] + character + variant[index:]
    mentions, expected = disambiguator(variant), disambiguator(text)
    assert len(expected) == 3
    assert [variant[m.start : m.end] for m in mentions] == [m.text for m in mentions]
    assert [replace(m, start=0, end=0, text=normalize_text(m.text).text) for m in mentions] == [
        replace(m, start=0, end=0) for m in expected
    ]


def measure_seconds(annotator, text):
    start = time.process_time()
    annotator(text)
    return time.process_time() - start


def test_combining_marks_cost_no_more_than_prose(disambiguator):
    marks = f"{BEER} a" + "\u0301\u0316" * 50_000
    assert len(disambiguator(marks)) == 1
    prose = f"{BEER} " * 3_333
    assert measure_seconds(disambiguator, marks) < measure_seconds(disambiguator, prose)


def test_explain_cost_for_one_mention_does_not_grow_with_the_paragraph(model_file, monkeypatch):
    explainer = wikisense.Disambiguator(model=model_file, explain=True)
    lengths = []
    original = Predictor.extract_word_groups

    def record_lengths(self, words, occurrences):
        lengths.append(max(len(occurrence.paragraph.starts) for occurrence in occurrences))
        return original(self, words, occurrences)

    monkeypatch.setattr(Predictor, "extract_word_groups", record_lengths)
    mentions = explainer(f"{BEER} " * 100)
    assert all({"beer", "ordered"} & set(mention.evidence) for mention in mentions)
    assert max(lengths[1:]) == 2 * WINDOW_TOKENS + 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"word": "barr"}, "Did you mean 'bar'"),
        ({"lang": "fr"}, "wikisense train --lang fr --system linear"),
        ({"lang": "nl"}, "No wiki 'nl'"),
        ({"lang": None}, "Choose one with .?-*lang"),
        ({"system": "svm"}, "(?s)svm.*linear, mfs, mono"),
        ({"system": "lineer"}, "no system 'lineer'"),
        ({"corpus": "tickets"}, "No imported corpus"),
        ({"threshold": 50}, "from 0 to 1"),
        ({"text": b"bar"}, "must be a str"),
    ],
)
def test_invalid_argument_error_names_the_fix(trained, options, message):
    with pytest.raises(WikisenseError, match=message):
        wikisense.disambiguate(**{"text": BEER, "lang": "en"} | options)
