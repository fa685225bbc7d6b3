"""The shared annotator, with the word detector and with stages that answer by a fixed table."""

import json

import pytest

from wikisense import InvalidArgumentError
from wikisense.inference.annotator import Annotator
from wikisense.inference.sections import Section
from wikisense.inference.stages import Prediction, SenseMetadata, Stages
from wikisense.inference.word_stages import WordDetector, WordIndex


class TableStages:
    """Answers each word with itself in upper case, at the confidence that `confidences` gives."""

    def __init__(self, confidences, language, url=None):
        self.confidences, self.url = confidences, url
        self.index = WordIndex({word: [word] for word in confidences}, language)

    def has_key(self, key):
        return key in self.index.words_by_key

    def detect_spans(self, sections):
        return list(map(self.detect_section_spans, sections))

    def detect_section_spans(self, section):
        return [
            paragraph.make_span(first, last, key)
            for paragraph in section.paragraphs
            for last in range(len(paragraph.tokens.keys) + 1)
            for first in range(max(0, last - 3), last)
            if self.has_key(key := " ".join(paragraph.tokens.keys[first:last]))
        ]

    def generate_candidates(self, sections):
        spans = [span for section in sections for span in section.spans]
        return [
            self.index.get_word(s.key, s.paragraph.tokens.normalized[s.first : s.last])
            for s in spans
        ]

    def describe_sense(self, word, sense):
        return SenseMetadata(url=self.url, description='"><b>')

    def score_candidates(self, sections, words):
        return [(word, self.confidences.get(word)) for word in words]

    def predict_answers(self, sections, scores):
        return [
            word and Prediction(word, [(word.upper(), 1.0)], p, priority=p) for word, p in scores
        ]


def create_annotator(confidences, language="en", *, url=None, **options):
    stages = TableStages(confidences, language, url)
    return Annotator(Stages(*[stages] * 4), language, default_threshold=0.5, **options)


def detect_words(language, words, text):
    stages = TableStages(dict.fromkeys(words, 1.0), language)
    detector = WordDetector(stages.index, skips_names=True)
    annotator = Annotator(Stages(detector, *[stages] * 3), language, default_threshold=0)
    return [(mention.text, mention.word) for mention in annotator(text)]


@pytest.mark.parametrize(
    ("language", "words", "text", "expected"),
    [
        ("en", ["port"], "air\xadport sup-\nport https://a.org/port", []),
        ("en", ["bat", "battery"], "a bat-\r\ntery", [("bat-\r\ntery", "battery")]),
        ("en", ["bass"], "1\ufe0f\u20e3bass\0", [("bass", "bass")]),
        (
            "fr",
            ["chauve-souris", "souris"],
            "chauve-\nsouris",
            [("chauve-\nsouris", "chauve-souris")],
        ),
        ("fr", ["œuf"], "un OEUF", [("OEUF", "œuf")]),
        ("fr", ["œuf", "oeuf"], "œuf, oeuf", [("œuf", "œuf"), ("oeuf", "oeuf")]),
        ("de", ["maße"], "MASSE, Masse", [("MASSE", "maße")]),
        ("de", ["masse"], "Maße", []),
        ("de", ["masse", "maße"], "MASSE, Maße", [("MASSE", "masse"), ("Maße", "maße")]),
        ("de", ["kaffee"], "eine Tasse Kaffee", [("Kaffee", "kaffee")]),
        ("en", ["black", "black bear"], "black\tbear", [("black", "black")]),
    ],
)
def test_detected_words(language, words, text, expected):
    assert detect_words(language, words, text) == expected


@pytest.mark.parametrize(
    ("text", "is_detected"),
    [
        ("She flew to Mexico City on Monday.", False),
        ("Mexico City is large.", False),
        ("He joined City Football Group.", False),
        ("He lives in the City of London.", False),
        ("She moved last year with all her family to Mexico\nCity and stayed.", False),
        ("The City is large.", True),
        ("In the City I felt lost.", True),
        ("It is a Mexican city.", True),
        ("He left Mexico. City life was dull.", True),
        ("Mexico\nCity life is dull.", True),
        ("Mexico\tCity", True),
        ("MEXICO HAS A LARGE CITY", True),
        ("Heavy Rain Floods Large City Overnight in Spring", True),
    ],
)
def test_fragment_of_a_name_is_not_detected(text, is_detected):
    assert bool(detect_words("en", ["city"], text)) == is_detected


