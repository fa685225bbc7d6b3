"""Accuracy on the official test splits of CoarseWSD-20 and Senseval-3's English lexical sample.

python -m benchmarks.lexical_samples [--system mfs,linear] [--jobs N]

It uses the configured database, which must have the English wiki: topic vectors come from it.
"""

import argparse
from collections.abc import Iterable
from typing import NamedTuple

from benchmarks.data import extract_dataset
from wikisense.cli.output import print_table
from wikisense.corpora.store import import_corpus, list_corpora
from wikisense.db.database import Database, open_database
from wikisense.inventory.wikis import find_wiki
from wikisense.runtime.names import Names
from wikisense.training.evaluate import evaluate

SYSTEMS = "mfs,mono,linear,neural"


class LexicalSample(NamedTuple):
    corpus: str
    format: str
    # The column of `reports.accuracy` that its published figures compare with.
    measure: str
    published: str


SAMPLES = (
    LexicalSample(
        "coarsewsd-20",
        "coarsewsd",
        "macro_accuracy",
        "fastText 93.8, BERT-large nearest neighbour 95.8",
    ),
    LexicalSample("senseval3-en-ls", "senseval", "micro_accuracy", "IMS 72.9, best reported 76.2"),
)


class Row(NamedTuple):
    corpus: str
    system: str
    measure: str
    accuracy: float  # from 0 to 1, as is `mfs`
    mfs: float
    calibration_error: float
    published: str
    run_id: int


def evaluate_lexical_samples(
    db: Database, systems: Names = SYSTEMS, jobs: int | None = None
) -> list[Row]:
    """Import each set if it is missing, and return a row for each set and system."""
    find_wiki(db, "en")
    imported = {corpus.corpus for corpus in list_corpora(db=db)}
    rows = []
    for corpus, format, measure, published in SAMPLES:
        if corpus not in imported:
            import_corpus(format, extract_dataset(corpus), corpus=corpus, lang="en", db=db)
        for run in evaluate(corpus=corpus, systems=systems, jobs=jobs, db=db).to_dict("records"):
            figures = run[measure], run[f"mfs_{measure}"], run["calibration_error"]
            rows.append(Row(corpus, run["system"], measure, *figures, published, run["run_id"]))
    return rows


def print_rows(rows: Iterable[Row]) -> None:
    headings = ["corpus", "system", "measure", "accuracy", "mfs", "calibration error", "published"]
    print_table(headings, map(_format_cells, rows), "Lexical samples")


def _format_cells(row: Row) -> list[str]:
    figures = f"{100 * row.accuracy:.1f}", f"{100 * row.mfs:.1f}", f"{row.calibration_error:.3f}"
    return [row.corpus, row.system, row.measure, *figures, row.published]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default=SYSTEMS)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    print_rows(evaluate_lexical_samples(open_database(), options.system, options.jobs))


if __name__ == "__main__":
    main()
