"""The benchmarks' formats and their quirks, on model-written samples."""

import pytest

from wikisense.corpora.example import Example
from wikisense.corpora.readers import read_corpus
from wikisense.errors import WikisenseError

SENTENCE = """<corpus><text id="d0"><sentence id="d0.s0">
<wf>Two</o> <wf/> <instance id="d0.s0.t0" lemma="wine_bar" pos="NOUN">wine_bars</instance>
<worform>&amp;</worform> <instance id="d0.s0.t1" lemma="inn" pos="NNS">inns</instance>
</sentence></text></corpus>"""


def sample(context="a <head>bar</head>", attributes='id="1"', answer='<answer senseid="A"/>'):
    instance = f"<instance {attributes}>{answer}\n<context>{context}</context></instance>"
    return f'<lexelt item="bar.n">\n{instance}</lexelt>'


def test_coarsewsd_counts_tokens_over_any_whitespace(write, tmp_path):
    write("bar/classes_map.txt", '{"0": "pub", "1": "ingot"}')
    for split in ("train", "test"):
        write(f"bar/{split}.data.txt", "2\t1\xa0kg bar\n")
        write(f"bar/{split}.gold.txt", "1\r\n")
    assert list(read_corpus("coarsewsd", tmp_path)) == [
        Example(f"bar.{split}.1", "bar", ("ingot",), "1\xa0kg bar", 5, 8, split=split)
        for split in ("test", "train")
    ]
    write("bar/test.data.txt", "9\ta bar\n1\ta bar\n")
    with pytest.raises(WikisenseError, match=r"line 1: expected the index.*\n.*line 2: .*no class"):
        list(read_corpus("coarsewsd", tmp_path / "bar"))


def test_senseval_context_is_plain_text_around_the_first_head(read):
    context = "\n<p>2&frac12 ;  R&D</p> Oak_Inn<head> bars </head>< <head>bar</head> &amp;Eacute;\n"
    [example] = read("senseval", sample(context))
    assert example == Example("1", "bar.n", ("A",), "2½ R&D Oak Inn bars < bar É", 15, 19)


def test_senseval_directory_has_splits_and_keys(write, tmp_path):
    write("x.train", sample())
    write("x.dictionary.xml", '<lexelt item="bar.n"><sense gloss="a "pub""/></lexelt>')
    declaration = '<?xml version="1.0" encoding="ISO-8859-1"?>'
    write("test/x.xml", declaration + sample(attributes='id="ó.2"', answer=""), "latin-1")
    write("key", "bar.n o.2 B\bC \r\n")
    assert [(e.example_id, e.senses, e.split) for e in read_corpus("senseval", tmp_path)] == [
        ("ó.2", ("B", "C"), "test"),
        ("1", ("A",), "train"),
    ]
    (tmp_path / "x.train").unlink()
    assert [example.split for example in read_corpus("senseval", tmp_path)] == [None]


def test_senseval_key_overrides_inline_answers(write):
    [example] = read_corpus("senseval", write("x.xml", sample()), key=write("gold", "bar.n 1 B\n"))
    assert example.senses == ("B",)


@pytest.mark.parametrize(("source", "document"), [("BNC", None), ("efe_12", "efe_12")])
def test_senseval_collection_is_no_document(read, source, document):
    [example] = read("senseval", sample(attributes=f'id="1" docsrc="{source}"'))
    assert example.document == document


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (sample(answer=""), "No instance .* has a sense. Name its key file with `key`"),
        (sample("a bar"), "line 2: the instance needs a <context> with its word"),
        (sample()[:-30], "line 3: <context> is never closed"),
        (sample().replace("</instance></lexelt>", "<instance>"), "line 2: <instance> is never"),
        (SENTENCE, "use the raganato format"),
        ("<!--" + sample() * 1000, "line 1: a tag or comment runs on"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_senseval(read, content, message):
    with pytest.raises(WikisenseError, match=message):
        read("senseval", content)


def test_entities_of_a_dtd_are_not_expanded(read, write):
    doctype = f'<!DOCTYPE c [<!ENTITY x SYSTEM "{write("other", "hidden").as_uri()}">]>'
    [example] = read("senseval", doctype + sample("&x; <head>bar</head>"))
    assert example.text == "&x; bar"


@pytest.mark.parametrize("key", ["d0.s0.t0 A B", "d9 d0.s0.t0 A B !! a comment"])
def test_all_words_sentence(write, key, caplog):
    examples = read_corpus("raganato", write("x.xml", SENTENCE), key=write("gold", key))
    assert list(examples) == [
        Example("d0.s0.t0", "wine_bar.n", ("A", "B"), "Two wine bars & inns", 4, 13, document="d0")
    ]
    assert "left out 1 instances" in caplog.text


def test_all_words_parts_get_distinct_ids_and_all_replaces_its_parts(write, tmp_path):
    for part in ("training/one", "evaluation/two"):
        write(f"{part}.data.xml", SENTENCE)
        write(f"{part}.gold.key.txt", "d0.s0.t1 A\n")
    expected = [("two.d0.s0.t1", "two.d0", "test"), ("one.d0.s0.t1", "one.d0", "train")]

    def read_ids():
        return [(e.example_id, e.document, e.split) for e in read_corpus("raganato", tmp_path)]

    assert read_ids() == expected
    write("evaluation/ALL.data.xml", SENTENCE.replace('"d0', '"two.d0'))
    write("evaluation/ALL.gold.key.txt", "two.d0.s0.t1 A\n")
    assert read_ids() == expected


@pytest.mark.parametrize(
    ("key", "message"),
    [("d0.s0.t0\n", "line 1: it names no sense"), ("x A\nx B\n", "line 2: x already has other")],
)
def test_bad_keys(write, key, message):
    with pytest.raises(WikisenseError, match=message):
        list(read_corpus("raganato", write("x.xml", SENTENCE), key=write("gold", key)))


@pytest.mark.parametrize(
    ("format", "name", "options", "message"),
    [
        ("xlsx", ".", {}, "Unknown format 'xlsx'. Choose from: coarsewsd, "),
        ("csv", "absent", {}, "does not exist"),
        ("csv", ".", {}, "Is a directory"),
        ("csv", ".", {"key": "k"}, "takes no `key`"),
        ("coarsewsd", ".", {}, "not a CoarseWSD directory"),
        ("senseval", ".", {}, "No file in"),
        ("raganato", ".", {}, "A directory must hold"),
    ],
)
def test_wrong_arguments(tmp_path, format, name, options, message):
    with pytest.raises(WikisenseError, match=message):
        list(read_corpus(format, tmp_path / name, **options))