def test_clitic_in_a_form_stays_outside_the_span():
    index = WordIndex({"empire": ["empire", "l'empire"], "king": ["king's", "kings'"]}, "fr")
    section = Section.from_text("L'Empire, the King's and the kings' men", "fr")
    [spans] = WordDetector(index, skips_names=False).detect_spans([section])
    assert [section.text[span.start : span.end] for span in spans] == ["Empire", "King", "kings"]


def test_overlap_is_resolved_by_priority_then_length():
    annotator = create_annotator({"a b": 0.6, "b c": 0.9, "a": 0.4, "d": 0.7, "d e": 0.7})
    assert [(m.text, m.sense) for m in annotator("a b c d e")] == [
        ("a", None),
        ("b c", "B C"),
        ("d e", "D E"),
    ]


def test_given_spans_are_answered_exactly_and_in_the_given_order():
    text = "x " * 20_000 + "\n\nba\xadr, bank \u200b"
    spans = [
        (40_008, 40_012),
        {"start": 40_002, "end": 40_006},
        (0, 1),
        (40_012, 40_014),
        (40_002, 40_012),
    ]
    mentions = create_annotator({"bar": 0.1, "bank": 0.9})(text, spans=spans)
    assert [(m.text, m.sense) for m in mentions] == [
        ("bank", "BANK"),
        ("ba\xadr", "BAR"),
        ("x", None),
        (" \u200b", None),
        ("ba\xadr, bank", None),
    ]
    assert create_annotator({"bar": 0.1}, threshold=0.5)("bar", spans=[(0, 3)])[0].sense is None
    assert create_annotator({"bar": 1})("bar", spans=[]) == []


@pytest.mark.parametrize(
    "spans", [[(0, 9)], [(1, 1)], [(-1, 2)], [(0.0, 2)], [{"start": 0}], (0, 3), "bar"]
)
def test_invalid_spans_are_refused(spans):
    with pytest.raises(InvalidArgumentError, match="span"):
        create_annotator({})("bar", spans=spans)


def test_pipe_needs_spans_for_every_text():
    with pytest.raises(InvalidArgumentError, match="one list for each"):
        list(create_annotator({}).pipe(["a", "b"], spans=[[]]))


def test_offsets_point_into_markup_beyond_the_first_section():
    source = "<p title=bar>x y.</p>" * 7_000 + "<p>b&#97;r</p>"
    annotator = create_annotator({"bar": 1})
    [mention] = annotator(source, format="html")
    assert (mention.text, mention.end) == ("b&#97;r", len(source) - 4)
    assert annotator(source, format="html", spans=[(mention.start, mention.end)]) == [mention]


def test_notebook_display_escapes_text_and_rejects_script_urls():
    mentions = create_annotator({"bar": 1}, url="javascript:x")("x " * 20_000 + "<i> $1 bar\x1b")
    html = mentions._repr_html_()
    assert "&lt;i&gt; <span>$</span>1 <mark" in html
    assert ">bar<span" in html
    assert not any(markup in html for markup in ("<i>", "<b>", "href", "\x1b"))


def test_shared_cases(shared):
    """Each case is checked with an inventory of just the words that it expects or forbids."""
    for line in (shared / "text/cases.jsonl").read_text().splitlines():
        case = json.loads(line)
        words = [*case["forbid"], *(mention["word"] for mention in case["expect"])]
        stages = TableStages(dict.fromkeys(words, 1.0), case["lang"])
        detector = WordDetector(stages.index, skips_names=True)
        annotator = Annotator(Stages(detector, *[stages] * 3), case["lang"], default_threshold=0)
        mentions = annotator(case["text"], format=case["format"])
        actual = [
            {"text": m.text, "start": m.start, "end": m.end, "word": m.word} for m in mentions
        ]
        assert actual == case["expect"], case["name"]
