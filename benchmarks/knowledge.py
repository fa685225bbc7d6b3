"""Precision, recall, coverage, F1 and CPU time of the knowledge-based systems.

It works in the configured database, into which it imports the public sets. `wikipedia` and
`coarsewsd-20` need the English wiki there.

    python -m benchmarks.knowledge raganato-all
    python -m benchmarks.knowledge wikipedia --lang fr --only pagerank
"""

import argparse
import time
import zlib
from typing import Any, get_args

from benchmarks.data import extract_dataset
from wikisense.corpora.dataset import open_dataset
from wikisense.corpora.store import import_corpus, list_corpora
from wikisense.models.knowledge.measures import Measure
from wikisense.runtime.names import WIKIPEDIA
from wikisense.training.evaluate import evaluate

# The format, the archive, and the path in it.
CORPORA = {
    "raganato-all": ("raganato", "raganato-all", "ALL/ALL.data.xml"),
    "semeval2007": ("raganato", "raganato-all", "semeval2007/semeval2007.data.xml"),
    "semeval2015": ("raganato", "raganato-all", "semeval2015/semeval2015.data.xml"),
    "coarsewsd-20": ("coarsewsd", "coarsewsd-20", ""),
}
METRICS = ("precision", "micro_accuracy", "coverage", "f1", "macro_accuracy")


def get_methods(lang: str) -> dict[str, tuple[str, dict[str, Any]]]:
    """Return each method's system and settings."""
    plain = ("random", "first-sense", "lesk", "extended-lesk", "pagerank", "categories")
    methods: dict[str, tuple[str, dict[str, Any]]] = {name: (name, {}) for name in plain}
    methods |= {
        "pagerank-lesk": ("pagerank", {"lesk": True}),
        "pagerank-no-frequency": ("pagerank", {"frequency": False}),
        "pagerank-alone": ("pagerank", {"personalised": False, "frequency": False}),
        "pagerank-plain-combined": ("pagerank", {"personalised": False, "lesk": True}),
    }
    if lang == "en":
        methods["roget"] = "categories", {"thesaurus": str(extract_dataset("roget1911") / "22.txt")}
    return methods | {name: ("connectivity", {"measure": name}) for name in get_args(Measure)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=[WIKIPEDIA, *CORPORA])
    parser.add_argument("--lang", default="en")
    parser.add_argument("--only", nargs="+", choices=list(get_methods("en")), metavar="METHOD")
    parser.add_argument("--words", choices=["even", "odd"], help="by CRC32; tune on even ones")
    arguments = parser.parse_args()
    corpus, lang = arguments.corpus, arguments.lang

    if corpus in CORPORA and corpus not in {imported.corpus for imported in list_corpora()}:
        kind, archive, path = CORPORA[corpus]
        import_corpus(kind, extract_dataset(archive) / path, corpus=corpus, lang="en")
    words = open_dataset(None, corpus, lang, None).words
    if arguments.words:
        parity = int(arguments.words == "odd")
        words = tuple(word for word in words if zlib.crc32(word.encode()) % 2 == parity)
    request: dict[str, Any] = {"corpus": corpus, "words": words, "jobs": 1}

    # The CPU time is this process's, without the server's.
    start = time.process_time()
    evaluate(lang, systems="lesk", **request)
    print(f"Knowledge and features, where not stored: {time.process_time() - start:.0f} CPU s\n")
    print("| Method | Examples | Precision | Recall | Coverage | F1 | Macro recall | CPU s |")
    print("|---" * 8 + "|")
    for name, (system, settings) in get_methods(lang).items():
        if not arguments.only or name in arguments.only:
            start = time.process_time()
            row = evaluate(lang, systems=system, settings=settings, **request).iloc[0]
            seconds = time.process_time() - start
            percentages = " | ".join(f"{100 * row[column]:.1f}" for column in METRICS)
            print(f"| {name} | {row.example_count:,} | {percentages} | {seconds:.0f} |", flush=True)


if __name__ == "__main__":
    main()
