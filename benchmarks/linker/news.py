"""Precision, calibration and speed on news: NTREX-128, by Federmann, Kocmi and Xin (2022).

python -m benchmarks.linker.news    # print the sampled answers that have no label yet
"""

import random
import subprocess
import tempfile
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import spacy

from benchmarks.data import extract_dataset
from benchmarks.linker.labels import LabelledSpan, print_for_labelling, read_labels
from benchmarks.linker.public_sets import compute_calibration_error, make_prior_linker
from benchmarks.measure import WIKISENSE, measure_seconds
from wikisense import Linker
from wikisense.db.database import Database, open_database
from wikisense.nlp.tagger import get_pipeline_source

FILES = {"en": "newstest2019-src.eng.txt", "fr": "newstest2019-ref.fra.txt"}
SAMPLE_SIZE = 200
LABELS = "linker-news-test.tsv"
PRECISION_HEADINGS = ["wiki", "answers", "sampled", "correct %", "ECE", "prior's answer differs"]
SPEED_HEADINGS = ["interface", "input", "tokens a second", "times spaCy"]


def read_documents(lang: str) -> list[str]:
    directory = extract_dataset("parallel") / "ntrex-128"
    ids, lines = (
        (directory / name).read_text("utf-8").rstrip("\n").split("\n")
        for name in ("DOCUMENT_IDS.tsv", FILES[lang])
    )
    documents = groupby(zip(ids, lines, strict=True), itemgetter(0))
    return ["\n\n".join(line for _, line in rows) for _, rows in documents]


def list_answers(linker: Linker, lang: str) -> dict[LabelledSpan, float]:
    """Return the confidence of every answer at the default threshold."""
    return {
        LabelledSpan(lang, index, 0, mention.start, mention.end, mention.sense): mention.confidence
        for index, mentions in enumerate(linker.pipe(read_documents(lang)))
        for mention in mentions
        if mention.sense
    }


def sample_answers(answers: dict[LabelledSpan, float]) -> list[LabelledSpan]:
    """Rank by a seeded hash of the span, so that a changed model keeps most of its sample."""
    return sorted(answers, key=lambda span: random.Random(str(span[:5])).random())[:SAMPLE_SIZE]


def score_precision(db: Database) -> Iterator[list[object]]:
    """An answer without a label counts as wrong."""
    labels = read_labels(LABELS)
    for lang in FILES:
        linker, documents = Linker(lang, db=db), read_documents(lang)
        answers = list_answers(linker, lang)
        sample = sample_answers(answers)
        is_correct = [labels.get(span, False) for span in sample]
        error = compute_calibration_error([answers[span] for span in sample], is_correct)
        prior = make_prior_linker(linker).pipe(
            [documents[span.document] for span in sample],
            spans=[[(span.start, span.end)] for span in sample],
        )
        differences = sum(m.sense != span.sense for [m], span in zip(prior, sample, strict=True))
        yield [
            lang,
            len(answers),
            len(sample),
            100 * sum(is_correct) / len(sample),
            error,
            differences,
        ]


def time_interfaces(db: Database) -> Iterator[list[object]]:
    """Each runs in one process. Only the command's time includes opening the model."""
    documents = read_documents("en")
    sentences = [sentence for document in documents for sentence in document.split("\n\n")]
    linker, nlp = Linker("en", db=db), spacy.load(get_pipeline_source("en_core_web_sm"))
    component = spacy.blank("en")
    component.add_pipe("wikisense_linker", config={"model": str(linker.models.path)})
    token_count = sum(map(len, nlp.tokenizer.pipe(sentences)))
    peer = measure_seconds(lambda: deque(nlp.pipe(documents), 0))
    yield ["spaCy en_core_web_sm, pipe", "documents", round(token_count / peer), 1.0]
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "news.txt")
        path.write_text("\n\n".join(documents * 10), "utf-8")
        command = [*WIKISENSE, "link", "--model", linker.models.path, "--file", path]
        run_command = partial(subprocess.run, command, check=True, capture_output=True)
        for interface, source, copies, function in (
            ("Linker.pipe", "documents", 1, lambda: deque(linker.pipe(documents), 0)),
            ("Linker.pipe", "sentences", 1, lambda: deque(linker.pipe(sentences), 0)),
            (
                "Linker, a call each",
                "sentences",
                0.1,
                lambda: deque(map(linker, sentences[::10]), 0),
            ),
            ("spaCy component, pipe", "documents", 1, lambda: deque(component.pipe(documents), 0)),
            ("wikisense link --file", "ten copies", 10, run_command),
        ):
            seconds = measure_seconds(function) / copies
            yield [interface, source, round(token_count / seconds), peer / seconds]


if __name__ == "__main__":
    for code in FILES:
        texts, known = read_documents(code), read_labels(LABELS)
        for answer in sample_answers(list_answers(Linker(code, db=open_database()), code)):
            if answer not in known:
                print_for_labelling(answer, texts[answer.document])
