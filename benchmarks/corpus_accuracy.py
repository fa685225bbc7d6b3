"""Ten-fold accuracy on the sample corpus, for all words and for those that were never tuned on."""

import zlib
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import Any

import wikisense
from wikisense.db.database import Database

HEADINGS = [
    "lang",
    "words",
    "count",
    "system",
    "macro",
    "micro",
    "errors fewer than mono's",
    "calibration error",
]
WORD_SETS = {
    "all": lambda word: True,
    "single": lambda word: " " not in word,
    "single, odd CRC32": lambda word: " " not in word and zlib.crc32(word.encode()) % 2,
}


def score(db: Database, lang: str, systems: Sequence[str]) -> Iterator[list[Any]]:
    runs = wikisense.evaluate(lang, systems=["mfs", "mono", *systems], db=db).set_index("system")
    query = """
        select word, right_count, example_count from reports.accuracy_by_word
        where run_id = %s and accuracy is not null
    """
    with db.connect() as connection:
        counts = {
            system: connection.execute(query, [run]).fetchall()
            for system, run in runs.run_id.items()
        }
    for name, is_member in WORD_SETS.items():
        words = {
            system: [row[1:] for row in rows if is_member(row[0])]
            for system, rows in counts.items()
        }
        macro = {
            system: mean(correct_count / total for correct_count, total in word_counts)
            for system, word_counts in words.items()
        }
        for system, word_counts in words.items():
            correct_count, total = map(sum, zip(*word_counts, strict=True))
            error_reduction = 1 - (1 - macro[system]) / (1 - macro["mono"])
            calibration = f"{runs.calibration_error[system]:.3f}" if name == "all" else ""
            percentages = [
                f"{fraction:.1%}"
                for fraction in (macro[system], correct_count / total, error_reduction)
            ]
            yield [lang, name, len(word_counts), system, *percentages, calibration]
