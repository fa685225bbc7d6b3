"""The parallel-text methods: worked examples, files, and training on their output."""

import json
import os
from collections import Counter
from math import log

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

import wikisense
from wikisense.cli.main import app
from wikisense.corpora.dataset import open_dataset
from wikisense.errors import InvalidArgumentError
from wikisense.features.knowledge.builder import KnowledgeBuilder
from wikisense.training.projection import diab_resnik, ide, inventories, khapra, parallel_text
from wikisense.training.projection.parallel_text import Noun, Word, read_texts
from wikisense.training.projection.project import project


def make_nouns(*uses):
    """Each use is "lemma fr-translation es-translation", with - for none. Its index is its line."""
    nouns = []
    for line, (lemma, *translations) in enumerate(map(str.split, uses)):
        words = zip(["fr", "es"], translations, strict=False)
        others = {lang: Word(line, 0, 1, word) for lang, word in words if word != "-"}
        nouns.append(Noun(Word(line, 0, 1, lemma), others))
    return nouns


def index_by_line(tagged):
    return {word.line: sense for word, sense in tagged}


def test_ide_merges_uses_that_share_a_translation():
    uses = make_nouns(
        *["bank rive orilla"] * 2,
        "bank berge orilla",  # half like the above
        *["bank banque banco"] * 2,
        "bank banque -",
        "bank talus talud",  # too rare for a sense
        "bank - -",
        *["river fleuve río"] * 3,  # not ambiguous
    )
    shore, lender = "fr:rive es:orilla", "fr:banque es:banco"
    expected = dict(enumerate([shore] * 3 + [lender] * 3))
    assert index_by_line(ide.tag_by_translations(uses, ["fr", "es"], 3)) == expected


SENSES = {
    "bank": {"lender": {"thing": 1, "firm": 6}, "slope": {"thing": 1, "land": 5}},
    "shore": {"coast": {"thing": 1, "land": 5}, "prop": {"thing": 1}},
    "side": {"team": {"thing": 1}, "page": {"thing": 1}},
    "river": {"stream": {"thing": 1}},
}


def test_the_most_informative_shared_class_supports_the_senses_under_it():
    # bank and shore share land (5); each shares only thing (1) with side.
    assert diab_resnik.compute_support(
        {word: SENSES[word] for word in ("bank", "shore", "side")}
    ) == {
        "bank": {"lender": 1 / 6, "slope": 1},
        "shore": {"coast": 1, "prop": 1 / 6},
        "side": {"team": 1, "page": 1},
    }


def test_diab_and_resnik_tag_both_sides_and_leave_ties_and_lone_words():
    uses = make_nouns(
        "bank rive", "shore rive", "side rive", "bank banque", "river fleuve", "river -"
    )
    source_tags = index_by_line(diab_resnik.tag_by_target_sets(uses, SENSES.get, None))
    assert source_tags == {0: "slope", 1: "coast", 4: "stream", 5: "stream"}
    projected = diab_resnik.tag_by_target_sets(uses, SENSES.get, "fr")
    assert [(word.lemma, sense) for word, sense in projected] == [
        ("rive", "slope"),
        ("rive", "coast"),
        ("fleuve", "stream"),
    ]


def test_a_smaller_class_has_more_information_content():
    builder = KnowledgeBuilder("en")
    for word, concept in [("bank", "slope"), ("shore", "coast")]:
        builder.add_sense(word, concept, concept)
        builder.add_relation(concept, "land")
        builder.add_category(concept, "geography")
    knowledge = builder.build()  # four concepts, with the unknown one
    get_senses = inventories.build_class_lookup(knowledge, knowledge.senses)
    slope, coast = get_senses("bank")["slope"], get_senses("shore")["coast"]
    shared = sorted(slope[name] for name in slope.keys() & coast.keys())
    assert shared == pytest.approx([log(4 / 3), log(4 / 2)])  # near land, and in geography


