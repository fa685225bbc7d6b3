"""Precision and coverage on news: the Wikipedia keys of SemEval-2013, task 12.

The keys are by Navigli, Jurgens and Vannella (2013) and their annotators.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from typing import Any

import wikisense
from benchmarks.data import extract_dataset
from wikisense.corpora.readers import read_corpus
from wikisense.db.database import Database

HEADINGS = [
    "lang",
    "system",
    "keyed nouns",
    "known words",
    "sense in inventory",
    "answers",
    "precision",
    "coverage",
]

# The gold titles, by the noun's offsets in its document.
type Keys = dict[tuple[int, int], set[str]]


def iter_documents(db: Database, lang: str) -> Iterator[tuple[str, Keys]]:
    directory = extract_dataset("semeval2013-task12")
    key = directory / f"keys/gold/wikipedia/wikipedia.{lang}.key"
    examples = read_corpus(
        "raganato", directory / f"data/multilingual-all-words.{lang}.xml", key=key
    )
    with db.connect() as connection:
        query = (
            "select title, sense from intermediate.int_redirects where lang = %s and sense <> ''"
        )
        redirects = {old.lower(): new.lower() for old, new in connection.execute(query, [lang])}

    by_document = defaultdict(lambda: defaultdict(list))
    for example in examples:
        by_document[example.document][example.text].append(example)
    for sentences in by_document.values():
        text, keys = "", {}
        for sentence, sentence_examples in sentences.items():
            for example in sentence_examples:
                titles = {sense.replace("_", " ").lower() for sense in example.senses}
                span = len(text) + example.char_start, len(text) + example.char_end
                keys[span] = {redirects.get(title, title) for title in titles}
            text += sentence.replace("_", " ") + " "
        yield text, keys


def score(db: Database, lang: str) -> Iterator[list[Any]]:
    """Yield a row per system. Coverage is the fraction of keyed inventory words with an answer."""
    texts, keys = zip(*iter_documents(db, lang), strict=True)
    with db.connect() as connection:
        rows = connection.execute(
            "select word, sense from senses.inventory where lang = %s", [lang]
        )
        inventory = {(word, sense.lower()) for word, sense in rows}

    def find_keyed_mentions(system: str) -> list[tuple[wikisense.Mention, set[str]]]:
        mentions_by_document = wikisense.Disambiguator(lang, system=system, db=db).pipe(texts)
        return [
            (mention, document_keys[mention.start, mention.end])
            for mentions, document_keys in zip(mentions_by_document, keys, strict=True)
            for mention in mentions
            if (mention.start, mention.end) in document_keys
        ]

    mfs, linear = find_keyed_mentions("mfs"), find_keyed_mentions("linear")
    in_inventory_count = sum(
        any((m.word, title) in inventory for title in titles) for m, titles in linear
    )
    answered = [mention.sense is not None for mention, _ in linear]
    for name, answers in {
        "mfs, never abstaining": mfs,
        "linear, never abstaining": linear,
        "mfs, where linear answers": list(compress(mfs, answered)),
        "linear, default": list(compress(linear, answered)),
    }.items():
        correct_count = sum(mention.best_sense.lower() in titles for mention, titles in answers)
        percentages = f"{correct_count / len(answers):.1%}", f"{len(answers) / len(linear):.1%}"
        yield [
            lang,
            name,
            sum(map(len, keys)),
            len(linear),
            in_inventory_count,
            len(answers),
            *percentages,
        ]
