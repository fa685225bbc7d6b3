"""The whole job on the bundled miniature wikis."""

from collections.abc import Iterator
from typing import NamedTuple

from wikisense.db.demo import open_demo_database
from wikisense.demo import miniwiki
from wikisense.inference.annotator import Annotator
from wikisense.inference.disambiguator import Disambiguator
from wikisense.inference.linker import Linker
from wikisense.inference.mention import Mention
from wikisense.pipeline import build

# None of these is in the wikis.
LINKED_SENTENCES = [
    "The ferry crosses the Adriatic Sea to Montenegro.",
    "The bartender poured a beer and a cocktail at the bar.",
]
DISAMBIGUATED_SENTENCES = {
    "en": [
        "He ordered a beer at the bar and paid the bartender.",
        "The violins repeat the melody in the last bar of the piece.",
        "She opened a savings account at the bank and asked for a loan.",
        "Willows grow on the muddy bank of the river.",
    ],
    "it": [
        "Ha mangiato una pesca matura, un frutto dolce.",
        "La pesca con la canna sul fiume richiede pazienza.",
    ],
}


class DemoRow(NamedTuple):
    lang: str
    sentence: str
    mention: Mention


def run_demo() -> tuple[list[DemoRow], list[DemoRow]]:
    """Build the wikis in the demo's database. Return some links, and some disambiguated words."""
    db = open_demo_database()
    build(miniwiki.ALL_DIRECTORIES, jobs=1, db=db)
    links = list(_annotate_sentences(Linker("en", db=db), "en", LINKED_SENTENCES))
    senses = [
        row
        for lang, sentences in DISAMBIGUATED_SENTENCES.items()
        for row in _annotate_sentences(Disambiguator(lang, db=db), lang, sentences)
    ]
    return links, senses


def _annotate_sentences(annotator: Annotator, lang: str, sentences: list[str]) -> Iterator[DemoRow]:
    for sentence, mentions in zip(sentences, annotator.pipe(sentences), strict=True):
        yield from (DemoRow(lang, sentence, mention) for mention in mentions)
