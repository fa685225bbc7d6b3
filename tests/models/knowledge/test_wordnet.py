"""WordNet's files, and the systems on a corpus of its sense keys."""

import json

import pytest

import wikisense
from wikisense import MissingDependencyError, WikisenseError
from wikisense.features.knowledge import wordnet_files
from wikisense.features.knowledge.wordnet import FILES, get_senses, read_wordnet
from wikisense.features.knowledge.wordnet_files import find_wordnet

LENDER, SHORE = "bank%1:14:00::", "bank%1:17:01::"
# In WordNet's format, with model-written glosses.
TINY = {
    "data.noun": """  1 Stands in for: WordNet 3.0 Copyright
00000001 17 n 01 bank 1 001 @ 00000003 n 0000 | sloping land beside rivers; "a muddy bank"
00000002 14 n 02 bank 0 savings_bank 0 001 ;c 00000004 n 0000 | a firm that lends
00000003 17 n 01 slope 0 001 ~ 00000001 n 0000 | ground that rises
00000004 21 n 01 money 0 000 | coins and notes
00000005 17 n 01 river 0 000 | running water
00000006 05 n 01 goose 0 001 + 00000001 s 0101 | a bird of rivers
""",
    "data.verb": "00000001 38 v 01 bank 0 001 + 00000002 n 0101 01 + 02 00 | to deposit\n",
    "data.adj": "00000001 00 s 01 afloat(p) 0 000 | not sunk\n",
    "index.sense": f"""afloat%5:00:00:dry:00 00000001 1 0
{LENDER} 00000002 2 3
{SHORE} 00000001 1 4
bank%2:38:00:: 00000001 1 0
goose%1:05:00:: 00000006 1 0
money%1:21:00:: 00000004 1 9
river%1:17:00:: 00000005 1 2
savings_bank%1:14:00:: 00000002 1 0
""",
    "noun.exc": "geese goose\n",
}


@pytest.fixture
def directory(tmp_path, monkeypatch):
    (directory := tmp_path / "WordNet 3.0" / "dict").mkdir(parents=True)
    for name in FILES:
        (directory / name).write_text(TINY.get(name, ""))
    monkeypatch.setenv("WIKISENSE_WORDNET", str(directory.parent))
    return directory


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_senses_glosses_and_relations_are_read(directory, line_end):
    for name, text in TINY.items():
        (directory / name).write_text(text, newline=line_end)
    wordnet = read_wordnet(directory)
    shore, lender = get_senses(wordnet, "bank.n")
    assert (shore.name, shore.frequency, lender.name, lender.frequency) == (SHORE, 6, LENDER, 4)
    assert [sense.name for sense in get_senses(wordnet, "bank")] == [
        SHORE,
        LENDER,
        "bank%2:38:00::",
    ]
    assert get_senses(wordnet, "savings bank")[0].concept == lender.concept
    assert get_senses(wordnet, "bank.r") == []

    [afloat], [goose], [river] = (get_senses(wordnet, w) for w in ("afloat.a", "goose", "river"))
    assert {wordnet.terms[t] for t in wordnet.glosses.get_row(afloat.concept)} == {"afloat", "sunk"}
    assert wordnet.relations.get_row(afloat.concept).tolist() == [goose.concept]
    assert wordnet.relations.get_row(river.concept).tolist() == []
    assert set(wordnet.graph.get_row(river.concept)) == {shore.concept, goose.concept}
    assert {"geese", "savings banks", "banked", "banking"} <= set(wordnet.phrases)
    assert len(wordnet.categories.get_row(lender.concept)) == 2


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("index.sense", None, "it has no index.sense"),
        ("data.noun", "  1 WordNet 3.1 Copyright\n", "does not hold version 3.0"),
        ("data.verb", "00000001 38 v 01 bank 0 002 + 00000002 n | cut", "data.verb is corrupt"),
        ("data.adj", "", "synsets that the data files lack"),
        ("index.sense", "bank 1\n", "index.sense is corrupt"),
    ],
)
def test_an_invalid_directory_is_rejected(directory, name, text, message):
    (directory / name).unlink()
    if text is not None:
        (directory / name).write_text(text)
    with pytest.raises(WikisenseError, match=message):
        read_wordnet(find_wordnet().directory)


