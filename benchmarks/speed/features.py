"""Time the other features: as a command, which may have features to compute, then from Python."""

import contextlib
import shlex
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import wikisense
from benchmarks.data import extract_dataset
from benchmarks.measure import WIKISENSE, measure, measure_seconds

HEADINGS = ["command", "seconds", "peak MB", "then from Python"]
# Short words are spelled alike in every copy of the corpus, so they have more examples as it grows.
WORDS = "bar,cap,key"
PARALLEL_LINES = 100


def build_evaluation_case(
    systems: str, words: str = WORDS, **arguments: str
) -> tuple[str, Callable[[], object]]:
    options = "".join(f" --{name} {value}" for name, value in arguments.items())
    call = partial(wikisense.evaluate, "en", systems=systems, words=words, **arguments)
    return f"evaluate --lang en --system {systems} --words {words}{options}", call


def measure_timings(directory: Path) -> Iterator[list[Any]]:
    texts = {"en": "news.eng", "fr": "news.fra"}
    for name in texts.values():
        source = extract_dataset("parallel") / "newstest" / name.replace("news", "newstest2013")
        (directory / name).write_bytes(
            b"\n".join(source.read_bytes().split(b"\n")[:PARALLEL_LINES])
        )
    features = [
        build_evaluation_case("svm"),
        build_evaluation_case("linear", grain="coarse"),
        build_evaluation_case("yarowsky"),
        build_evaluation_case("extended-lesk"),
        build_evaluation_case("pagerank"),
        build_evaluation_case("neural", "bar"),
        build_evaluation_case("trans", "bar", support="fr"),
        build_evaluation_case("mu", "bar", support="fr"),
        (
            f"train --lang en --system decision-list --words {WORDS}",
            partial(wikisense.train, "en", systems="decision-list", words=WORDS),
        ),
        ("rules bar --lang en", partial(wikisense.rules, "bar", "en")),
        ("induce bar --lang en", partial(wikisense.induce, "bar", "en")),
        (
            f"experiment learning-curve --lang en --words {WORDS}",
            partial(wikisense.experiment, "learning-curve", "en", words=WORDS),
        ),
        (
            "import parquet en.parquet --corpus again --lang en",
            partial(wikisense.import_corpus, "parquet", "en.parquet", corpus="more", lang="en"),
        ),
        (
            "project news.jsonl --text en=news.eng --text fr=news.fra --min-count 1",
            partial(wikisense.project, "again.jsonl", texts, min_count=1),
        ),
    ]
    for library in ("torch", "transformers", "sklearn"):  # Python's times leave imports out.
        import_module(library)
    with contextlib.chdir(directory):
        for command, call in features:
            cost = measure([*WIKISENSE, *shlex.split(command)])
            yield [command, cost.seconds, cost.peak_bytes // 10**6, measure_seconds(call, runs=1)]
