"""The precision of default predictions on unlinked words of held-out articles.

    python -m benchmarks.abstention [--fit]

It builds the corpus without a tenth of its articles, in a scratch database. `--fit` prints the
abstention weights, fitted on the dev labels; the test labels are only ever scored.
"""

import argparse
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

import wikisense
from benchmarks.data import SHARED
from benchmarks.measure import open_temporary_database
from benchmarks.unlinked_sample import Location, move_held_out_articles, read_articles, read_labels
from wikisense.cli.output import print_table
from wikisense.db.database import Database
from wikisense.features.extractor import MAX_DOCUMENT_CHARACTERS, Occurrence
from wikisense.inference.predictor import Predictor
from wikisense.nlp.tokens import tokenize
from wikisense.training.model_store import find_models

LANGS = ("en", "fr")
# The amount of context that the disambiguator receives.
EXTENTS = ("article", "paragraph", "sentence")
HEADINGS = [
    "lang",
    "given",
    "system",
    "answers",
    "right %",
    "in inventory",
    "of those answered %",
    "calibration error",
]
SYSTEMS = ("mfs", "mono", "svm", "linear")
BIN_COUNT = 10
_SENTENCE_END = re.compile(r"[.!?] ")


def train_without_held_out(db: Database) -> None:
    wikisense.load(SHARED / "corpus", db=db)
    move_held_out_articles(db)
    for lang in LANGS:
        wikisense.train(lang, systems=SYSTEMS, db=db)


def extract_excerpt(article: dict[int, str], location: Location, extent: str) -> tuple[str, int]:
    """Return the text around `location`, and the word's offset in it."""
    text = article[location.paragraph_no]
    if extent == "article":
        paragraph_offset = sum(
            len(text) + 2
            for paragraph_no, text in article.items()
            if paragraph_no < location.paragraph_no
        )
        return "\n\n".join(article.values()), paragraph_offset + location.start
    if extent == "paragraph":
        return text, location.start
    ends = [0, *(match.end() for match in _SENTENCE_END.finditer(text)), len(text)]
    start = max(end for end in ends if end <= location.start)
    return text[start : min(end for end in ends if end >= location.end)], location.start - start


def score(db: Database, split: str = "test") -> Iterator[list[Any]]:
    """Yield a row for each language, extent and system, with and without abstention."""
    for lang in LANGS:
        gold_senses, texts = read_labels(lang, split), read_articles(db, lang, split)
        in_inventory = sum(map(bool, gold_senses.values()))
        for extent in EXTENTS:
            excerpts = [
                extract_excerpt(texts[location.page_id], location, extent)
                for location in gold_senses
            ]
            for system in SYSTEMS:
                mentions_by_document = wikisense.Disambiguator(lang, system=system, db=db).pipe(
                    text for text, _ in excerpts
                )
                # A labelled span that is not detected is None, and counts as unanswered.
                mentions = [
                    next((m for m in document_mentions if m.start == start), None)
                    for document_mentions, (_, start) in zip(
                        mentions_by_document, excerpts, strict=True
                    )
                ]
                is_correct = [
                    mention.best_sense in senses
                    for mention, senses in zip(mentions, gold_senses.values(), strict=True)
                    if mention
                ]
                error = compute_calibration_error([m.confidence for m in mentions if m], is_correct)
                answers_by_name = {
                    f"{system}, never abstaining": [m and m.best_sense for m in mentions]
                }
                if system != "mfs":
                    answers_by_name[f"{system}, default"] = [m and m.sense for m in mentions]
                for name, answers in answers_by_name.items():
                    answered_pairs = [
                        (answer, senses)
                        for answer, senses in zip(answers, gold_senses.values(), strict=True)
                        if answer
                    ]
                    precision = np.mean([answer in senses for answer, senses in answered_pairs])
                    coverage = sum(bool(senses) for _, senses in answered_pairs) / in_inventory
                    yield [
                        lang,
                        extent,
                        name,
                        len(answered_pairs),
                        f"{precision:.1%}",
                        in_inventory,
                        f"{coverage:.1%}",
                        f"{error:.3f}",
                    ]


def compute_calibration_error(confidences: Sequence[float], is_correct: Sequence[bool]) -> float:
    """Return the expected calibration error over bins of equal width."""
    bins = np.minimum(np.multiply(confidences, BIN_COUNT).astype(int), BIN_COUNT - 1)
    return float(abs(np.bincount(bins, np.subtract(confidences, is_correct))).sum() / len(bins))


def extract_dev_features(db: Database) -> pd.DataFrame:
    rows = []
    for lang in LANGS:
        predictor = Predictor(find_models(db, "wikipedia", lang, "linear", "fine"))
        gold_senses, texts = read_labels(lang, "dev"), read_articles(db, lang, "dev")
        locations = list(gold_senses)
        for extent in EXTENTS:
            occurrences = [
                _build_occurrence(texts[location.page_id], location, extent, lang)
                for location in locations
            ]
            for group in predictor.extract_word_groups(
                [location.word for location in locations], occurrences
            ):
                answers = group.model.predict(group.contexts)
                features = group.model.abstention.extract_features(
                    group.contexts, group.occurrences, answers
                )
                for index, (sense, _), row in zip(group.indices, answers, features, strict=True):
                    rows.append(row | {"is_correct": sense in gold_senses[locations[index]]})
    return pd.DataFrame(rows).astype(float)


def _build_occurrence(
    article: dict[int, str], location: Location, extent: str, lang: str
) -> Occurrence:
    text, start = extract_excerpt(article, location, "paragraph" if extent == "article" else extent)
    document = extract_excerpt(article, location, extent)[0][:MAX_DOCUMENT_CHARACTERS]
    return Occurrence(tokenize(text, lang), start, start + location.end - location.start, document)


def fit_weights(features: pd.DataFrame) -> dict[str, float]:
    X = features.drop(columns=["is_correct", "intercept"])
    model = LogisticRegression(solver="newton-cholesky").fit(X, features.is_correct)
    weights = {"intercept": model.intercept_[0]} | dict(zip(X, model.coef_[0], strict=True))
    return {name: round(float(weight), 2) for name, weight in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true")
    arguments = parser.parse_args()
    with open_temporary_database() as db:
        train_without_held_out(db)
        if arguments.fit:
            print(fit_weights(extract_dev_features(db)))
        else:
            print_table(HEADINGS, score(db))


if __name__ == "__main__":
    main()
