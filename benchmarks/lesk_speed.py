"""Extended Lesk beside pywsd's `adapted_lesk`, on every instance of Raganato's ALL.

Each gets the raw sentence, the lemma and the part of speech, and no database. pywsd 1.2.5 is its
last release on WordNet 3.0. Give it an environment of its own, and NLTK's data in NLTK_DATA:

    python -m venv pywsd && pywsd/bin/pip install pywsd==1.2.5 nltk==3.8.1
    python -m benchmarks.lesk_speed pywsd/bin/python
"""

import argparse
import json
import subprocess
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.data import extract_dataset
from wikisense.corpora.example import Example
from wikisense.corpora.readers import read_corpus
from wikisense.features.extractor import Extractor, Occurrence
from wikisense.features.knowledge.wordnet import read_wordnet
from wikisense.features.knowledge.wordnet_files import find_wordnet
from wikisense.features.matrices import FeatureBatch, FeatureMatrix
from wikisense.features.registry import restore_extractor
from wikisense.models.knowledge.lesk import ExtendedLesk
from wikisense.nlp.tokens import tokenize
from wikisense.runtime.serialization import deserialize, serialize

EXTRACTOR = "knowledge:wordnet"


def predict_senses(extractor: Extractor, examples: Sequence[Example]) -> list[list[str]]:
    tokens = cache(tokenize)
    features = extractor.extract(
        [Occurrence(tokens(e.text, "en"), e.char_start, e.char_end, e.text) for e in examples]
    )
    indices_by_word = defaultdict(list)
    for index, example in enumerate(examples):
        indices_by_word[example.word].append(index)
    answers: list[list[str]] = [[] for _ in examples]
    for word, indices in indices_by_word.items():
        table = FeatureMatrix.from_vectors([features[index] for index in indices])
        X = FeatureBatch(word, len(indices), {EXTRACTOR: table}, {EXTRACTOR: extractor})
        for index, (sense, _) in zip(
            indices, ExtendedLesk("wordnet").fit_wordnet(X).predict(X), strict=True
        ):
            answers[index] = [sense] if sense else []
    return answers


def print_scores(
    name: str, examples: Sequence[Example], keys: list[list[str]], loading: float, answering: float
) -> None:
    correct_count = sum(
        not set(predicted).isdisjoint(e.senses) for e, predicted in zip(examples, keys, strict=True)
    )
    answered = np.count_nonzero(list(map(len, keys)))
    fractions = (
        correct_count / answered,
        correct_count / len(keys),
        2 * correct_count / (answered + len(keys)),
    )
    scores = " | ".join(f"{100 * fraction:.1f}" for fraction in fractions)
    print(f"| {name} | {scores} | {loading:.1f} | {answering:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="the Python that has pywsd")
    python = parser.parse_args().python
    examples = list(
        read_corpus("raganato", extract_dataset("raganato-all") / "ALL" / "ALL.data.xml")
    )
    knowledge = read_wordnet(find_wordnet().directory).get_state()
    config = {"revision": 1, "language": "en", "stemmer": "snowball", "source": "wordnet"}
    stored = serialize({"tools": config, "knowledge": knowledge, "data_version": None})
    del knowledge

    start = time.process_time()
    extractor = restore_extractor(EXTRACTOR, deserialize(stored), None)
    # pywsd also makes one warm-up prediction while it loads.
    predict_senses(extractor, [Example("0", "bar.n", ("?",), "A sentence with a bar", 18, 21)])
    loaded = time.process_time()
    predictions = predict_senses(extractor, examples)
    answering = time.process_time() - loaded

    pywsd_result = json.loads(
        subprocess.run(
            [python, Path(__file__).with_name("pywsd_lesk.py")],
            input=json.dumps([[e.text, *e.word.rsplit(".", 1)] for e in examples]),
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
    )
    print(
        "| System | Precision | Recall | F1 | CPU s to load | CPU s to answer |\n"
        + "|---" * 6
        + "|"
    )
    print_scores("extended-lesk", examples, predictions, loaded - start, answering)
    print_scores("pywsd", examples, **pywsd_result)
    print(f"\nextended-lesk answers {pywsd_result['answering'] / answering:.1f} times as fast.")


if __name__ == "__main__":
    main()