ENGLISH = {"bank": ["money", "edge"], "shore": ["coast"], "bar": ["pub"]}
FRENCH = {"banque": ["money"], "rive": ["edge", "coast"]}
COUNTS = Counter(bank=40, shore=30, bar=5), Counter(banque=30, rive=20)


def test_khapra_alternates_between_the_languages():
    # Round 1: edge gets half of rive's 20, against banque's 30. Then rive's edge has 40 / 4 uses
    # of bank against 30 of shore. Round 2: edge gets a quarter of rive's 20.
    source_distributions, target_distributions = khapra.estimate_distributions(
        ENGLISH, COUNTS[0], FRENCH, COUNTS[1], rounds=1
    )
    assert source_distributions == {"bank": {"money": 0.75, "edge": 0.25}, "shore": {"coast": 1}}
    assert target_distributions["rive"] == {"edge": 0.25, "coast": 0.75}
    later, _ = khapra.estimate_distributions(ENGLISH, COUNTS[0], FRENCH, COUNTS[1], rounds=2)
    assert later["bank"] == pytest.approx({"money": 30 / 35, "edge": 5 / 35})

    uses = make_nouns("bank banque", "bank rive", "bank talus", "bar bar")
    assert index_by_line(
        khapra.tag_by_distributions(uses, source_distributions, target_distributions)
    ) == {0: "money", 1: "edge"}
    alone = index_by_line(khapra.tag_by_distributions(uses, source_distributions, None))
    assert alone == dict.fromkeys(range(3), "money")


WORDS = st.dictionaries(
    st.sampled_from("abc"), st.lists(st.sampled_from("xyz"), min_size=1, unique=True)
)
USES = st.lists(st.sampled_from("abc")).map(Counter)


@given(WORDS, USES, WORDS, USES)
def test_khapras_estimates_are_distributions(source, source_counts, target, target_counts):
    for side in khapra.estimate_distributions(source, source_counts, target, target_counts):
        assert all(
            sum(probabilities.values()) == pytest.approx(1) for probabilities in side.values()
        )


def test_language_links_give_both_wikis_one_name_for_a_sense(mini):
    en, fr = (open_dataset(mini, "wikipedia", lang, None) for lang in ("en", "fr"))
    source_distributions, target_distributions = inventories.read_linked_dictionaries(
        en, ["bank"], fr, ["mesure", "avocat"]
    )
    assert source_distributions == {"bank": ["Bank", "Bank (geography)"]}
    assert target_distributions == {"mesure": ["Bar (music)"]}


@pytest.mark.parametrize(
    "saved", ["a\x85b\n\nc\n", "\ufeffa\x85b\r\n\r\nc", "a\x85b\r\rc\r", "a\x85b\n\nc\n\n \n"]
)
def test_lines_stay_aligned_however_the_file_was_saved(tmp_path, saved):
    (tmp_path / "en").write_bytes(saved.encode())
    (tmp_path / "fr").write_text("1\n2\n3\n")
    texts = read_texts({lang: tmp_path / lang for lang in ("en", "fr")}, "utf-8", aligned=True)
    assert texts == {"en": ["a\x85b", "", "c"], "fr": ["1", "2", "3"]}


