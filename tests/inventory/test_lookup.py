"""Looking up words, from Python and from the command line."""

import json

import pytest

from wikisense.errors import WikisenseError
from wikisense.inventory.lookup import senses, words
from wikisense.inventory.wikis import find_wiki, require_words


def test_senses_lists_kept_senses_then_dropped_ones_with_reasons(built):
    result = senses(" BARS ", lang="en", examples=2)
    assert [(sense.sense, sense.dropped_because) for sense in result] == [
        ("Bar (establishment)", None),
        ("Bar (music)", None),
        ("Bar (unit)", None),
        ("Bar, Montenegro", "not a common noun"),
        ("Bar (law)", "too few examples"),
        ("Shoal", "too few examples"),
        ("Bar", "disambiguation page"),
    ]
    pub = result[0]
    assert (pub.word, pub.prior) == ("bar", 14 / 40)
    assert pub.url == "https://en.wikipedia.org/wiki/Bar_(establishment)"
    assert "bar" in pub.gloss
    assert [e.text[e.char_start : e.char_end][:3].lower() for e in pub.examples] == ["bar", "bar"]
    assert result[-1].examples == ()


def test_a_word_matches_in_any_normalization_form(built, rows):
    rows("update intermediate.int_link_counts set word = 'bänk' where word = 'bank'")
    assert require_words(built, "de", ["Ba\u0308nk"]) == ["bänk"]


def test_words_come_as_a_data_frame(built):
    table = words("en")
    assert list(table.word) == ["spring", "bar", "bank", "bass", "black box"]
    assert table.set_index("word").loc["bank", "entropy"] == pytest.approx(1)


def test_require_words_maps_forms_to_words(built):
    assert require_words(built, "de", None) == ["bank"]
    assert require_words(built, "en", ["Black  Boxes", "bars", "bar"]) == ["black box", "bar"]


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("sprng", "Did you mean 'spring'"),
        ("'; drop table raw.links; --", "No link in the en wiki has the text"),
        ("b\0r\udc80", "wikisense senses --lang en"),
        ("", "No link in the en wiki has the text ''"),
        ("River", "wikisense senses river --lang en"),
    ],
)
def test_a_word_outside_the_inventory_is_refused_with_the_fix(built, word, message):
    with pytest.raises(WikisenseError, match=message):
        require_words(built, "en", ["bar", word])


def test_a_wiki_too_small_is_told_what_to_lower(built, rows):
    rows("update senses.thresholds set min_examples = 30")
    rows("update senses.thresholds set min_qualified_examples = 20")
    with pytest.raises(WikisenseError, match="de wiki is too small") as caught:
        require_words(built, "de", None)
    assert "thresholds --lang de min_examples=10 min_qualified_examples=10" in str(caught.value)


def test_the_wiki_must_be_clear(built):
    assert find_wiki(built, "de").base_url == "https://de.wikipedia.org/wiki/"
    with pytest.raises(WikisenseError, match="Several wikis are loaded: de, en"):
        find_wiki(built, None)
    with pytest.raises(WikisenseError, match=r"No wiki 'fr' is loaded\. Choose from de, en"):
        find_wiki(built, "fr")


def test_an_empty_database_says_how_to_fill_it(db):
    with pytest.raises(WikisenseError, match="wikisense build"):
        senses("bar")


def test_the_command_shows_senses_examples_and_what_was_dropped(built, cli):
    output = cli("senses", "bar", "--lang", "en").stdout
    assert output.startswith("bar (en): 3 kept, 4 dropped\n\nBar (establishment): 14 examples, 35%")
    assert output.count("[bar") + output.count("[Bar") == 9
    assert "not a common noun (0 of 11 anchors in lower case)" in output


def test_the_command_prints_json_lines(built, cli):
    def read_lines(*arguments):
        return [json.loads(line) for line in cli("senses", *arguments).stdout.splitlines()]

    first = read_lines("Bank", "--lang", "de", "--json", "--examples", "1")[0]
    assert (first["sense"], first["gloss"]) == (
        "Kreditinstitut",
        "Ein Kreditinstitut verleiht Geld.",
    )
    assert len(first["examples"]) == 1
    [word] = read_lines("--lang", "de", "--json")
    assert (word["word"], word["sense_count"], word["example_count"]) == ("bank", 2, 15)
