"""Time disambiguation on news through each interface, beside spaCy's small English pipeline."""

import tempfile
from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Any

import pandas as pd
import spacy

import wikisense
from benchmarks.data import extract_dataset
from benchmarks.measure import measure_seconds, run_command
from wikisense.db.database import Database
from wikisense.nlp.tagger import get_pipeline_source

HEADINGS = ["interface", "given", "seconds", "tokens a second", "times spaCy"]
SENTENCES_PER_DOCUMENT = 20
SENTENCE = "He ordered a beer at the bar."


def read_news() -> list[str]:
    files = sorted(extract_dataset("parallel").glob("newstest/*.eng"))
    lines = [line for file in files for line in file.read_text(encoding="utf-8").split("\n")]
    return [line for line in lines if line.strip()]


def measure_timings(db: Database) -> Iterator[list[Any]]:
    """Yield a row per interface. Python timings exclude model loading, as do spaCy's."""
    sentences = read_news()
    documents = list(map(" ".join, batched(sentences, SENTENCES_PER_DOCUMENT, strict=False)))
    nlp, blank = spacy.load(get_pipeline_source("en_core_web_sm")), spacy.blank("en")
    token_count = sum(map(len, blank.pipe(documents)))
    with tempfile.TemporaryDirectory() as directory:
        model, small, large = (
            Path(directory, name) for name in ("model", "small.txt", "large.txt")
        )
        wikisense.export_models(model, lang="en", system="linear", db=db)
        small.write_text("\n\n".join(documents), encoding="utf-8")
        large.write_text("\n\n".join(documents * 10), encoding="utf-8")
        blank.add_pipe("wikisense", config={"model": str(model)})
        disambiguator = wikisense.Disambiguator("en", system="linear", db=db)
        deque(disambiguator.pipe(documents), 0)

        def disambiguate_file(path: Path) -> None:
            run_command(db, "disambiguate", "--lang=en", "--json", "--file", path)

        spacy_seconds = measure_seconds(lambda: deque(nlp.pipe(documents), 0), runs=1)
        yield [
            "spaCy en_core_web_sm, pipe",
            "documents",
            f"{spacy_seconds:.2f}",
            f"{token_count / spacy_seconds:,.0f}",
            1,
        ]
        for interface, input_name, copy_count, function in [
            ("pipe", "documents", 1, lambda: deque(disambiguator.pipe(documents), 0)),
            ("pipe", "sentences", 1, lambda: deque(disambiguator.pipe(sentences), 0)),
            ("a call each", "documents", 1, lambda: deque(map(disambiguator, documents), 0)),
            ("a call each", "sentences", 1, lambda: deque(map(disambiguator, sentences), 0)),
            (
                "frame",
                "documents",
                1,
                lambda: disambiguator.frame(pd.DataFrame({"text": documents})),
            ),
            ("spaCy component, pipe", "documents", 1, lambda: deque(blank.pipe(documents), 0)),
            ("command, with start", f"{token_count:,} tokens", 1, lambda: disambiguate_file(small)),
            (
                "command, with start",
                f"{10 * token_count:,} tokens",
                10,
                lambda: disambiguate_file(large),
            ),
        ]:
            seconds = measure_seconds(function, runs=3 if copy_count == 1 else 1)
            speed = copy_count * token_count / seconds
            yield [
                interface,
                input_name,
                f"{seconds:.2f}",
                f"{speed:,.0f}",
                f"{speed * spacy_seconds / token_count:.1f}",
            ]

        for input_name, arguments in {
            "--help": ["--help"],
            "a sentence": ["disambiguate", SENTENCE, "--lang=en"],
            "a sentence, model file": ["disambiguate", SENTENCE, "--model", model],
        }.items():
            seconds = measure_seconds(partial(run_command, db, *arguments))
            yield ["command, cold start", input_name, f"{seconds:.2f}", "", ""]