@pytest.mark.parametrize(
    ("french", "options", "message"),
    [
        (b"1\n2\n3\n", {}, r"en has 2, .*fr has 3"),
        (b"\n\n", {}, "fr has no text"),
        ("é\nè".encode("cp1252"), {}, "fr is not utf-8 text"),
        ("1\n2".encode("utf-16-le"), {}, "fr is not utf-8 text"),
        (b"\n" * (parallel_text.MAX_LINES + 1), {}, "has over 200,000 lines"),
        (b"1\n" + b"long " * 2001, {}, "fr, line 2 has over 10,000 characters"),
        (b"1\n2", {"path": "out.csv"}, r"end out\.csv in \.jsonl"),
        (b"1\n2", {"files": {"en": "en"}}, "needs two or more languages"),
        (b"1\n2", {"lang": "de"}, "Choose `lang` from: en, fr"),
        (b"1\n2", {"method": "lesk"}, "Choose from: ide, diab-resnik, khapra"),
        (b"1\n2", {"comparable": True}, "Only khapra"),
        (b"1\n2", {"inventory": "wordnet"}, "WordNet requires `method='diab-resnik'`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_request_is_rejected_and_writes_nothing(
    tmp_path, monkeypatch, french, options, message
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "en").write_text("a\nb\n")
    (tmp_path / "fr").write_bytes(french)
    with pytest.raises(InvalidArgumentError, match=message):
        project(**{"path": "out.jsonl", "files": {"en": "en", "fr": "fr"}} | options)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["en", "fr"]


LINES = [
    ("The melody ends in the last bar.", "La mélodie finit dans la dernière mesure."),
    ("Each bar of the melody has four beats.", "Chaque mesure de la mélodie a quatre temps."),
    ("The first bar of the melody is slow.", "La première mesure de la mélodie est lente."),
    ("They drank beer in a bar.", "Ils ont bu de la bière dans un bar."),
    ("The bar serves cold beer.", "Le bar sert de la bière froide."),
    ("This bar has no beer.", "Ce bar n'a pas de bière."),
    ("The last measure is loud.", "La dernière mesure est forte."),
]


@pytest.fixture
def files(tmp_path):
    for lang, lines in zip(["en", "fr"], zip(*LINES, strict=True), strict=True):
        (tmp_path / lang).write_text("\n".join(lines), encoding="utf-8")
    return {lang: tmp_path / lang for lang in ("en", "fr")}


@pytest.fixture
def aligner():
    for module in ("ctranslate2", "sentencepiece", "torch", "transformers"):
        pytest.importorskip(module)
    if not os.environ.get("CI"):
        pytest.skip("downloads the aligner from Hugging Face; set CI=true to run it")


def read_tags(path, word):
    records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        (r["text"][r["char_start"] : r["char_end"]], r["sense"])
        for r in records
        if r["word"] == word
    ]


@pytest.mark.usefixtures("aligner", "mini")
def test_a_supervised_system_trains_on_what_ide_writes(files, tmp_path):
    result = project(tmp_path / "out.jsonl", files)
    assert (result.example_count, result.ambiguous_word_count) == (6, 1)
    wikisense.import_corpus("jsonl", tmp_path / "out.jsonl", corpus="news", lang="en")
    wikisense.train(corpus="news", systems="decision-list")
    mentions_by_document = wikisense.Disambiguator(corpus="news").pipe(
        ["A melody in one bar", "Beer by the bar"]
    )
    assert [mention.sense for [mention] in mentions_by_document] == ["fr:mesure", "fr:bar"]
    with pytest.raises(InvalidArgumentError, match="`replace=True`"):
        project(tmp_path / "out.jsonl", files)


@pytest.mark.usefixtures("aligner", "mini")
def test_wikipedia_senses_are_projected_onto_both_languages(files, tmp_path):
    project(tmp_path / "khapra.jsonl", files, method="khapra")
    assert read_tags(tmp_path / "khapra.jsonl", "bar")[:3] == [("bar", "Bar (music)")] * 3
    project(tmp_path / "diab.jsonl", files, method="diab-resnik", lang="fr")
    assert read_tags(tmp_path / "diab.jsonl", "mesure") == [("mesure", "Bar (music)")] * 4


def test_the_command_tags_comparable_text_without_the_aligner(mini, files, tmp_path):
    files["fr"].write_text("La mesure est lente.\n" * 2)
    texts = [f"--text={lang}={file}" for lang, file in files.items()]
    result = CliRunner().invoke(
        app, ["project", f"{tmp_path}/out.jsonl", *texts, "--method=khapra", "--comparable"]
    )
    assert result.exit_code == 0
    assert set(read_tags(tmp_path / "out.jsonl", "bar")) == {("bar", "Bar (music)")}
    assert result.stdout.startswith("Tagged ")