def test_missing_wordnet_names_the_command(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(wordnet_files, "DEBIAN_DIRECTORY", tmp_path)
    with pytest.raises(MissingDependencyError, match="wikisense wordnet"):
        find_wordnet()


def test_the_command_skips_the_download_if_installed(directory, cli):
    result = cli("wordnet")
    assert (result.returncode, result.stdout, result.stderr) == (0, f"{directory}\n", "")


def test_the_real_wordnet_has_its_published_size():
    try:
        wordnet = read_wordnet(find_wordnet().directory)
    except MissingDependencyError as error:
        if "not installed" not in str(error):
            raise
        pytest.skip("needs WordNet: wikisense wordnet")
    assert (wordnet.concept_count - 1, len(wordnet.sense_names)) == (117_659, 206_941)
    assert [sense.name for sense in get_senses(wordnet, "bank.n")[:2]] == [SHORE, LENDER]


def import_rows(tmp_path, name, rows, lang="en"):
    lines = [
        json.dumps(dict(zip(("text", "word", "sense", "doc"), row, strict=True))) for row in rows
    ]
    (path := tmp_path / f"{name}.jsonl").write_text("\n".join(lines))
    wikisense.import_corpus("jsonl", path, corpus=name, lang=lang)


ROWS = [
    ("Geese on the bank of rivers.", "bank", SHORE, "a"),
    ("The bank has my money.", "bank", LENDER, "b"),
    ("That bank has shut.", "bank", LENDER, "b"),
    ("Some bank or other.", "bank", SHORE, "c"),
    ("A goose.", "goose", "goose%1:05:00::", "d"),
    ("A yeti.", "yeti", "yeti%1:18:00::", "e"),
]


def test_a_corpus_of_keys_is_answered_from_wordnet_alone(directory, mini, tmp_path):
    import_rows(tmp_path, "keys", ROWS)
    scores = wikisense.evaluate(corpus="keys", systems="first-sense,extended-lesk,pagerank")
    assert scores.example_count.tolist() == [6, 6, 6]
    # "yeti" is not in this WordNet, and document c has no evidence for a sense. In b, the second
    # sentence is decided by the first.
    assert (scores.coverage * 6).tolist() == pytest.approx([5, 4, 4])
    assert (scores.micro_accuracy * 6).tolist()[:2] == pytest.approx([3, 4])

    wikisense.train(corpus="keys", systems="extended-lesk")
    wikisense.export_models(model := tmp_path / "keys.zip", corpus="keys")
    (directory / "data.noun").unlink()
    mentions = wikisense.disambiguate("The bank lends coins to a yeti.", model=model)
    assert [mention.sense for mention in mentions] == [LENDER, None]


def test_the_wrong_source_is_refused(directory, mini, tmp_path):
    import_rows(tmp_path, "keys", ROWS)
    import_rows(tmp_path, "dutch", [("De bank.", "bank", "Zitbank", "a")], "nl")
    with pytest.raises(WikisenseError, match="are WordNet's keys"):
        wikisense.evaluate(corpus="keys", systems="lesk", settings={"source": "wikipedia"})
    with pytest.raises(WikisenseError, match="are not WordNet's keys"):
        wikisense.evaluate("en", systems="lesk", settings={"source": "wordnet"})
    with pytest.raises(WikisenseError, match="wikisense build nl"):
        wikisense.evaluate(corpus="dutch", systems="lesk")
    with pytest.raises(WikisenseError, match="Cannot read"):
        wikisense.evaluate("en", systems="categories", settings={"thesaurus": str(tmp_path)})
    assert wikisense.evaluate(corpus="dutch", systems="random").coverage.tolist() == [0]
