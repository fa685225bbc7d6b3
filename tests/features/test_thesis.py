import pytest

from wikisense.features.extractor import Occurrence
from wikisense.features.extractors.thesis import LexicalExtractor
from wikisense.nlp.tagger import find_tagger
from wikisense.nlp.tokens import tokenize

TEXT = "The tired sailors entered the Bars, and ordered beers in New York and more beers."


def extract_features(tagger):
    tools = {"language": "en", "tagger": tagger}
    start = TEXT.index("Bars")
    occurrence = Occurrence(tokenize(TEXT, "en"), start, start + 4, TEXT)
    return LexicalExtractor({"tools": tools, "titles": ["New York"]}).extract([occurrence])[0]


def test_neighbours_are_stems_and_titles_are_one_term():
    local, context, _ = extract_features(None)
    assert " ".join(local) == (
        "word=Bars word-1=the word-2=enter word-3=sailor word+1=and word+2=order word+3=beer"
    )
    assert " ".join(context) == "and and beer beer enter in more new_york order sailor the the tire"


def test_a_tagger_adds_parts_of_speech_and_the_nearest_nouns_and_verbs():
    if not (tagger := find_tagger("en")):
        pytest.skip("needs the English pipeline: wikisense tagger install en")
    assert {
        "pos-1=DET",
        "pos+2=VERB",
        "noun-=sailor",
        "noun+=beer",
        "verb-=enter",
        "verb+=order",
    } <= set(extract_features(tagger).local)
