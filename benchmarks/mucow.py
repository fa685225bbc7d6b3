"""Disambiguation in aid of translation: is the predicted sense's German title a right translation?

    python -m benchmarks.mucow [--systems mfs,mono,linear,mu]

It needs the English wiki loaded, and for `mu` the French one and a translator. It trains the
systems on the words that MuCoW (English to German) shares with the inventory.

A title is right if, lower-cased and without its qualifier, it is among the sentence's right
translations, and wrong if it is among those of another sense. MuCoW lists few synonyms, so a
title can be neither. The ceiling is the fraction of sentences with a right title among the senses.
"""

import argparse
import re
from collections import Counter, defaultdict
from typing import NamedTuple

import wikisense
from benchmarks.data import extract_dataset
from wikisense.db.database import open_database


class Case(NamedTuple):
    text: str
    right: set[str]
    wrong: set[str]


def read_cases() -> dict[str, list[Case]]:
    directory = extract_dataset("mucow")
    texts, keys = (
        (directory / f"en-de.{part}.txt").read_text().rstrip("\n").split("\n")
        for part in ("text", "key")
    )
    cases = defaultdict(list)
    for text, key in zip(texts, keys, strict=True):
        _, _, word, right, wrong = key.split("\t")
        cases[word].append(Case(text, set(right.split()), set(wrong.split())))
    return cases


def normalize_title(title: str) -> str:
    return re.sub(r" \(.*\)$", "", title).lower()


def classify_prediction(case: Case, mentions: list[wikisense.Mention]) -> str:
    if not mentions or "de" not in mentions[0].titles:
        return "no title"
    word = normalize_title(mentions[0].titles["de"])
    return "right" if word in case.right else "wrong" if word in case.wrong else "neither"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--systems", default="mfs,mono,linear,mu")
    cases = read_cases()
    query = """
        select word, array_remove(array_agg(to_title), null) from senses.inventory
        left join senses.titles
            on (titles.lang, titles.sense, to_lang) = ('en', inventory.sense, 'de')
        where inventory.lang = 'en' and word = any(%s) group by word order by word
    """
    with open_database().connect() as connection:
        rows = connection.execute(query, [list(cases)])
        titles = {word: set(map(normalize_title, german_titles)) for word, german_titles in rows}
    total, known = (sum(len(cases[word]) for word in words) for words in (cases, titles))
    reachable = sum(bool(case.right & titles[word]) for word in titles for case in cases[word])
    print(f"{len(titles)} of {len(cases)} words, {known} of {total} sentences")
    print(f"ceiling: {reachable / known:.1%} of those sentences")

    print("system\twith a title\tright\twrong\tneither\tright, of right or wrong")
    for system in parser.parse_args().systems.split(","):
        wikisense.train("en", systems=system, words=list(titles), jobs=1)
        counts: Counter[str] = Counter()
        for word in titles:
            disambiguator = wikisense.Disambiguator("en", system=system, word=word)
            counts.update(
                map(
                    classify_prediction,
                    cases[word],
                    disambiguator.pipe(case.text for case in cases[word]),
                    strict=False,
                )
            )
        right, wrong, neither = (counts[key] for key in ("right", "wrong", "neither"))
        fractions = [n / known for n in (right + wrong + neither, right, wrong, neither)]
        print(system, *(f"{x:.1%}" for x in (*fractions, right / (right + wrong))), sep="\t")


if __name__ == "__main__":
    main()
